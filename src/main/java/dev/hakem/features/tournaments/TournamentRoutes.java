package dev.hakem.features.tournaments;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.languages.Languages;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The routes that read tournaments. */
@RestController
record TournamentRoutes(TournamentReads reads, TournamentSnapshots snapshots, Languages languages) {
    /** The query of a list of tournaments. */
    record TournamentsQuery(
            @Nullable String status,
            @Nullable String lobby,
            @Nullable String player,
            @Nullable String limit,
            @Nullable String cursor) {}

    @GetMapping("/api/tournaments")
    @OpenToKeys
    Page<TournamentView> list(@Nullable Caller caller, TournamentsQuery query) {
        String player = Caller.resolve(query.player(), caller);
        TournamentReads.Filter filter = new TournamentReads.Filter(
                query.status() == null
                        ? null
                        : Stream.of(query.status().split(",", -1))
                                .map(word -> Words.parse("status", word, Tournament.Stage.class))
                                .collect(Collectors.toSet()),
                query.lobby() == null ? null : UserText.lobby(query.lobby()),
                player == null ? null : UserText.line("player", player, 64),
                Caller.meansMe(query.player()));
        Page.Request request = Page.Request.of(query.limit(), query.cursor());
        return request.page(reads.list(filter, request), Tournament::seq, TournamentView::summary);
    }

    @GetMapping("/api/tournaments/{id}")
    @OpenToKeys
    TournamentView tournament(@Nullable Caller caller, @PathVariable String id, @RequestParam @Nullable String invite) {
        return RequestBatcher.await(snapshots.whole(id, Caller.actorOf(caller), invite)).whole;
    }

    @GetMapping("/api/tournaments/{id}/export")
    @OpenToKeys
    ResponseEntity<byte[]> export(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            @RequestParam @Nullable String separator,
            @RequestHeader(HttpHeaders.ACCEPT_LANGUAGE) @Nullable String language) {
        ResultsFile.Separator usual = languages.preferred(language).hasDecimalComma()
                ? ResultsFile.Separator.SEMICOLON
                : ResultsFile.Separator.COMMA;
        ResultsFile file = new ResultsFile(
                tournament(caller, id, invite),
                separator == null ? usual : Words.parse("separator", separator, ResultsFile.Separator.class));
        return ResponseEntity.ok()
                .contentType(new MediaType("text", "csv", UTF_8))
                .header(
                        HttpHeaders.CONTENT_DISPOSITION,
                        ContentDisposition.attachment()
                                .filename(file.name(), UTF_8)
                                .build()
                                .toString())
                .body(file.text().getBytes(UTF_8));
    }
}
