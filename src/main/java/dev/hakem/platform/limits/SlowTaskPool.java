package dev.hakem.platform.limits;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.threads.Overran;
import dev.hakem.platform.threads.TimedPool;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Runs slow work that someone is waiting on: dealing, proving, hinting, planning, exporting. Callers take turns. */
@Component
public class SlowTaskPool implements AutoCloseable {
    /** The lane of the server's own searches. */
    public static final String SEARCHES = "searches";

    /** With the rest of a request, this stays under two seconds. */
    private static final Duration LIMIT = Duration.ofMillis(1800);

    private static final int THREADS = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);

    /** Each waiting task holds one of the web server's threads. */
    private static final TimedPool.Limits LANE = new TimedPool.Limits(THREADS, 0, LIMIT, LIMIT, 32, 96, Long.MAX_VALUE);

    private static final Logger LOG = LoggerFactory.getLogger(SlowTaskPool.class);

    /**
     * Whose work it is.
     *
     * @param lane work in one lane never waits behind another's
     * @param caller a player's id, or an address
     * @param about what to log if it runs out of time
     */
    public record Job(String lane, String caller, String about) {}

    private final Map<String, TimedPool> lanes = new ConcurrentHashMap<>();
    private final RateLimits limits;

    SlowTaskPool(RateLimits limits) {
        this.limits = limits;
    }

    /** As {@link #runFree}, out of the caller's share of solver time. */
    public <T> T run(Job job, Supplier<T> work) {
        return runFree(job, () -> {
            limits.solverWork(job.caller());
            long start = System.nanoTime();
            try {
                return work.get();
            } finally {
                limits.solverWorkTook(job.caller(), TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start));
            }
        });
    }

    /** Runs the work and waits for it. Work that is late is stopped; that and a full queue are each a 429. */
    public <T> T runFree(Job job, Supplier<T> work) {
        AtomicBoolean begun = new AtomicBoolean();
        CompletableFuture<T> result = lanes.computeIfAbsent(job.lane(), name -> new TimedPool(name, LANE))
                .submit(job.caller(), 0, false, () -> {
                    begun.set(true);
                    return work.get();
                });
        long due = System.nanoTime() + LIMIT.toNanos();
        RequestThreads.stepAsideUnlessSoon(result);
        try {
            return result.get(due - System.nanoTime(), TimeUnit.NANOSECONDS);
        } catch (ExecutionException | TimeoutException e) {
            Throwable cause = Refused.unwrap(e);
            if (!(cause instanceof TimeoutException
                    || cause instanceof Overran
                    || cause instanceof RejectedExecutionException)) {
                throw cause instanceof RuntimeException own ? own : new IllegalStateException(cause);
            }
            if (begun.get()) {
                LOG.warn("Stopped after {} ms: {}", LIMIT.toMillis(), job.about());
            }
            throw busy();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        } finally {
            result.cancel(true);
        }
    }

    @Override
    public void close() {
        lanes.values().forEach(TimedPool::close);
    }

    private static Refused busy() {
        return Refused.rateLimited(
                new Text(
                        "The server is too busy to answer within its limit of two seconds",
                        "Sunucu iki saniyelik sınır içinde yanıt veremeyecek kadar yoğun"),
                2);
    }
}
