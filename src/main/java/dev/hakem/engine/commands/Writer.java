package dev.hakem.engine.commands;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.storage.BatchReads;
import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.errors.DatabaseTrouble;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.threads.Threads;
import dev.hakem.rules.Text;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.support.JdbcUtils;

/** A thread that takes whatever commands have gathered, and commits them as one {@link Batch}. */
final class Writer {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
    private static final int MAX_BATCH = 1000;

    /** Longer than a frozen node can keep its locks. */
    private static final long MAX_WAIT_MILLIS = 4000;

    /** How many commands may wait behind one game's call into a plugin. */
    private static final int MAX_BEHIND_A_CALL = 256;

    /** Opens the writer's connection. */
    interface Connector {
        BatchReads open(String name) throws SQLException;
    }

    private final String name;
    /** Whether it rests between batches, so that a crowd's commands share statements. */
    private final boolean rests;

    private final Batch.Context context;
    private final Connector connector;
    private final Heartbeat heartbeat;
    private final Consumer<Batch.Committed> announcer;
    private final CommandQueue queue;
    private final Cache<String, CachedGame> cache;
    private final Thread thread;

    private @Nullable BatchReads reads;
    private long gatherUntilNanos = System.nanoTime();

    Writer(
            String name,
            boolean rests,
            long cacheBytes,
            Batch.Context context,
            Connector connector,
            Heartbeat heartbeat,
            Consumer<Batch.Committed> announcer) {
        this.name = name;
        this.rests = rests;
        this.context = context;
        this.connector = connector;
        this.heartbeat = heartbeat;
        this.announcer = announcer;
        queue = new CommandQueue(context.limits().queueSize());
        cache = Caffeine.newBuilder()
                .maximumWeight(cacheBytes)
                .weigher((String id, CachedGame cached) -> cached.footprint())
                .expireAfterAccess(Duration.ofMinutes(2))
                .executor(Runnable::run)
                .build();
        thread = Threads.named(name).newThread(() -> Threads.vital(this::work));
    }

    void start() {
        thread.start();
    }

    /** It takes no more, answers what is queued, and ends. */
    void close() {
        queue.close();
    }

    void awaitEnd() {
        Threads.join(thread, Duration.ofSeconds(9));
    }

    /** False when the queue is full, or the writer is stopping. */
    boolean offer(QueuedCommand queued) {
        return queue.offer(queued);
    }

    int depth() {
        return queue.depth();
    }

    List<QueuedCommand> backlog() {
        return queue.backlog();
    }

    void learn(String gameId, StoredEvent move) {
        CachedGame cached = cache.policy().getIfPresentQuietly(gameId);
        if (cached != null) {
            cached.learn(move);
        }
    }

    /** Cached games hold their players' names. */
    void forgetGamesOf(Set<String> playerIds) {
        cache.asMap()
                .values()
                .removeIf(cached ->
                        cached.game.seats().people().stream().anyMatch(player -> playerIds.contains(player.id())));
    }

    private void work() {
        try {
            for (List<QueuedCommand> inHand = queue.take(MAX_BATCH); inHand != null; inHand = queue.take(MAX_BATCH)) {
                List<QueuedCommand> ready = ready(inHand);
                if (!ready.isEmpty()) {
                    commitNext(ready);
                }
            }
        } catch (InterruptedException e) {
            throw new IllegalStateException("Nothing interrupts a writer", e);
        }
        disconnect();
    }

    /**
     * A batch of moves is two or three statements, and any other is up to ten, however few its commands. So while there
     * are moves to store, the other commands gather.
     */
    private void commitNext(List<QueuedCommand> ready) {
        long began = System.nanoTime();
        List<QueuedCommand> moves = began - gatherUntilNanos < 0 ? leadingMoves(ready) : List.of();
        commit(moves.isEmpty() ? ready : moves);
        if (rests) {
            Threads.pause(Threads.timeToGather(began));
        } else if (moves.isEmpty() && !ready.stream().allMatch(QueuedCommand::isMove)) {
            gatherUntilNanos = System.nanoTime() + Threads.timeToGather(began).toNanos();
        }
    }

