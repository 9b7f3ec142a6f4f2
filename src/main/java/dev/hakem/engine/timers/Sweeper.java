package dev.hakem.engine.timers;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.platform.threads.BackgroundJob;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Wakes the games whose time has come: deadlines, expiry, bots' turns, settlement and outage credit. It works from the
 * database alone, on every node, so a crash forgets nothing.
 */
@Component
class Sweeper extends BackgroundJob {
    private static final Logger LOG = LoggerFactory.getLogger(Sweeper.class);
    private static final int PAGE = 500;
    private static final String UNFINISHED =
            " from positions p, lateral (select status from games where id = game_id offset 0) g where ";

    /**
     * As {@link Game#wakeAt}, for a game that is undecided. It starts from the row {@code p}, and not from a view, so that
     * PostgreSQL works it out again if a move has changed that row before it is locked.
     */
    private static final String REALLY_DUE = """
            coalesce(
                (select e.at + (e.due - e.elapsed) * interval '1 millisecond' from events e
                    where e.game_id = p.game_id and e.version > p.version order by e.version desc limit 1),
                updated_at + (least(due, (select min(bot) from unnest(bot_dues) bot)) - elapsed) * interval '1 millisecond')""";

    private static final String PUT_BACK = """
            update positions p set wake_at = %1$s where game_id = any(array(
              select game_id from positions p where wake_at <= now() and %1$s > now() limit %2$d for no key update skip locked))""".formatted(REALLY_DUE, PAGE);

    private record Due(String id, boolean finishing, long now) {}

    private final JdbcClient jdbc;
    private final Referee referee;
    private final Heartbeat heartbeat;
    private final ApplicationEventPublisher events;

    /** Games that were just woken to no avail, or whose bot is thinking. They must not crowd out the rest. */
    private final Cache<String, Boolean> resting =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(1)).build();

    /** Games that are due, and that this node lacks working rules to play. It looks at them again now and then. */
    private final Cache<String, Boolean> leftAlone =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(10)).build();

    /** The same games, kept a little longer, so that each is logged once and counted without a gap. */
    private final Cache<String, Boolean> reported =
            Caffeine.newBuilder().expireAfterWrite(Duration.ofSeconds(15)).build();

    private long creditedOutage;

    Sweeper(
            JdbcClient jdbc,
            Referee referee,
            Heartbeat heartbeat,
            ApplicationEventPublisher events,
            MeterRegistry meters) {
        super("sweeper", Duration.ofMillis(100));
        this.jdbc = jdbc;
        this.referee = referee;
        this.heartbeat = heartbeat;
        this.events = events;
        referee.onStored(changes -> changes.stream()
                .map(Change::game)
                .filter(game -> game.seats().hasBot())
                .forEach(game -> resting.invalidate(game.id())));
        Gauge.builder(
                        "hakem.games.without.rules",
                        () -> reported.asMap().keySet().stream().count())
                .description(
                        "Games that are due, and that this node has left because it lacks their rules, or those fail")
                .register(meters);
    }

    @Override
    protected void round() {
        if (!heartbeat.canStore()) {
            return;
        }
        long outage = heartbeat.outage();
        if (outage != creditedOutage) {
            String owed = "status = 'active' and outage < " + outage;
            // A game that is resting is passed over, and must still get its credit.
            if (wake(owed, Set.of()) == 0
                    && jdbc.sql("select not exists (select" + UNFINISHED + owed + ")")
                            .query(Boolean.class)
                            .single()) {
                creditedOutage = outage;
            }
        }
        if (jdbc.sql(PUT_BACK).update() == PAGE) {
            nudge();
        }
        wake(
                "wake_at <= now() and (" + REALLY_DUE + " > now()) is not true",
                leftAlone.asMap().keySet());
    }

    /** Waits for the answers, so that a backlog is worked off at the writers' pace. */
    private int wake(String condition, Set<String> except) {
        List<Due> games = jdbc.sql("select game_id, status = 'finishing', to_millis(now())" + UNFINISHED + condition
                        + " and game_id <> all(?) order by wake_at limit " + PAGE)
                .param(Stream.concat(resting.asMap().keySet().stream(), except.stream())
                        .toArray(String[]::new))
                .query((row, number) -> new Due(row.getString(1), row.getBoolean(2), row.getLong(3)))
                .list();
        CompletableFuture<?>[] answers = games.stream().map(this::wake).toArray(CompletableFuture[]::new);
        // A game that another node holds must not keep the others' deadlines waiting.
        CompletableFuture.allOf(answers)
                .completeOnTimeout(null, 250, TimeUnit.MILLISECONDS)
                .join();
        if (games.size() == PAGE) {
            nudge();
        }
        return games.size();
    }

    private CompletableFuture<?> wake(Due due) {
        resting.put(due.id(), true);
        return referee.submit(due.id(), due.finishing() ? new Command.Settle() : new Command.Tick())
                .thenAccept(reply -> {
                    Game game = reply.game();
                    Long wakeAt = game.wakeAt();
                    Long botMovesAt = game.timing().botMovesAt();
                    if (game.timing().stalled()
                            || (game.needsRulesAtDeadline()
                                    && game.play() == null
                                    && wakeAt != null
                                    && wakeAt <= due.now())) {
                        leave(game);
                    } else if (botMovesAt != null && botMovesAt <= due.now()) {
                        game.timing()
                                .botsDueAt(due.now())
                                .forEach(seat -> events.publishEvent(new BotTurn(game, seat, reply.footprint())));
                    } else {
                        resting.invalidate(due.id());
                    }
                })
                .exceptionally(failure -> null);
    }

    private void leave(Game game) {
        leftAlone.put(game.id(), true);
        if (reported.asMap().put(game.id(), true) == null && !game.timing().stalled()) {
            LOG.warn(
                    "Game {} is due, but this node lacks version {} of the game type {}, or can't read the game. It is left to a node"
                            + " that can play it, and is void a day after its deadline. An admin can close it.",
                    game.id(),
                    game.room().rulesVersion(),
                    game.room().gameType());
        }
    }
}
