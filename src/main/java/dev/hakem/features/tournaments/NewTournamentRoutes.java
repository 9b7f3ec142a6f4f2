package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.creation.RoomText;
import dev.hakem.engine.creation.StartTimes;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The route that makes a tournament. */
@RestController
record NewTournamentRoutes(
        GameTypes types,
        GameCreator creator,
        RoomText text,
        Accounts accounts,
        TournamentReads reads,
        TournamentWrites writes,
        TransactionTemplate transactions,
        AuditLog audit,
        RateLimits rates,
        Settings settings) {
    private static final int MAX_ROUNDS = 64;
    private static final Text SWISS_ONLY =
            new Text("is for a Swiss tournament only", "yalnızca İsviçre sistemi içindir");

    record NewTournament(
            @Nullable String name,
            @Nullable String gameType,
            @Nullable ObjectNode options,
            @Nullable String lobby,
            GameView.@Nullable Visibility visibility,
            @Nullable Format format,
            @Nullable Integer rounds,
            @Nullable Integer bestOf,
            @Nullable Integer maxEntrants,
            @Nullable String startsAt,
            @Nullable Integer breakSeconds,
            @Nullable Boolean rated,
            // Left out of the request's hash unless they are given, so that a stored key still finds its tournament.
            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Boolean lateJoin,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer tableSize,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Integer durationSeconds) {}

    @PostMapping("/api/tournaments")
    @OpenToKeys
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<TournamentView> create(
            Caller caller,
            @RequestBody NewTournament body,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        if (!caller.isAdmin() && caller.player().anonymous()) {
            throw Refused.forbidden(
                    "Register first, to organise a tournament", "Turnuva düzenlemek için önce kaydolun");
        }
        if (!caller.isAdmin() && Boolean.TRUE.equals(body.rated())) {
            throw Refused.forbidden(
                    "Only an admin may make a tournament rated",
                    "Puanlı turnuvayı yalnızca yöneticiler düzenleyebilir");
        }
        Receipt sent = IdempotencyKeys.fromHeader(key, "tournament", Json.tree(body));
        Receipt receipt = sent == null ? null : sent.ofCaller(caller.id());
        rates.command(caller.id());
        Terms terms = terms(caller, body);

        String fresh = Ids.id();
        String id = transactions.execute(status -> store(caller, fresh, terms, body.rounds(), receipt));
        return RouteReplies.replayable(ResponseEntity.created(URI.create("/api/tournaments/" + id)), !id.equals(fresh))
                .body(reads.view(id).orElseThrow(TournamentRefusals::noSuchTournament));
    }

    /** Returns its id, which for a retry is the earlier one's. */
    private String store(Caller caller, String id, Terms terms, @Nullable Integer rounds, @Nullable Receipt receipt) {
        accounts.locked(caller.id());
        TournamentWrites.EarlierCreation before =
                receipt == null ? null : writes.createdWith(receipt.key()).orElse(null);
        if (receipt != null && before != null) {
            if (!Objects.equals(before.requestHash(), receipt.requestHash())) {
                throw new Refused(GameRefusals.KEY_REUSED);
            }
            return before.id();
        }
        StartTimes.checkNotPast(terms.startsAt());
        int limit = settings.limits().openTournaments();
        if (!caller.isAdmin() && writes.unfinishedOf(caller.id()) >= limit) {
            throw new Refused(Refusal.of(
                    409,
                    "too_many_games",
                    "A player may organise %d unfinished tournaments (hakem.limits.open-tournaments)",
                    "Bir oyuncunun düzenlediği en çok %d bitmemiş turnuva olabilir (hakem.limits.open-tournaments)",
                    limit));
        }
        writes.create(id, terms, rounds, receipt);
        if (caller.isAdmin()) {
            audit.record(caller, "create_tournament", id, terms.name());
        }
        return id;
    }

    private Terms terms(Caller caller, NewTournament body) {
        String name =
                UserText.line("name", InvalidInput.required("name", body.name()).strip(), 64);
        InstalledType type = types.namedOrUsual(body.gameType());
        if (body.tableSize() == null && !type.playerCounts().contains(2)) {
            throw new InvalidInput(
                    "gameType", Text.of("%s can't be played by two", "%s iki kişiyle oynanamaz", type.id()));
        }
        Format format = requireNonNullElse(body.format(), Format.KNOCKOUT);
        InvalidInput.between("rounds", body.rounds(), 1, MAX_ROUNDS, 1);
        int tableSize = type.checkCount(
                "tableSize", InvalidInput.between("tableSize", body.tableSize(), 2, Chair.ALL.size(), 2));
        boolean arena = format == Format.ARENA;
        boolean lateJoin = requireNonNullElse(body.lateJoin(), arena);
        refuseUnless(body.rounds() == null || format == Format.SWISS, "rounds", SWISS_ONLY);
        refuseUnless(tableSize == 2 || format == Format.SWISS, "tableSize", SWISS_ONLY);
        refuseUnless(lateJoin == arena || format == Format.SWISS, "lateJoin", SWISS_ONLY);
        refuseUnless(
                body.durationSeconds() == null || arena,
                "durationSeconds",
                new Text("is for an arena only", "yalnızca arena içindir"));
        if (arena) {
            InvalidInput.between(
                    "durationSeconds", InvalidInput.required("durationSeconds", body.durationSeconds()), 10, 86_400, 0);
        }
        int bestOf = requireNonNullElse(body.bestOf(), 1);
        if (!List.of(1, 3, 5, 7).contains(bestOf) || (bestOf > 1 && format != Format.KNOCKOUT)) {
            throw new InvalidInput(
                    "bestOf",
                    new Text("must be 1 or, in a knockout, 3, 5 or 7", "1, ya da elemede 3, 5 veya 7 olmalı"));
        }
        int maxEntrants = InvalidInput.between(
                "maxEntrants",
                body.maxEntrants(),
                tableSize,
                format.mostEntrants(),
                Math.min(64, format.mostEntrants()));
        int breakSeconds = InvalidInput.between("breakSeconds", body.breakSeconds(), 0, 3600, arena ? 0 : 20);
        Long startsAt = UserText.startTime(body.startsAt());
        boolean rated = type.checkRated(body.rated());
        String lobby = UserText.lobby(requireNonNullElse(body.lobby(), GameSetup.MAIN_LOBBY));

        text.check(name, lobby, body.options(), null);
        Occupant organiser = caller.actor().occupant();
        GameSetup setup = new GameSetup(type, organiser)
                .players(tableSize, tableSize)
                .rated(rated)
                .mayDealUnlisted(caller.isAdmin())
                .options(requireNonNullElse(body.options(), Json.object()));
        GameCreator.SharedOptions options = creator.share(setup);
        // Options that nothing can be dealt from must fail now, and not in front of the room.
        creator.deal(setup);
        return new Terms(
                name,
                type.id(),
                options.whole(),
                options.shown(),
                lobby,
                body.visibility() == GameView.Visibility.PRIVATE ? Ids.id() : null,
                format,
                bestOf,
                maxEntrants,
                startsAt,
                breakSeconds,
                rated,
                organiser,
                caller.isAdmin(),
                options.deals(),
                lateJoin,
                type.playerCounts().stream()
                        .filter(count -> count == tableSize
                                || (count > 1 && count < tableSize && suits(type, organiser, options, count)))
                        .toList(),
                body.durationSeconds());
    }

    /** Whether a smaller table can be played with the same options. */
    private boolean suits(InstalledType type, Occupant organiser, GameCreator.SharedOptions options, int players) {
        try {
            creator.filledOptions(new GameSetup(type, organiser)
                    .players(players, players)
                    .mayDealUnlisted(true)
                    .options(Json.read(options.whole(), JsonNode.class)));
            return true;
        } catch (InvalidInput unsuited) {
            return false;
        }
    }

    private static void refuseUnless(boolean fits, String field, Text why) {
        if (!fits) {
            throw new InvalidInput(field, why);
        }
    }
}