    /** The moves that follow no other kind of command in their game. */
    private static List<QueuedCommand> leadingMoves(List<QueuedCommand> commands) {
        Set<String> behind = new HashSet<>();
        List<QueuedCommand> moves = new ArrayList<>();
        for (QueuedCommand queued : commands) {
            if (!queued.isMove()) {
                behind.add(queued.gameId);
            } else if (!behind.contains(queued.gameId)) {
                moves.add(queued);
            }
        }
        return moves;
    }

    /** Leaves out the games that a plugin is at work on, and refuses the commands that have waited in vain. */
    private List<QueuedCommand> ready(List<QueuedCommand> inHand) {
        long now = System.nanoTime();
        boolean down = !heartbeat.canStore();
        List<QueuedCommand> ready = new ArrayList<>(inHand.size());
        Map<String, Integer> behindACall = new HashMap<>();
        for (QueuedCommand queued : inHand) {
            Integer behind = queued.jumpsTheLine()
                    ? null
                    : behindACall.computeIfPresent(queued.gameId, (id, count) -> count + 1);
            // Work that a plugin has been given is seen through. Its pool limits the time that this takes.
            long patience = queued.hasCalled()
                    ? MAX_WAIT_MILLIS * 2 + 3 * context.limits().ruleTime().toMillis()
                    : MAX_WAIT_MILLIS;
            boolean hopeless = queued.waitedMillis(now) > patience;
            if (behind != null && (hopeless || behind > MAX_BEHIND_A_CALL)) {
                refuse(
                        List.of(queued),
                        Refused.unavailable(new Text(
                                "The game's rules are still at work on earlier commands: try again",
                                "Oyunun kuralları hâlâ önceki komutlarla meşgul: yeniden deneyin")));
            } else if (down || hopeless) {
                refuse(List.of(queued), Refused.databaseUnavailable());
            } else if (queued.runningCall() != null) {
                behindACall.putIfAbsent(queued.gameId, 0);
            } else if (behind == null) {
                ready.add(queued);
            }
        }
        return ready;
    }

    private void commit(List<QueuedCommand> commands) {
        boolean fresh = reads == null;
        Batch batch = null;
        Batch.Committed committed;
        try {
            if (reads == null) {
                reads = connector.open(name);
            }
            batch = new Batch(context, reads, cache);
            committed = batch.run(commands);
        } catch (Throwable failure) {
            if (!DatabaseTrouble.caused(failure)) {
                isolate(commands, failure);
                return;
            }
            // The commit may or may not have happened. Subscribers will learn which from the log.
            disconnect();
            if (fresh || batch == null || batch.beganWriting()) {
                LOG.warn("A batch of {} commands failed: {}", commands.size(), failure.getMessage());
                heartbeat.doubt();
                refuse(commands, Refused.databaseUnavailable());
            }
            return;
        }
        announce(committed);
    }

    /** The database refused something in the batch, and stored none of it. Halving finds the game at fault. */
    private void isolate(List<QueuedCommand> commands, Throwable failure) {
        List<String> games =
                commands.stream().map(queued -> queued.gameId).distinct().toList();
        cache.invalidateAll(games);
        try {
            if (reads != null) {
                reads.connection().rollback();
            }
        } catch (SQLException e) {
            disconnect();
        }
        if (games.size() == 1) {
            refuse(commands, Refused.from(failure, games.get(0)));
            return;
        }
        Set<String> half = new HashSet<>(games.subList(0, games.size() / 2));
        commands.stream()
                .collect(Collectors.partitioningBy(queued -> half.contains(queued.gameId)))
                .values()
                .forEach(this::commit);
    }

    private void refuse(List<QueuedCommand> commands, Refused refusal) {
        announce(new Batch.Committed(
                List.of(),
                commands.stream()
                        .map(queued -> CommandOutcome.of(queued, refusal))
                        .toList()));
    }

    private void announce(Batch.Committed committed) {
        for (CommandOutcome outcome : committed.answers()) {
            outcome.queued().decided = true;
        }
        announcer.accept(committed);
    }

    private void disconnect() {
        cache.invalidateAll();
        JdbcUtils.closeConnection(reads == null ? null : reads.connection());
        reads = null;
    }
}
