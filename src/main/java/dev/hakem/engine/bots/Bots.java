package dev.hakem.engine.bots;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.timers.BotTurn;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.Heap;
import dev.hakem.platform.threads.TimedPool;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.event.EventListener;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * Makes a bot's move when the sweeper says that it is due. Players take turns at the bots' threads, however many games
 * each has. A turn that is dropped here is simply announced again.
 */
@Component
class Bots implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Bots.class);

    /** At one turn, after which the game is void. */
    private static final int MAX_FAILURES = 3;

    /** A longer wait for a thread is given back to the game. */
    private static final long FREE_WAIT_MILLIS = 500;

    private record Choice(JsonNode move, long waitedMillis) {}

    /** The sweeper announces a turn every second while it is due. One that it stops announcing is over, on another node. */
    private static final long FORGOTTEN_NANOS = TimeUnit.SECONDS.toNanos(3);

    private static final class Thought {
        final CompletableFuture<Void> dropped = new CompletableFuture<>();
        volatile long announcedNanos;
    }

    private record Place(String gameId, Chair seat) {}

    /** @param version 0 for a failure that no other seat's move can have caused */
    private record Turn(Place place, int moves, int version) {}

    private final TimedPool pool = new TimedPool(
            "bots",
            new TimedPool.Limits(
                    Math.max(2, Runtime.getRuntime().availableProcessors() / 2),
                    8,
                    Duration.ofSeconds(2),
                    Duration.ofMinutes(1),
                    100,
                    10_000,
                    Heap.QUEUE));
    private final Map<Place, Thought> thinking = new ConcurrentHashMap<>();
    private final Cache<Turn, Integer> failures =
            Caffeine.newBuilder().maximumSize(10_000).build();
    private final Referee referee;

    Bots(Referee referee) {
        this.referee = referee;
        referee.onStored(changes -> changes.stream()
                .map(Change::game)
                .filter(game -> game.seats().hasBot())
                .forEach(game -> {
                    declineDraw(game);
                    stopIfDecided(game);
                }));
    }

    @EventListener
    @SuppressWarnings("FutureReturnValueIgnored")
    void take(BotTurn turn) {
        Game game = turn.game();
        Chair seat = turn.seat();
        Place place = new Place(game.id(), seat);
        long now = System.nanoTime();
        Thought fresh = new Thought();
        Thought thought = thinking.computeIfAbsent(place, any -> fresh);
        thought.announcedNanos = now;
        if (thought.equals(fresh)) {
            CompletableFuture<Choice> choosing =
                    pool.submit(game.host().id(), turn.footprint(), false, () -> choose(game, seat, now, thought));
            thought.dropped.thenRun(() -> choosing.cancel(false));
            choosing.thenCompose(choice -> move(game, seat, choice)).whenComplete((reply, failure) -> {
                if (failure != null) {
                    failed(game, seat, Refused.unwrap(failure));
                }
                thinking.remove(place);
            });
        }
    }

    @Override
    public void close() {
        pool.close();
    }

    private static Choice choose(Game game, Chair seat, long queuedNanos, Thought thought) {
        if (System.nanoTime() - thought.announcedNanos > FORGOTTEN_NANOS) {
            throw new CancellationException();
        }
        long waited = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - queuedNanos);
        Object move = game.playable()
                .botMove(
                        seat,
                        requireNonNull(requireNonNull(game.occupant(seat)).botLevel()),
                        game.room().chance("bot " + Words.of(seat), game.version()));
        return new Choice(Json.terseTree(move), waited);
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private CompletableFuture<Reply> move(Game game, Chair seat, Choice choice) {
        if (choice.waitedMillis() > FREE_WAIT_MILLIS) {
            referee.submit(game.id(), new Command.BotWaited(choice.waitedMillis()));
        }
        // Several nodes may be thinking about this turn. Under one key, only the first of them moves.
        Receipt key = new Receipt(Words.of(seat) + " turn " + game.seats().movesOf(seat), 0);
        return referee.submit(game.id(), new Command.Move(botAt(game, seat), seat, choice.move(), key, null));
    }

    /** A move that was overtaken by another seat's counts too, but the game is then at another version. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private void failed(Game game, Chair seat, Throwable failure) {
        if (failure instanceof RejectedExecutionException
                || failure instanceof CancellationException
                || Refused.isPassing(failure)) {
            return;
        }
        int moves = game.seats().movesOf(seat);
        int count = failures.asMap()
                .merge(
                        new Turn(new Place(game.id(), seat), moves, failure instanceof Refused ? game.version() : 0),
                        1,
                        Integer::sum);
        if (count > 1 || !(failure instanceof Refused)) {
            LOG.error("The bot of {} failed to move in game {}", game.room().gameType(), game.id(), failure);
        }
        if (count >= MAX_FAILURES) {
            referee.submit(game.id(), new Command.BotFailed(seat, moves));
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void declineDraw(Game game) {
        Chair offer = game.drawOffer();
        if (offer != null) {
            referee.submit(game.id(), new Command.Draw(botAt(game, offer.other()), DrawAction.REJECT, null));
        }
    }

    private void stopIfDecided(Game game) {
        if (game.result() != null) {
            game.seats().taken().stream()
                    .map(seat -> thinking.get(new Place(game.id(), seat)))
                    .filter(Objects::nonNull)
                    .forEach(thought -> thought.dropped.complete(null));
        }
    }

    private static Actor botAt(Game game, Chair seat) {
        Occupant bot = requireNonNull(game.occupant(seat));
        return new Actor(bot.id(), bot.name(), false);
    }
}
