package dev.hakem.features.play;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.creation.GameCreator;
import dev.hakem.engine.creation.GameSetup;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.features.friends.Blocks;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** Offering, accepting and listing rematches. */
@RestController
record RematchRoutes(
        GameTypes types,
        GameQueries games,
        Rematches rematches,
        GameCreator creator,
        Referee referee,
        Blocks blocks,
        RateLimits rates) {
    record RematchRequest(@Nullable Boolean again) {}

    @PostMapping("/api/games/{id}/rematch")
    ResponseEntity<GameView> rematch(
            Caller caller,
            @PathVariable String id,
            @RequestBody RematchRequest body,
            @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        boolean again = Boolean.TRUE.equals(body.again());
        // Without "again" a repeat creates nothing, and so needs no key.
        Receipt receipt = again ? IdempotencyKeys.fromHeader(key, "rematch", Json.object()) : null;
        rates.command(caller.id());
        Actor actor = caller.actor();
        Game last = games.visible(id, actor);
        GameSetup setup = rematchOf(last, actor);

        String creationKey = creationKey(last, again);
        // Someone else's offer may still be accepted.
        if (games.createdWith(creationKey).isEmpty()) {
            blocks.checkMayReach(
                    actor.id(), last.seats().people().stream().map(Occupant::id).toList());
        }
        boolean retried = false;
        if (receipt != null) {
            Rematches.Pinned pinned = rematches.pin(last.id(), actor.id(), receipt.key(), creationKey);
            creationKey = pinned.creationKey();
            retried = pinned.retried();
        }
        Reply opened = creator.open(setup.once(new Receipt(creationKey, 0)));
        Game next = opened.game();
        if (next.result() == null && next.seatOf(actor.id()) == null) {
            next = referee.ask(next.id(), new Command.Join(actor, null)).game();
        }
        return RouteReplies.replayable(ResponseEntity.ok(), retried && opened.replayed())
                .body(Views.game(next, actor));
    }

    @GetMapping("/api/rematches")
    Page<GameView> offers(Caller caller, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return RouteReplies.summaries(games, rematches.offeredTo(caller.id(), Page.Request.of(limit, cursor)), caller);
    }

    /** A client that knows nothing of {@code again} is pushed later offers too, and must be able to accept them. */
    private String creationKey(Game last, boolean again) {
        Rematches.LatestRematch latest = rematches.latest(last.id()).orElse(null);
        if (latest != null && again) {
            return latest.decided() ? latest.nextKey() : latest.key();
        }
        return latest != null && latest.offered() && !latest.decided() ? latest.key() : Rematches.firstKey(last.id());
    }

    private GameSetup rematchOf(Game last, Actor actor) {
        Chair seat = last.seatOf(actor.id());
        if (seat == null) {
            throw new Refused(GameRefusals.NOT_A_PLAYER);
        }
        if (last.result() == null || last.timing().startedAt() == null) {
            throw noRematch(
                    last,
                    "a rematch needs a game that was played and decided",
                    "rövanş için oynanmış ve sonuçlanmış bir oyun gerekir");
        }
        Play<?, ?, ?, ?> play = last.play();
        if (play == null) {
            throw noRematch(last, "this server can no longer play that game", "bu sunucu artık o oyunu oynatamıyor");
        }
        Room room = last.room();
        InstalledType today = types.onOffer(room.gameType());
        if (today == null) {
            throw noRematch(last, "that game is no longer offered", "o oyun artık sunulmuyor");
        }
        GameSetup setup = last.runner().await(RuleRunner.Call.ahead(room.id(), RuleRunner.Purpose.COMMAND), () -> {
            Object options = play.rematch(seat);
            // A new game takes today's rules, unless they have no use for these options.
            boolean fit = Json.rawClass(today.rules().options()).isInstance(options)
                    && today.playerCounts().contains(last.seats().size());
            return new GameSetup(fit ? today : InstalledType.of(play.rules()), actor.occupant()).options(options);
        });
        // Everyone keeps their neighbours, and so their partners.
        int players = last.seats().size();
        List<Occupant> others = IntStream.range(1, players)
                .mapToObj(step -> requireNonNull(last.occupant(Chair.at((seat.index() + step) % players))))
                .toList();
        return setup.room(room.lobby(), !room.isPublic(), room.metadata())
                .rated(room.rated())
                .mayDealUnlisted(actor.admin())
                .rematchOf(room.id(), others);
    }

    private static Refused noRematch(Game last, String english, String turkish) {
        return new Refused(GameRefusals.transition(last.status(), Status.WAITING, new Text(english, turkish)));
    }
}
