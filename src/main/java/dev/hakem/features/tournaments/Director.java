package dev.hakem.features.tournaments;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds the tournaments that need a step, and takes it. Every node runs one, and any can carry on where another died. */
@Component
class Director extends BackgroundJob {
    private static final Logger LOG = LoggerFactory.getLogger(Director.class);

    /** A slow deal holds up one of these, and not every tournament. */
    private static final int AT_ONCE = 3;

    /** After this, another node takes over the opening of games, or a failed step is tried again. */
    private static final long LEASE_MILLIS = 2000;

    private static final String DUE = """
            select id from tournaments
            where (wake_at <= now() or id = any(array(select tournament_id from match_games where not counted and outcome is not null)))
              and id <> all(?) order by wake_at nulls first limit ?""";

    private final ExecutorService pool = Threads.pool("tournaments", AT_ONCE, AT_ONCE);
    private final Set<String> inHand = ConcurrentHashMap.newKeySet();
    private final Cache<String, Boolean> failed = Caffeine.newBuilder()
            .expireAfterWrite(Duration.ofMillis(LEASE_MILLIS))
            .build();
    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final TournamentReads reads;
    private final TournamentWrites writes;
    private final Rounds rounds;
    private final MatchGames games;

    Director(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            TournamentReads reads,
            TournamentWrites writes,
            Rounds rounds,
            MatchGames games,
            Referee referee) {
        super("director", Duration.ofMillis(250));
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.reads = reads;
        this.writes = writes;
        this.rounds = rounds;
        this.games = games;
        referee.onStored(changes -> {
            for (Change change : changes) {
                if (change.game().status() == Status.FINISHED
                        && change.game().room().tournamentId() != null) {
                    nudge();
                }
            }
        });
    }

    @Override
    protected void round() {
        String[] except =
                Stream.concat(inHand.stream(), failed.asMap().keySet().stream()).toArray(String[]::new);
        for (String id : jdbc.sql(DUE)
                .params(except, AT_ONCE - inHand.size())
                .query((row, number) -> row.getString(1))
                .list()) {
            inHand.add(id);
            pool.execute(() -> {
                try {
                    step(id);
                } catch (RuntimeException failure) {
                    failed.put(id, true);
                    LOG.warn(
                            "Tournament {} is left for a later attempt: {}",
                            id,
                            Refused.from(failure).getMessage());
                } finally {
                    inHand.remove(id);
                    nudge();
                }
            });
        }
    }

    @Override
    public void stop() {
        super.stop();
        if (!Threads.drain(pool)) {
            LOG.warn("Stopping with a tournament's step under way, which any node will take over");
        }
    }

    private void step(String id) {
        TournamentState state = transactions
                .execute(status -> reads.lock(id).map(locked -> advance(id)))
                .orElse(null);
        if (state != null && !MatchGames.areInOrder(state)) {
            if (!games.putInOrder(state)) {
                failed.put(id, true);
            }
            // It is looked at again, since it may have been cancelled while its games were being opened.
            writes.changed(id, state.tournament().readAt() + 100);
        }
    }

    private TournamentState advance(String id) {
        TournamentState state = rounds.advance(id);
        Tournament tournament = state.tournament();
        if (tournament.stage() == Tournament.Stage.WAITING) {
            writes.changed(id, Rounds.dueAt(tournament));
        } else {
            writes.changed(id, nextLook(state));
        }
        return state;
    }

    /** Null for not until a result. */
    private static @Nullable Long nextLook(TournamentState state) {
        Tournament tournament = state.tournament();
        Stream<Long> alarms = tournament.isOver()
                ? Stream.empty()
                : Stream.concat(ArenaSteps.alarms(state), MatchGames.alarms(state));
        return Stream.concat(
                        alarms,
                        MatchGames.areInOrder(state) ? Stream.empty() : Stream.of(tournament.readAt() + LEASE_MILLIS))
                .filter(at -> at > tournament.readAt())
                .min(Long::compare)
                .orElse(null);
    }
}
