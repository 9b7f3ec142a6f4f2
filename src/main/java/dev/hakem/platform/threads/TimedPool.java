package dev.hakem.platform.threads;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Runs tasks that can't be trusted to end. Keys take turns, and one key's tasks run one at a time and in order. A task
 * that runs too long fails with {@link Overran}: its thread is told to stop, and is replaced whether or not it does. A
 * task that finds no room, or waits too long, fails with {@link RejectedExecutionException} and has not run.
 */
public final class TimedPool implements AutoCloseable {
    /**
     * What a pool may use.
     *
     * @param spareThreads more threads, each standing in for one whose task has run for a quarter of its time, or of a second
     * @param queuedBytes the memory that waiting tasks may hold. A lone task always fits
     */
    public record Limits(
            int threads,
            int spareThreads,
            Duration runTime,
            Duration waitTime,
            int queuedPerKey,
            int queued,
            long queuedBytes) {}

    /** Threads that never came back, after which a key, or the whole pool, takes no more. */
    private static final int MAX_LOST_PER_KEY = 3;

    private static final int MAX_LOST = 500;
    private static final long STRAGGLER_MILLIS = 250;
    private static final long TICK_MILLIS = 20;
    private static final long IDLE_MILLIS = 30_000;
    private static final ScheduledExecutorService WATCHDOG =
            Executors.newSingleThreadScheduledExecutor(Threads.named("watchdog"));

    private static final class Task<T> {
        final Object key;
        final long bytes;
        final Supplier<T> work;
        final CompletableFuture<T> result = new CompletableFuture<>();

        /** When it was queued, and then when it began. */
        long since;

        @Nullable
        TimedThread thread;

        Task(Object key, long bytes, Supplier<T> work) {
            this.key = key;
            this.bytes = bytes;
            this.work = work;
        }

        /** Returns the step that tells the caller. */
        Runnable run() {
            try {
                T value = work.get();
                return () -> result.complete(value);
            } catch (Throwable failure) {
                return () -> result.completeExceptionally(failure);
            }
        }
    }

    private final String name;
    private final Limits limits;
    private final ScheduledFuture<?> watch;

    /** The waiting tasks of each key that has any, or has one running. */
    private final Map<Object, Deque<Task<?>>> queues = new HashMap<>();

    private final Deque<Object> turns = new ArrayDeque<>();
    private final Set<Task<?>> running = new HashSet<>();
    private final Set<Task<?>> lost = new HashSet<>();
    private int queued;
    private long queuedBytes;
    private int threads;
    private int idleThreads;
    private int stragglers;
    private boolean closed;

    /** Milliseconds, less those in which the whole process stood still: a pause is no task's fault. */
    private long clock;

    private long tickNanos = System.nanoTime();

    public TimedPool(String name, Limits limits) {
        this.name = name;
        this.limits = limits;
        watch = WATCHDOG.scheduleWithFixedDelay(
                () -> Threads.vital(this::tick), TICK_MILLIS, TICK_MILLIS, TimeUnit.MILLISECONDS);
    }

    /**
     * Never blocks. Cancelling the result stops the task. What depends on the result runs before the key's next task.
     *
     * @param ahead whether its key goes to the front of the line
     */
    public synchronized <T> CompletableFuture<T> submit(Object key, long bytes, boolean ahead, Supplier<T> work) {
        Deque<Task<?>> own = queues.get(key);
        if (lost.size() >= MAX_LOST_PER_KEY
                && lost.stream().filter(task -> task.key.equals(key)).count() >= MAX_LOST_PER_KEY) {
            return CompletableFuture.failedFuture(
                    new Overran("Its earlier calls have never returned", new StackTraceElement[0]));
        }
        boolean full = queued >= limits.queued()
                || (own != null && own.size() >= limits.queuedPerKey())
                || (queued > 0 && queuedBytes + bytes > limits.queuedBytes());
        if (full || closed || lost.size() >= MAX_LOST) {
            return CompletableFuture.failedFuture(new RejectedExecutionException(name + " has no room"));
        }
        Task<T> task = new Task<>(key, bytes, work);
        task.since = clock;
        queued++;
        queuedBytes += bytes;
        if (own != null) {
            own.add(task);
        } else {
            queues.put(key, new ArrayDeque<>(List.of(task)));
            if (ahead) {
                turns.addFirst(key);
            } else {
                turns.addLast(key);
            }
            findThread();
        }
        return task.result;
    }

