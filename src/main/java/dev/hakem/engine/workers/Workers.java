package dev.hakem.engine.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.workers.v8.WorkerMain;
import dev.hakem.engine.workers.v8.WorkerWire;
import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.platform.refusal.NoAnswer.Cause;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.Threads;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.io.IOException;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Runs packages' rules in other processes, since some allocations make V8 end the one that it is in. Rules are pure, so
 * the calls that a worker's death cuts short are simply made again. A call is at fault only if it also kills a worker that
 * it has to itself.
 */
@Component
public class Workers implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Workers.class);
    private static final long WATCH_MILLIS = 50;
    private static final Duration IDLE = Duration.ofMinutes(10);

    private static final Duration WAIT_TO_BE_ALONE = Duration.ofSeconds(3);

    /** Each is one process. */
    private enum Lane {
        COMMON,
        /** Packages on trial, and those that have lately killed a worker, so that doing it again delays no others. */
        SUSPECTS,
        ALONE
    }

    /**
     * A package's rules.
     *
     * @param hash 64 characters that name this source and no other
     * @param source asked for only when a worker lacks it
     */
    public record Code(String hash, Supplier<byte[]> source, boolean onTrial) {}

    private final Duration callTime;
    private final WorkerLauncher launcher;
    private final Map<Lane, WorkerProcess> running = new ConcurrentHashMap<>();
    private final Semaphore alone = new Semaphore(1, true);
    private final Cache<String, Boolean> suspects =
            Caffeine.newBuilder().maximumSize(1000).expireAfterWrite(IDLE).build();
    private final Counter starts;
    private @Nullable ScheduledExecutorService watch;
    private boolean closed;

    Workers(Settings settings, MeterRegistry meters) {
        callTime = settings.limits().ruleTime();
        launcher = new WorkerLauncher(callTime);
        Gauge.builder(
                        "hakem.workers",
                        () -> running.values().stream()
                                .filter(WorkerProcess::isAlive)
                                .count())
                .description("Processes that run packages' rules")
                .register(meters);
        starts = Counter.builder("hakem.worker.starts")
                .description("Such processes that have been started")
                .register(meters);
    }

    /** The longest that {@link #call} can take once a worker has started, with its repeats. */
    public Duration longestCall() {
        return callTime.plusMillis(WorkerMain.LOAD_MILLIS).multipliedBy(3).plus(WAIT_TO_BE_ALONE);
    }

    /**
     * Waits for the rules' reply, which is JSON.
     *
     * @throws NoAnswer if they were stopped, or no worker can run them
     */
    public byte[] call(Code code, String request) {
        byte[] bytes = (code.hash + request).getBytes(UTF_8);
        try {
            for (int attempt = 0; attempt < 2; attempt++) {
                try {
                    return attempt(laneOf(code), code, bytes);
                } catch (WorkerProcess.Died died) {
                    if (died.suspect) {
                        break;
                    }
                }
            }
            return callAlone(code, bytes);
        } catch (InterruptedException e) {
            throw givenUp();
        }
    }

    /** Waits until a worker runs, so that its start doesn't count against a caller's own limit of time. */
    public void prepare(Code code) {
        try {
            workerOf(laneOf(code));
        } catch (InterruptedException e) {
            throw givenUp();
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        running.values().forEach(WorkerProcess::kill);
        stopWatching();
    }

    private byte[] callAlone(Code code, byte[] request) throws InterruptedException {
        if (!alone.tryAcquire(WAIT_TO_BE_ALONE.toMillis(), TimeUnit.MILLISECONDS)) {
            throw new NoAnswer(Cause.UNAVAILABLE, "their worker has crashed");
        }
        try {
            return attempt(Lane.ALONE, code, request);
        } catch (WorkerProcess.Died died) {
            suspects.put(code.hash, true);
            throw new NoAnswer(
                    Cause.CRASH,
                    "The call crashed V8, or took its process past " + WorkerMain.PROCESS_MEBIBYTES + " MiB");
        } finally {
            alone.release();
        }
    }

    private Lane laneOf(Code code) {
        return code.onTrial || suspects.getIfPresent(code.hash) != null ? Lane.SUSPECTS : Lane.COMMON;
    }

    private static NoAnswer givenUp() {
        Thread.currentThread().interrupt();
        return new NoAnswer(Cause.UNAVAILABLE, "the call was given up");
    }

    private byte[] attempt(Lane lane, Code code, byte[] request) throws WorkerProcess.Died, InterruptedException {
        WorkerProcess worker = workerOf(lane);
        WorkerWire.Packet reply = worker.call(code, request);
        if (reply.kind() == WorkerWire.Kind.REPLY) {
            return reply.bytes();
        }
        if (reply.kind() == WorkerWire.Kind.FAILED) {
            throw new NoAnswer(
                    Cause.CRASH,
                    StringUtils.abbreviate(StringUtils.normalizeSpace(new String(reply.bytes(), UTF_8)), 300));
        }
        if (!worker.isAlive()) {
            suspects.put(code.hash, true);
        }
        throw reply.kind() == WorkerWire.Kind.OVERRAN
                ? new NoAnswer(Cause.TIME, "The call took over " + callTime.toMillis() + " ms (hakem.limits.rule-time)")
                : new NoAnswer(
                        Cause.MEMORY,
                        "The call needed over " + WorkerMain.HEAP_MEBIBYTES + " MiB of heap, or gave over "
                                + (WorkerWire.MOST_BYTES >> 20) + " MiB of JSON");
    }

    private WorkerProcess workerOf(Lane lane) throws InterruptedException {
        WorkerProcess worker = running.get(lane);
        if (worker == null || !worker.isAlive()) {
            worker = start(lane);
        }
        if (!worker.awaitReady()) {
            throw new NoAnswer(Cause.UNAVAILABLE, "no worker starts, and the server's log says why");
        }
        return worker;
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private synchronized WorkerProcess start(Lane lane) {
        WorkerProcess worker = running.get(lane);
        if (worker != null && worker.isAlive()) {
            return worker;
        }
        String library = WorkerLauncher.library();
        if (closed || library == null) {
            throw new NoAnswer(
                    Cause.UNAVAILABLE,
                    closed
                            ? "the server is stopping"
                            : "this build of Hakem has no V8 for " + System.getProperty("os.name") + " on "
                                    + System.getProperty("os.arch") + ", so build it on that platform");
        }
        try {
            worker = launcher.start(library);
        } catch (IOException e) {
            LOG.error("A worker can't be started", e);
            throw new NoAnswer(Cause.UNAVAILABLE, "no worker starts, and the server's log says why");
        }
        running.put(lane, worker);
        starts.increment();
        if (watch == null) {
            watch = Executors.newSingleThreadScheduledExecutor(Threads.named("worker-watch"));
            watch.scheduleWithFixedDelay(
                    () -> Threads.vital(this::watch), WATCH_MILLIS, WATCH_MILLIS, TimeUnit.MILLISECONDS);
        }
        return worker;
    }

    private synchronized void watch() {
        for (WorkerProcess worker : running.values()) {
            worker.watch(WATCH_MILLIS);
            if (worker.hasIdledFor(IDLE)) {
                worker.kill();
            }
        }
        running.values().removeIf(worker -> !worker.isAlive() && worker.hasIdledFor(IDLE));
        if (running.isEmpty()) {
            stopWatching();
        }
    }

    private void stopWatching() {
        if (watch != null) {
            watch.shutdown();
            watch = null;
        }
        launcher.tidy();
    }
}
