package dev.hakem.engine.types;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.lifecycle.play.RuleRunner.Purpose;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.Heap;
import dev.hakem.platform.limits.RequestThreads;
import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.Overran;
import dev.hakem.platform.threads.TimedPool;
import dev.hakem.platform.threads.WriteCoalescer;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the code of one jar's or package's type on threads of its own, so that whatever it does, it holds up nothing else. */
final class PluginRunner implements RuleRunner, AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PluginRunner.class);
    private static final Duration MAX_WAIT = Duration.ofSeconds(3);

    /** Anyone can ask for a view, so one that overran is not tried again for this long. */
    private static final Duration COOL_DOWN = Duration.ofSeconds(10);

    /** Of the web server's threads. */
    private static final int MAX_WAITING_THREADS = 64;

    private record Key(String gameId, Purpose purpose) {}

    private final String type;
    private final Duration ruleTime;
    private final TimedPool pool;
    private final ThreadLocal<Boolean> working = ThreadLocal.withInitial(() -> false);
    private final Semaphore waitingThreads = new Semaphore(MAX_WAITING_THREADS);

    /** By game: completes when the views that have been asked for so far are passed on. */
    private final Map<String, CompletableFuture<Boolean>> showing = new ConcurrentHashMap<>();

    private final Cache<Key, Refused> coolingDown = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(COOL_DOWN)
            .build();

    /** {@code taskTime} is when a thread is given up: later than {@code ruleTime} where a worker holds each call to that. */
    PluginRunner(String type, Duration ruleTime, Duration taskTime) {
        this.type = type;
        this.ruleTime = ruleTime;
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors());
        pool = new TimedPool(
                "rules-" + type, new TimedPool.Limits(threads, 32, taskTime, MAX_WAIT, 256, 4096, Heap.QUEUE));
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public <T> CompletableFuture<T> submit(Call call, Supplier<T> work) {
        Key key = new Key(call.gameId(), call.purpose());
        CompletableFuture<T> result = new CompletableFuture<>();
        CompletableFuture<Boolean> told = new CompletableFuture<>();
        if (call.purpose() == Purpose.VIEW) {
            showing.merge(call.gameId(), told, (earlier, last) -> earlier.thenCompose(any -> last));
        }
        pool.submit(key, call.bytes(), call.ahead(), () -> unlessCoolingDown(key, work))
                // A mover's frame and its answer then leave in one write.
                .whenComplete((value, failure) -> WriteCoalescer.around(() -> {
                    try {
                        if (failure == null) {
                            result.complete(value);
                        } else {
                            result.completeExceptionally(explain(key, failure));
                        }
                    } finally {
                        told.complete(true);
                        showing.computeIfPresent(call.gameId(), (id, all) -> all.isDone() ? null : all);
                    }
                }));
        return result;
    }

    @Override
    public <T> T await(Call call, Supplier<T> work) {
        if (working.get()) {
            return work.get();
        }
        if (!waitingThreads.tryAcquire()) {
            throw GameTypes.busy(type);
        }
        try {
            CompletableFuture<T> result = submit(call, work);
            RequestThreads.stepAsideUnlessSoon(result);
            return result.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException own ? own : e;
        } finally {
            waitingThreads.release();
        }
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    public void afterViews(String gameId, Runnable next) {
        showing.getOrDefault(gameId, CompletableFuture.completedFuture(true)).thenRun(next);
    }

    @Override
    public boolean isDirect() {
        return false;
    }

    int lostThreads() {
        return pool.lostThreads();
    }

    @Override
    public void close() {
        pool.close();
    }

    private <T> T unlessCoolingDown(Key key, Supplier<T> work) {
        Refused earlier = coolingDown.getIfPresent(key);
        if (earlier != null) {
            throw earlier;
        }
        working.set(true);
        try {
            return work.get();
        } finally {
            working.set(false);
        }
    }

    private Throwable explain(Key key, Throwable failure) {
        if (failure instanceof RejectedExecutionException) {
            return GameTypes.busy(type);
        }
        if (Refused.isPassing(failure)) {
            return Refused.from(failure);
        }
        NoAnswer.Cause why =
                failure instanceof NoAnswer none ? none.why() : failure instanceof Overran ? NoAnswer.Cause.TIME : null;
        if (why == null) {
            return failure;
        }
        boolean late = why == NoAnswer.Cause.TIME;
        String errorId = Ids.id();
        LOG.error(
                "The game type {} {} in game {}, over a {}: error {}",
                type,
                late ? "ran past hakem.limits.rule-time" : "ran out of memory or crashed",
                key.gameId(),
                Words.of(key.purpose()),
                errorId,
                failure);
        Text what = late
                ? Text.of(
                        "took over %d ms (hakem.limits.rule-time)",
                        "%d ms sınırını aştı (hakem.limits.rule-time)", ruleTime.toMillis())
                : new Text("ran out of memory or crashed", "belleği tüketti ya da çöktü");
        Refused refused = new Refused(Refusal.of(
                        500,
                        "internal_error",
                        "The rules of %s %s; the server's log has the details under %s",
                        "%s kuralları %s; ayrıntılar günlükte %s altında",
                        type,
                        what,
                        errorId)
                .with("errorId", errorId));
        if (key.purpose() == Purpose.VIEW || key.purpose() == Purpose.REPLAY) {
            coolingDown.put(key, refused);
        }
        return refused;
    }
}