    /** The threads that were told to stop and have not. */
    public synchronized int lostThreads() {
        return lost.size();
    }

    @Override
    public void close() {
        synchronized (this) {
            closed = true;
            notifyAll();
        }
        watch.cancel(false);
        tick();
    }

    private void findThread() {
        if (idleThreads > 0) {
            notifyAll();
        }
        if (turns.size() > idleThreads && threads < wantedThreads() && !closed) {
            new TimedThread(this::work, name).start();
            threads++;
        }
    }

    private int wantedThreads() {
        return limits.threads() + Math.min(stragglers, limits.spareThreads());
    }

    private void work() {
        for (Task<?> task = next(); task != null; task = next()) {
            Runnable tell = task.run();
            synchronized (this) {
                if (!running.remove(task)) {
                    lost.remove(task);
                    return;
                }
            }
            tell.run();
            endTurn(task.key);
        }
    }

    /** Null ends the thread. */
    private synchronized @Nullable Task<?> next() {
        long idleUntil = clock + IDLE_MILLIS;
        while (turns.isEmpty() && !closed && clock < idleUntil) {
            idleThreads++;
            try {
                wait(IDLE_MILLIS);
            } catch (InterruptedException leftOver) {
                // The last task set it, and the next must not see it.
            } finally {
                idleThreads--;
            }
        }
        if (turns.isEmpty() || closed || threads > wantedThreads()) {
            threads--;
            return null;
        }
        Thread.interrupted();
        Task<?> task = requireNonNull(queues.get(turns.remove())).remove();
        dequeued(task);
        task.since = clock;
        task.thread = (TimedThread) Thread.currentThread();
        running.add(task);
        return task;
    }

    private synchronized void endTurn(Object key) {
        if (requireNonNull(queues.get(key)).isEmpty()) {
            queues.remove(key);
        } else {
            turns.add(key);
            findThread();
        }
    }

    private void dequeued(Task<?> task) {
        queued--;
        queuedBytes -= task.bytes;
    }

    private void tick() {
        List<Runnable> news = new ArrayList<>();
        synchronized (this) {
            long nanos = System.nanoTime();
            clock += Math.min(TimeUnit.NANOSECONDS.toMillis(nanos - tickNanos), 5 * TICK_MILLIS);
            tickNanos = nanos;
            stragglers = 0;
            for (Task<?> task : List.copyOf(running)) {
                if (clock - task.since > limits.runTime().toMillis() || task.result.isCancelled() || closed) {
                    news.add(giveUp(task));
                } else if (clock - task.since > Math.min(limits.runTime().toMillis() / 4, STRAGGLER_MILLIS)) {
                    stragglers++;
                }
            }
            lost.forEach(task -> requireNonNull(task.thread).overdue = true);
            dropLongWaiters(news);
            findThread();
        }
        news.forEach(Runnable::run);
    }

    private Runnable giveUp(Task<?> task) {
        TimedThread thread = requireNonNull(task.thread);
        Overran overran = new Overran("It ran for over " + limits.runTime().toMillis() + " ms", thread.getStackTrace());
        running.remove(task);
        lost.add(task);
        threads--;
        thread.overdue = true;
        thread.interrupt();
        return () -> {
            task.result.completeExceptionally(overran);
            endTurn(task.key);
        };
    }

    private void dropLongWaiters(List<Runnable> news) {
        if (queued == 0) {
            return;
        }
        queues.values()
                .forEach(queue -> queue.removeIf(task -> {
                    boolean dropped =
                            clock - task.since > limits.waitTime().toMillis() || task.result.isCancelled() || closed;
                    if (dropped) {
                        dequeued(task);
                        news.add(() ->
                                task.result.completeExceptionally(new RejectedExecutionException(name + " is behind")));
                    }
                    return dropped;
                }));
        turns.removeIf(key -> requireNonNull(queues.get(key)).isEmpty() && queues.remove(key) != null);
    }
}
