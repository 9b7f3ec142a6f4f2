package dev.hakem.features.play;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.Exports;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.queries.Replays;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.engine.views.EventView;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.Export;
import dev.hakem.rules.Hint;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import jakarta.servlet.http.HttpServletRequest;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The routes that read one game. */
@RestController
record ReadRoutes(
        GameQueries games,
        EventLog log,
        Replays replays,
        Exports exports,
        SlowTaskPool slowTasks,
        AuditLog audit,
        TransactionTemplate transactions) {
    @GetMapping("/api/games/{id}")
    @OpenToKeys
    GameView game(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            @RequestParam @Nullable String version,
            @RequestParam @Nullable String as,
            HttpServletRequest request) {
        long wanted = version == null ? 0 : Page.number("version", version, 1);
        Actor actor = Caller.actorOf(caller);
        StoredGame stored = games.visibleRow(id, actor, invite);
        Game game = stored.game();
        if (wanted > game.version()) {
            throw Refused.notFound("The game has not reached that version", "Oyun henüz o sürüme gelmedi");
        }
        Chair seat = seenBy(as, caller, game);
        Function<Game, GameView> view = then ->
                seat == null ? Views.asOf(then, game, actor) : Views.asSeenBy(seat, then, requireNonNull(actor));
        return wanted == 0 || wanted == game.version()
                ? games.using(stored, view)
                : replays.show(stored, (int) wanted, Caller.idOrAddress(caller, request), view);
    }

    @GetMapping("/api/games/{id}/events")
    @OpenToKeys
    Page<EventView> events(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            @RequestParam @Nullable String after,
            @RequestParam @Nullable String as,
            @RequestParam @Nullable String limit,
            @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, cursor);
        long from = request.cursorOr(after == null ? 0 : Page.number("after", after, 0));
        Actor actor = Caller.actorOf(caller);
        StoredGame stored = games.visibleRow(id, actor, invite);
        Chair seat = seenBy(as, caller, stored.game());
        int last = stored.game().version();
        long upTo = Math.min(last, Math.min(from, last) + request.limit());
        List<EventView> events = games.using(stored, game -> Views.events(log.page(id, from, upTo), game, actor, seat));
        // A page of large events ends early.
        int reached = events.isEmpty() ? last : events.get(events.size() - 1).version();
        return new Page<>(events, reached < last ? Integer.toString(reached) : null);
    }

    @GetMapping("/api/games/{id}/hint")
    @OpenToKeys
    Hint<?> hint(Caller caller, @PathVariable String id) {
        StoredGame stored = games.visibleRow(id, caller.actor(), null);
        Game game = stored.game();
        if (game.seats().size() > 1) {
            throw noHints();
        }
        if (game.seatOf(caller.id()) == null) {
            throw new Refused(GameRefusals.NOT_A_PLAYER);
        }
        if (game.status() != Status.ACTIVE) {
            throw new Refused(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        InstalledType type = stored.type();
        if (type == null) {
            throw noHints();
        }
        return slowTasks.run(type.slowJob(SlowTaskPool.SEARCHES, caller.id(), "a hint", id), () -> {
            Hint<?> hint = stored.read().playable().hint(Chair.HOST).orElseThrow(ReadRoutes::noHints);
            // The move is given as a client would send it.
            Object move = hint.move() == null ? null : Json.terseTree(hint.move());
            return new Hint<>(move, hint.solvable(), hint.movesLeft());
        });
    }

    @GetMapping("/api/games/{id}/export")
    @OpenToKeys
    ResponseEntity<byte[]> export(
            @Nullable Caller caller,
            @PathVariable String id,
            @RequestParam @Nullable String invite,
            HttpServletRequest request) {
        Actor actor = Caller.actorOf(caller);
        Export export = exports.of(games.visibleRow(id, actor, invite), actor, Caller.idOrAddress(caller, request))
                .orElseThrow(() -> Refused.notFound(
                        "This game has nothing to export", "Bu oyunun dışa aktarılacak bir biçimi yok"));
        return RouteReplies.download(id + "." + export.extension(), export.mediaType(), export.text());
    }

    /** The seat that {@code ?as} names. Looking through a player's eyes is audited. */
    private @Nullable Chair seenBy(@Nullable String as, @Nullable Caller caller, Game game) {
        if (as == null) {
            return null;
        }
        if (caller == null) {
            throw Refused.unauthenticated();
        }
        if (!caller.actor().admin()) {
            throw Refused.forbidden(
                    "Only an admin may see a game as one of its seats",
                    "Bir oyunu oyuncusunun gözünden yalnızca yöneticiler görebilir");
        }
        Chair seat = Words.parse("as", as, Chair.class);
        if (game.occupant(seat) == null) {
            throw new InvalidInput("as", new Text("that seat is empty", "o koltuk boş"));
        }
        if (game.result() == null) {
            throw Refused.forbidden(
                    "A game can be seen as one of its seats only once it is decided",
                    "Bir oyun oyuncusunun gözünden ancak sonuçlandıktan sonra görülebilir");
        }
        if (game.room().isVeiled() && game.room().solo()) {
            throw Refused.forbidden(
                    "Others may still be playing this game's puzzle",
                    "Bu oyunun bulmacasını başkaları hâlâ oynuyor olabilir");
        }
        transactions.executeWithoutResult(status -> audit.record(caller, "view_as", game.id(), Words.of(seat)));
        return seat;
    }

    private static Refused noHints() {
        return Refused.forbidden(
                "This game has no hints. Only solo games can have them",
                "Bu oyunda ipucu yok. İpucu yalnızca tek kişilik oyunlarda olabilir");
    }
}
