package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNullElse;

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
            @Nullable Boolean rated) {}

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
        Receipt receipt = sent == null ? null : new Receipt(caller.id() + ":" + sent.key(), sent.requestHash());
        rates.command(caller.id());
        Terms terms = terms(caller, body);

        String fresh = Ids.id();
        String id = transactions.execute(status -> store(caller, fresh, terms, body.rounds(), receipt));
        return RouteReplies.replayable(ResponseEntity.created(URI.create("/api/tournaments/" + id)), !id.equals(fresh))
                .body(reads.view(id).orElseThrow(TournamentReads::noSuchTournament));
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
        InstalledType type = types.named(requireNonNullElse(body.gameType(), GameSetup.USUAL_TYPE));
        if (!type.playerCounts().contains(2)) {
            throw new InvalidInput(
                    "gameType", Text.of("%s can't be played by two", "%s iki kişiyle oynanamaz", type.id()));
        }
        Format format = requireNonNullElse(body.format(), Format.KNOCKOUT);
        InvalidInput.between("rounds", body.rounds(), 1, MAX_ROUNDS, 1);
        if (body.rounds() != null && format != Format.SWISS) {
            throw new InvalidInput(
                    "rounds", new Text("is for a Swiss tournament only", "yalnızca İsviçre sistemi içindir"));
        }
        int bestOf = requireNonNullElse(body.bestOf(), 1);
        if (!List.of(1, 3, 5, 7).contains(bestOf) || (bestOf > 1 && format != Format.KNOCKOUT)) {
            throw new InvalidInput(
                    "bestOf",
                    new Text("must be 1 or, in a knockout, 3, 5 or 7", "1, ya da elemede 3, 5 veya 7 olmalı"));
        }
        int maxEntrants = InvalidInput.between(
                "maxEntrants", body.maxEntrants(), 2, format.mostEntrants(), Math.min(64, format.mostEntrants()));
        int breakSeconds = InvalidInput.between("breakSeconds", body.breakSeconds(), 0, 3600, 20);
        Long startsAt = UserText.startTime(body.startsAt());
        boolean rated = type.checkRated(body.rated());
        String lobby = UserText.lobby(requireNonNullElse(body.lobby(), GameSetup.MAIN_LOBBY));

        text.check(name, lobby, body.options(), null);
        Occupant organiser = caller.actor().occupant();
        GameSetup setup = new GameSetup(type, organiser)
                .players(2, 2)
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
                options.deals());
    }
}
