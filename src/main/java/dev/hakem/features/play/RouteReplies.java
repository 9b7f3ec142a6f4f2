package dev.hakem.features.play;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.http.Page;
import dev.hakem.players.auth.Caller;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;

/** The replies that several features' routes give. */
public final class RouteReplies {
    private RouteReplies() {}

    /** Says whether the request's idempotency key had been used before. */
    public static ResponseEntity.BodyBuilder replayable(ResponseEntity.BodyBuilder response, boolean replayed) {
        return replayed ? response.header(IdempotencyKeys.REPLAYED, "true") : response;
    }

    public static ResponseEntity<GameView> createdGame(Reply reply, Caller creator) {
        URI location = URI.create("/api/games/" + reply.game().id());
        return replayable(ResponseEntity.created(location), reply.replayed())
                .body(Views.game(reply.game(), creator.actor()));
    }

    public static ResponseEntity<byte[]> download(String filename, String mediaType, String text) {
        ContentDisposition attachment =
                ContentDisposition.attachment().filename(filename).build();
        return ResponseEntity.ok()
                .contentType(new MediaType(MediaType.parseMediaType(mediaType), UTF_8))
                .header(HttpHeaders.CONTENT_DISPOSITION, attachment.toString())
                .body(text.getBytes(UTF_8));
    }

    /** Those of the games that are still stored, in the same order. */
    public static Page<GameView> summaries(GameQueries games, Page<String> ids, Caller viewer) {
        Map<String, GameView> found = summariesById(games, ids.items(), viewer);
        return new Page<>(
                ids.items().stream().filter(found::containsKey).map(found::get).toList(), ids.next());
    }

    public static Map<String, GameView> summariesById(GameQueries games, List<String> ids, Caller viewer) {
        Map<String, GameView> found = new HashMap<>();
        if (!ids.isEmpty()) {
            Views.summaries(new Page<>(games.summaries(ids), null), viewer.actor())
                    .items()
                    .forEach(game -> found.put(game.id(), game));
        }
        return found;
    }
}
