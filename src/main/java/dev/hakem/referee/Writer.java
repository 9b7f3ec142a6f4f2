package dev.hakem.referee;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.lifecycle.Game;
import dev.hakem.platform.Database;
import dev.hakem.platform.Refused;
import dev.hakem.platform.Threads;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A thread that takes whatever commands have gathered, never waits for more, and commits them as one {@link Batch}. */
final class Writer {
    private static final Logger LOG = LoggerFactory.getLogger(Writer.class);
    private static final int MAX_BATCH = 1000;

    /** Longer than a frozen node can keep its locks. */
    private static final long MAX_WAIT_MILLIS = 4000;

    /** About 20,000 small games. */
    private static final long CACHE_WEIGHT = 32 << 20;

    /** Opens the writer's connection. */
    interface Ledgers {
        Ledger open(String name) throws SQLException;
    }

    private final String name;
    private final Batch.Rules rules;
    private final Ledgers ledgers;
    private final Heartbeat heartbeat;
    private final Consumer<Batch.Outcome> announcer;
    private final BlockingQueue<Order> queue;
    private final Cache<String, Table> cache = Caffeine.newBuilder()
            .maximumWeight(CACHE_WEIGHT)
            .weigher((String id, Table table) -> table.weight())
            .expireAfterAccess(Duration.ofMinutes(2))
            .executor(Runnable::run)
            .build();
    private final Thread thread;

    private @Nullable Ledger ledger;
    private volatile boolean closing;

    Writer(
            String name,
            int queueSize,
            Batch.Rules rules,
            Ledgers ledgers,
            Heartbeat heartbeat,
            Consumer<Batch.Outcome> announcer) {
        this.name = name;
        this.rules = rules;
        this.ledgers = ledgers;
        this.heartbeat = heartbeat;
        this.announcer = announcer;
        queue = new ArrayBlockingQueue<>(queueSize);
        thread = Threads.named(name).newThread(this::work);
    }

    void start() {
        thread.start();
    }

    /** It takes no more, answers what is queued, and ends. */
    void close() {
        closing = true;
    }

    void awaitEnd() {
        Threads.join(thread, Duration.ofSeconds(9));
    }

    /** False when the queue is full, or the writer is stopping. */
    boolean offer(Order order) {
        // If it began to stop meanwhile, the order is either taken back here or was taken and will be answered.
        return queue.offer(order) && !(closing && queue.remove(order));
    }

    int depth() {
        return queue.size();
    }

    /** Cached games hold their players' names. */
    void forgetGamesOf(Set<String> playerIds) {
        cache.asMap().values().removeIf(table -> {
            Game game = table.game;
            return playerIds.contains(game.host().id())
                    || (game.guest() != null && playerIds.contains(game.guest().id()));
        });
    }

    private void work() {
        List<Order> waiting = List.of();
        while (!closing || !queue.isEmpty() || !waiting.isEmpty()) {
            List<Order> orders = new ArrayList<>(waiting);
            try {
                Order next = queue.poll(waiting.isEmpty() ? 100 : 2, TimeUnit.MILLISECONDS);
                if (next != null) {
                    orders.add(next);
                    queue.drainTo(orders, MAX_BATCH);
                }
            } catch (InterruptedException e) {
                closing = true;
            }
            refuseHopeless(orders);
            waiting = orders.isEmpty() ? List.of() : commit(orders);
        }
        disconnect();
    }

    private void refuseHopeless(List<Order> orders) {
        long now = System.nanoTime();
        boolean down = !heartbeat.canStore();
        Predicate<Order> hopeless = order -> down || order.waitedMillis(now) > MAX_WAIT_MILLIS;
        if (orders.stream().anyMatch(hopeless)) {
            refuse(orders.stream().filter(hopeless).toList(), Refused.databaseUnavailable());
            orders.removeIf(hopeless);
        }
    }

    /** Returns the orders that are left for a later batch. */
    private List<Order> commit(List<Order> orders) {
        boolean fresh = ledger == null;
        Batch batch = null;
        Batch.Outcome outcome;
        try {
            if (ledger == null) {
                ledger = ledgers.open(name);
            }
            batch = new Batch(rules, ledger, cache);
            outcome = batch.run(orders);
        } catch (Throwable failure) {
            if (!Database.isTrouble(failure)) {
                return isolate(orders, failure);
            }
            // The commit may or may not have happened. Subscribers will learn which from the log.
            disconnect();
            if (!fresh && batch != null && !batch.beganWriting()) {
                return orders;
            }
            LOG.warn("A batch of {} commands failed: {}", orders.size(), failure.getMessage());
            heartbeat.doubt();
            refuse(orders, Refused.databaseUnavailable());
            return List.of();
        }
        announcer.accept(outcome);
        return outcome.deferred();
    }

    /** The database refused something in the batch, and stored none of it. Halving finds the game at fault. */
    private List<Order> isolate(List<Order> orders, Throwable failure) {
        List<String> games = orders.stream().map(Order::gameId).distinct().toList();
        cache.invalidateAll(games);
        try {
            if (ledger != null) {
                ledger.connection().rollback();
            }
        } catch (SQLException e) {
            disconnect();
        }
        if (games.size() == 1) {
            refuse(orders, Refused.from(failure, games.get(0)));
            return List.of();
        }
        Set<String> half = new HashSet<>(games.subList(0, games.size() / 2));
        List<Order> left = new ArrayList<>();
        orders.stream()
                .collect(Collectors.partitioningBy(order -> half.contains(order.gameId())))
                .values()
                .forEach(part -> left.addAll(commit(part)));
        return left;
    }

    private void refuse(List<Order> orders, Refused refusal) {
        announcer.accept(new Batch.Outcome(
                List.of(),
                orders.stream().map(order -> Answer.of(order, refusal)).toList(),
                List.of()));
    }

    private void disconnect() {
        cache.invalidateAll();
        try {
            if (ledger != null) {
                ledger.close();
            }
        } catch (SQLException e) {
            LOG.debug("A dead connection would not close", e);
        }
        ledger = null;
    }
}
