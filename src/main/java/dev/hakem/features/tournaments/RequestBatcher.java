package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.threads.Threads;
import dev.hakem.rules.Text;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;

/**
 * Serves all the requests that have gathered for one tournament with one piece of work, so that a full hall costs
 * about as much as one caller, and nobody holds a connection while they wait. A request never joins work that has
 * begun, so its answer is never older than it is.
 */
final class RequestBatcher<Q, R> implements AutoCloseable {
    private static final int THREADS = 3;

    /** A caller waits for one batch at a time, and a node takes 50,000 sockets. */
    private static final int MAX_WAITING = 60_000;

    private static final long MAX_WAIT_NANOS = TimeUnit.SECONDS.toNanos(8);

    private record GatheredRequests<Q, R>(List<Q> requests, CompletableFuture<R> result, long openedNanos) {}

    private final Map<String, GatheredRequests<Q, R>> gathering = new HashMap<>();
    private final Set<String> busy = new HashSet<>();
    private final BiFunction<String, List<Q>, R> work;
    private final ExecutorService pool;

    RequestBatcher(String name, BiFunction<String, List<Q>, R> work) {
        this.work = work;
        pool = Threads.pool(name, THREADS, MAX_WAITING);
    }

    synchronized CompletableFuture<R> add(String id, Q request) {
        GatheredRequests<Q, R> batch = gathering.computeIfAbsent(
                id, any -> new GatheredRequests<>(new ArrayList<>(), new CompletableFuture<>(), System.nanoTime()));
        batch.requests.add(request);
        if (busy.add(id)) {
            next(id);
        }
        return batch.result;
    }

    static <R> R await(CompletableFuture<R> result) {
        RequestThreads.stepAsideUnlessSoon(result);
        try {
            return result.join();
        } catch (CompletionException failure) {
            throw Refused.from(failure);
        }
    }

    @Override
    public void close() {
        pool.shutdown();
    }

    private synchronized void next(String id) {
        try {
            if (gathering.containsKey(id)) {
                pool.execute(() -> run(id));
                return;
            }
        } catch (RejectedExecutionException closed) {
            take(id).result.completeExceptionally(Refused.shuttingDown());
        }
        busy.remove(id);
    }

    private synchronized GatheredRequests<Q, R> take(String id) {
        return requireNonNull(gathering.remove(id));
    }

    private void run(String id) {
        GatheredRequests<Q, R> batch = take(id);
        try {
            if (System.nanoTime() - batch.openedNanos > MAX_WAIT_NANOS) {
                throw Refused.crowded(new Text(
                        "Too many requests are waiting for this tournament: try again",
                        "Bu turnuva için çok fazla istek bekliyor: yeniden deneyin"));
            }
            batch.result.complete(work.apply(id, batch.requests));
        } catch (Throwable failure) {
            batch.result.completeExceptionally(Refused.from(failure));
        } finally {
            next(id);
        }
    }
}
