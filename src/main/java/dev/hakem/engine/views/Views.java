package dev.hakem.engine.views;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Onlooker;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The one place that decides what a viewer sees, for every way out of the server. A type that throws, or takes too long,
 * shows nothing. The methods that return no future may wait for a plugin, so they are for a request's own thread, or for
 * use inside {@link #soon}.
 */
public final class Views {
    private static final Logger LOG = LoggerFactory.getLogger(Views.class);

    /**
     * All of a game, and of one of its events, that can differ between viewers, before any of it is serialised. Viewers
     * with equal sights can share one frame.
     *
     * @param roomTeams each seat's team if a waiting room fills. It is here because only the type's own thread may ask
     */
    public record Sight(
            @Nullable String invite,
            @Nullable Object options,
            @Nullable Object state,
            @Nullable Object move,
            @Nullable Object effect,
            List<Integer> roomTeams) {

        Sight(@Nullable String invite, @Nullable Object options) {
            this(invite, options, null, null, null, List.of());
        }
    }

    private static final long MAX_NANOS_FOR_EVENTS = TimeUnit.SECONDS.toNanos(2);

    private static final long MAX_MILLIS_FOR_LIST = 1500;

    private Views() {}

    public static GameView game(Game game, @Nullable Actor actor) {
        return asOf(game, game, actor);
    }

    /** An earlier version. What may be seen of it follows from where the game stands now. */
    public static GameView asOf(Game then, Game now, @Nullable Actor actor) {
        return await(then, shown -> game(shown, sight(shown, now, null, actor, true)));
    }

    /** For an admin: a version of a decided game, as one seat saw it then. */
    public static GameView asSeenBy(Chair seat, Game then, Actor admin) {
        Onlooker viewer =
                new Onlooker(seat, then.result() != null, then.timing().startedAt() != null);
        return await(then, shown -> game(shown, sight(shown, viewer, invite(then, admin), null, true)));
    }

    /** Without the state, for lists and lobbies. */
    public static CompletableFuture<GameView> summary(Game game, @Nullable Actor actor) {
        return soon(game, 0, shown -> game(shown, sight(shown, shown, null, actor, false)))
                .exceptionally(busy -> blank(game, actor));
    }

    /** A list is not refused because one of its games' types is busy. */
    public static CompletableFuture<GameView> summary(StoredGame stored, @Nullable Actor actor) {
        Game game = stored.game();
        return stored.runner()
                .submit(
                        RuleRunner.Call.ahead(game.id(), RuleRunner.Purpose.VIEW),
                        () -> game(game, new Sight(invite(game, actor), stored.viewOptions(viewer(game, actor)))))
                .exceptionally(failure -> blank(game, actor));
    }

    /** Nor does it wait long for one. */
    public static Page<GameView> summaries(Page<StoredGame> page, @Nullable Actor actor) {
        List<CompletableFuture<GameView>> views = page.items().stream()
                .map(stored -> summary(stored, actor)
                        .completeOnTimeout(blank(stored.game(), actor), MAX_MILLIS_FOR_LIST, TimeUnit.MILLISECONDS))
                .toList();
        return new Page<>(views.stream().map(CompletableFuture::join).toList(), page.next());
    }

    public static EventView event(Event event, Game now, @Nullable Actor actor) {
        return await(now, shown -> event(now, event, sight(shown, shown, event, actor, false)));
    }

    /**
     * As many of these as can be shown within a limit of time, and at least one.
     *
     * @param seenBy for an admin: the seat that they are shown as, as it saw each when it happened
     */
    public static List<EventView> events(
            List<StoredEvent> events, Game now, @Nullable Actor actor, @Nullable Chair seenBy) {
        long start = System.nanoTime();
        List<EventView> views = new ArrayList<>();
        for (StoredEvent stored : events) {
            Onlooker viewer = seenBy == null
                    ? viewer(now, actor)
                    : new Onlooker(seenBy, stored.event().status().compareTo(Status.ACTIVE) > 0);
            views.add(await(now, shown -> {
                Event event = stored.read(shown);
                return event(now, event, sight(shown, viewer, null, event, false));
            }));
            if (System.nanoTime() - start > MAX_NANOS_FOR_EVENTS) {
                break;
            }
        }
        return views;
    }

    /**
     * Makes views without waiting. {@code view} runs where the type's code may, and runs again on the game without its
     * play if that takes too long. The result fails only while the type is too busy.
     */
    public static <T> CompletableFuture<T> soon(Game game, long bytes, Function<Game, T> view) {
        return game.runner()
                .submit(new RuleRunner.Call(game.id(), RuleRunner.Purpose.VIEW, bytes, true), () -> view.apply(game))
                .exceptionally(failure -> instead(failure, game, view));
    }

    public static <T> T await(Game game, Function<Game, T> view) {
        try {
            return game.runner()
                    .await(RuleRunner.Call.ahead(game.id(), RuleRunner.Purpose.VIEW), () -> view.apply(game));
        } catch (Refused failure) {
            return instead(failure, game, view);
        }
    }

    /** Inside {@link #soon} only. */
    public static Sight sight(Change change, @Nullable Actor actor) {
        return sight(change.game(), change.game(), change.event(), actor, true);
    }

    public static Onlooker viewer(Game now, @Nullable Actor actor) {
        return new Onlooker(
                actor == null ? null : now.seatOf(actor.id()),
                now.result() != null && !now.room().isVeiled(),
                now.timing().startedAt() != null || (actor != null && actor.admin()));
    }

    public static GameView game(Game game, Sight sight) {
        Room room = game.room();
        Timing timing = game.timing();
        Arrangement arranged = room.arrangement();
        GameResult result = game.result();
        return new GameView(
                room.id(),
                room.gameType(),
                game.status(),
                game.version(),
                room.lobby(),
                room.isPublic() ? GameView.Visibility.PUBLIC : GameView.Visibility.PRIVATE,
                sight.invite(),
                room.rated(),
                room.metadata(),
                room.rulesVersion(),
                room.minPlayers(),
                room.maxPlayers(),
                seats(game.seats()),
                teams(sight.roomTeams().isEmpty() ? game.seats().teams() : sight.roomTeams()),
                game.toAct(),
                game.seats().out(),
                requireNonNullElse(json(room.id(), sight.options(), Json::write), "{}"),
                json(room.id(), sight.state(), Json::write),
                game.drawOffer(),
                room.rematchOf(),
                room.isChallenge() ? room.keptFor().get(0) : null,
                arranged == null ? null : arranged.by(),
                room.tournamentId(),
                arranged == null ? null : instant(arranged.startsAt()),
                game.isScheduled() ? null : instant(timing.deadlineAt()),
                game.status() == Status.ACTIVE && timing.isSlow(),
                timing.stalled(),
                result == null ? null : new GameView.Outcome(result.outcome(), result.winner(), result.reason()),
                result == null ? null : result.standings(game.seats()),
                Instant.ofEpochMilli(timing.createdAt()),
                instant(timing.startedAt()),
                Instant.ofEpochMilli(timing.updatedAt()),
                instant(timing.finishedAt()));
    }

    /** {@code game} is at the event's version, or a later one. */
    public static EventView event(Game game, Event event, Sight sight) {
        String gameId = game.id();
        return new EventView(
                gameId,
                event.version(),
                event.status() == Status.FINISHED ? Event.Kind.FINISHED : event.kind(),
                event.status(),
                Instant.ofEpochMilli(event.at()),
                event.seat(),
                event.kind() == Event.Kind.MOVE
                        ? requireNonNullElse(json(gameId, sight.move(), Json::writeTerse), "null")
                        : null,
                event.effect() != null
                        ? requireNonNullElse(json(gameId, sight.effect(), Json::writeTerse), "null")
                        : null,
                event.detail().action(),
                event.kind() == Event.Kind.TIME_CREDITED ? event.detail().millis() : null,
                event.detail().out(),
                event.kind() == Event.Kind.STARTED ? seats(game.seats()) : null);
    }

    /** Even a solo game has a guest's seat here. */
    private static Map<Chair, @Nullable Occupant> seats(Seats seats) {
        Map<Chair, @Nullable Occupant> named = new EnumMap<>(Chair.class);
        Chair.first(Math.max(2, seats.size())).forEach(seat -> named.put(seat, seats.shownAt(seat)));
        return named;
    }

    private static @Nullable Map<Chair, Integer> teams(List<Integer> sides) {
        if (sides.isEmpty()) {
            return null;
        }
        Map<Chair, Integer> teams = new EnumMap<>(Chair.class);
        Chair.first(sides.size()).forEach(seat -> teams.put(seat, sides.get(seat.index())));
        return teams;
    }

    private static <T> T instead(Throwable failure, Game game, Function<Game, T> view) {
        if (Refused.isPassing(failure)) {
            throw Refused.from(failure);
        }
        return view.apply(game.withoutPlay());
    }

    private static GameView blank(Game game, @Nullable Actor actor) {
        return game(game, new Sight(invite(game, actor), null));
    }

    private static @Nullable String invite(Game game, @Nullable Actor actor) {
        return actor != null && (actor.admin() || game.seatOf(actor.id()) != null)
                ? game.room().invite()
                : null;
    }

    private static Sight sight(Game game, Game now, @Nullable Event event, @Nullable Actor actor, boolean withState) {
        return sight(game, viewer(now, actor), invite(now, actor), event, withState);
    }

    private static Sight sight(
            Game game, Onlooker viewer, @Nullable String invite, @Nullable Event event, boolean withState) {
        Play<?, ?, ?, ?> play = game.play();
        if (play != null) {
            Chair mover = event == null ? null : event.seat();
            Object move = event == null ? null : event.move();
            Object effect = event == null ? null : event.effect();
            try {
                return new Sight(
                        invite,
                        play.viewOptions(viewer),
                        withState && game.timing().startedAt() != null
                                ? play.viewState(viewer, game.timing().elapsed())
                                : null,
                        mover == null || move == null ? null : play.viewMove(mover, move, viewer),
                        effect == null ? null : play.viewEffect(mover, effect, viewer),
                        withState && game.status() == Status.WAITING
                                ? play.teams(game.room().maxPlayers())
                                : List.of());
            } catch (NoAnswer forTheRunner) {
                throw forTheRunner;
            } catch (Throwable e) {
                LOG.error("Game {} can't be shown", game.id(), e);
            }
        }
        return new Sight(invite, null);
    }

    private static @Nullable String json(String gameId, @Nullable Object view, Function<Object, String> writer) {
        try {
            return view == null ? null : writer.apply(view);
        } catch (Throwable e) {
            LOG.error("Game {} can't be shown", gameId, e);
            return null;
        }
    }

    private static @Nullable Instant instant(@Nullable Long millis) {
        return millis == null ? null : Instant.ofEpochMilli(millis);
    }
}
