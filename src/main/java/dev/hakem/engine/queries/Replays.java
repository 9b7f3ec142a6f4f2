package dev.hakem.engine.queries;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import dev.hakem.engine.lifecycle.RulesChanged;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.threads.TimedPool;
import dev.hakem.platform.threads.TimedThread;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Rebuilds an earlier version of a game from its log, out of the caller's budget. Long logs take turns. */
@Component
public class Replays implements AutoCloseable {
    /** A log within both of these takes a few milliseconds, and is replayed on the caller's thread. */
    private static final int SHORT_EVENTS = 300;

    private static final int SHORT_BYTES = 64 * 1024;

    /** So much text costs as much as an event does. */
    private static final int BYTES_PER_EVENT = 256;

    private static final int DISAGREES = -1;
    private static final Logger LOG = LoggerFactory.getLogger(Replays.class);
    private static final Refusal RULES_CHANGED = Refusal.of(
            409,
            "rules_changed",
            "The rules of this game have changed since it was played, so it can't be replayed",
            "Bu oyunun kuralları oynandığından beri değişti; bu yüzden tekrarı gösterilemiyor");

    /** A log, a page at a time. */
    private interface Pages {
        void forEach(Consumer<List<StoredEvent>> reader);
    }

    /** By game, the version up to which this node's rules are known to give what was stored. */
    private final Cache<String, Integer> agreedUpTo =
            Caffeine.newBuilder().maximumSize(10_000).build();

    private final TimedPool pool = new TimedPool(
            "replays", new TimedPool.Limits(2, 0, Duration.ofMinutes(2), Duration.ofSeconds(5), 8, 32, Long.MAX_VALUE));
    private final Waypoints waypoints = new Waypoints();
    private final EventLog log;
    private final GameQueries games;
    private final RateLimits rates;

    Replays(EventLog log, GameQueries games, RateLimits rates) {
        this.log = log;
        this.games = games;
        this.rates = rates;
    }

    /** Shows the game as it stood at a version. {@code caller} is a player's id, or an address. */
    public <T> T show(StoredGame stored, int version, String caller, Function<Game, T> view) {
        String id = stored.game().id();
        int last = lastToFold(stored, version);
        // A replay that has yet to be checked starts from the first event.
        Game from = version <= agreed(id) ? waypoints.before(stored.game(), version) : null;
        int first = from == null ? 0 : from.version();
        rates.replay(caller, last - first);
        if (last - first <= SHORT_EVENTS) {
            List<StoredEvent> page = log.page(id, first, last);
            if (page.size() == last - first && length(page) <= SHORT_BYTES) {
                return games.using(
                        stored, game -> view.apply(replay(stored, game, from, version, reader -> reader.accept(page))));
            }
        }
        Consumer<List<StoredEvent>> charge = page -> rates.replayed(caller, length(page) / BYTES_PER_EVENT);
        Pages pages = reader -> log.forEachPage(id, first, last, charge.andThen(reader));
        CompletableFuture<T> shown =
                submit(caller, id, () -> view.apply(replay(stored, GameQueries.read(stored), from, version, pages)));
        RequestThreads.stepAsideUnlessSoon(shown);
        return shown.join();
    }

    /** For the server's own use, so on nobody's budget. Where the rules have changed, it has no play. */
    public CompletableFuture<Game> rebuild(String gameId, int version) {
        return submit(gameId, gameId, () -> {
            StoredGame stored = games.stored(gameId).orElseThrow();
            try {
                int last = lastToFold(stored, version);
                return replay(
                        stored,
                        GameQueries.read(stored),
                        null,
                        version,
                        reader -> log.forEachPage(gameId, 0, last, reader));
            } catch (Refused refused) {
                if (!refused.refusal().equals(RULES_CHANGED)) {
                    throw refused;
                }
                return replay(
                        stored, stored.game(), null, version, reader -> log.forEachPage(gameId, 0, version, reader));
            }
        });
    }

    @Override
    public void close() {
        pool.close();
    }

    private <T> CompletableFuture<T> submit(String turn, String gameId, Supplier<T> work) {
        return pool.submit(turn, 0, false, work).exceptionally(failure -> {
            throw Refused.unwrap(failure) instanceof RejectedExecutionException
                    ? busy()
                    : Refused.from(failure, gameId);
        });
    }

    /** A changed rule may show only in the last state, so a game's first replay on this node goes on to there. */
    private int lastToFold(StoredGame stored, int version) {
        int agreed = agreed(stored.game().id());
        if (agreed == DISAGREES) {
            throw new Refused(RULES_CHANGED);
        }
        return version <= agreed ? version : stored.game().version();
    }

    private int agreed(String gameId) {
        return requireNonNullElse(agreedUpTo.getIfPresent(gameId), 0);
    }

    /** {@code now} is the stored game, read. The pages follow the waypoint {@code from}, if there is one. */
    private Game replay(StoredGame stored, Game now, @Nullable Game from, int version, Pages pages) {
        Game[] latest = {from == null ? now : Waypoints.refreshed(from, now)};
        Game[] wanted = {now};
        RuleRunner.Call call = RuleRunner.Call.ahead(now.id(), RuleRunner.Purpose.REPLAY);
        try {
            pages.forEach(page -> page.forEach(event -> {
                TimedThread.checkTime();
                Game before = latest[0];
                latest[0] = now.runner().await(call, () -> {
                    Game after = step(before, event);
                    waypoints.pass(now, after);
                    return after;
                });
                wanted[0] = event.version() == version ? latest[0] : wanted[0];
            }));
            if (now.play() != null && latest[0].version() == now.version()) {
                now.runner().await(call, () -> {
                    Replay.checkState(
                            latest[0],
                            stored.tail().isEmpty()
                                    ? requireNonNull(stored.state())
                                    : Json.write(now.playable().state()));
                    return true;
                });
                agreedUpTo.put(now.id(), now.version());
            }
            return wanted[0];
        } catch (RulesChanged changed) {
            agreedUpTo.put(now.id(), DISAGREES);
            LOG.error(changed.getMessage(), changed.getCause());
            throw new Refused(RULES_CHANGED);
        }
    }

    /** Before the first event, {@code before} is any version of the game. */
    private static Game step(Game before, StoredEvent stored) {
        Event event = stored.read(before);
        return event.version() == 1 ? Replay.first(before, event) : Replay.after(before, event);
    }

    private static long length(List<StoredEvent> events) {
        return events.stream().mapToLong(StoredEvent::length).sum();
    }

    private static Refused busy() {
        return Refused.rateLimited(
                new Text(
                        "Too many long replays are waiting: try again",
                        "Sırada çok fazla uzun tekrar var: yeniden deneyin"),
                2);
    }
}
