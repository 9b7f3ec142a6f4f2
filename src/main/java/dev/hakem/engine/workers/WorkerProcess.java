package dev.hakem.engine.workers;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.engine.workers.v8.WorkerMain;
import dev.hakem.engine.workers.v8.WorkerWire;
import dev.hakem.engine.workers.v8.WorkerWire.Kind;
import dev.hakem.platform.threads.Threads;
import java.io.BufferedReader;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One worker. A caller borrows a connection and waits on it, so a call costs no other thread of the server's. */
final class WorkerProcess {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
    private static final Duration START = Duration.ofSeconds(20);

    /** A worker stops a call that is late. One that V8 can't interrupt has this much longer, and then the worker is killed. */
    private static final long GRACE_MILLIS = 500;

    private static final int MOST_LINES = 20;

    /** Killing a worker takes time, so a call that was younger than this is most likely a bystander. */
    private static final long BYSTANDER_NANOS = TimeUnit.MILLISECONDS.toNanos(50);

    /** The worker has gone before it answered. */
    static final class Died extends Exception {
        private static final long serialVersionUID = 1;

        /** Whether this call is the likeliest cause. */
        final boolean suspect;

        Died(boolean suspect) {
            super(null, null, false, false);
            this.suspect = suspect;
        }
    }

    /** A call under way. Its time counts in the watch's rounds, so that a pause of the whole machine is not its fault. */
    private static final class Call {
        final long startNanos = System.nanoTime();
        final AtomicLong leftMillis = new AtomicLong();
        volatile boolean overdue;
    }

    private final Process process;
    private final Path socket;
    private final long callMillis;
    private final CompletableFuture<Boolean> ready = new CompletableFuture<>();
    private final Deque<WorkerWire> idle = new ConcurrentLinkedDeque<>();
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();
    private volatile long usedNanos = System.nanoTime();
    private volatile boolean killed;

    /** The call that had run the longest when the worker died. */
    private final AtomicReference<@Nullable Call> oldest = new AtomicReference<>();

    WorkerProcess(Process process, Path socket, Duration callTime) {
        this.process = process;
        this.socket = socket;
        callMillis = callTime.toMillis();
        Threads.named("worker-output").newThread(this::readOutput).start();
    }

    /** False if it has ended first. Its reason is then in the log. */
    boolean awaitReady() throws InterruptedException {
        try {
            return ready.get(START.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException | TimeoutException e) {
            kill();
            return false;
        }
    }

    WorkerWire.Packet call(Workers.Code code, byte[] request) throws Died, InterruptedException {
        WorkerWire wire = idle.pollFirst();
        Call call = new Call();
        boolean sound = false;
        try {
            wire = wire != null ? wire : new WorkerWire(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
            WorkerWire.Packet reply = exchange(wire, call, callMillis, Kind.CALL, request);
            if (reply.kind() == Kind.SOURCE) {
                byte[] source = code.source().get();
                reply = exchange(wire, call, callMillis + WorkerMain.LOAD_MILLIS, Kind.SOURCE, source);
            }
            sound = true;
            return reply;
        } catch (IOException e) {
            if (call.overdue) {
                return new WorkerWire.Packet(Kind.OVERRAN, new byte[0]);
            }
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            kill();
            throw new Died(call.equals(oldest.get()) && System.nanoTime() - call.startNanos > BYSTANDER_NANOS);
        } finally {
            usedNanos = System.nanoTime();
            if (sound && wire != null) {
                idle.addFirst(wire);
            } else {
                IOUtils.closeQuietly(wire);
            }
            if (killed) {
                closeIdle();
            }
        }
    }

    /** So many milliseconds have passed. */
    void watch(long millis) {
        for (Call call : calls) {
            call.overdue = call.leftMillis.addAndGet(-millis) < 0;
        }
        if (!killed && calls.stream().anyMatch(call -> call.overdue)) {
            LOG.warn("Worker {} has not stopped a call that is late, and is killed", process.pid());
            kill();
        }
    }

    boolean isAlive() {
        return !killed;
    }

    boolean hasIdledFor(Duration time) {
        return calls.isEmpty() && System.nanoTime() - usedNanos > time.toNanos();
    }

    void kill() {
        killed = true;
        // The process's own method closes its input, which it would take for the server's end.
        process.toHandle().destroyForcibly();
        closeIdle();
    }

    private WorkerWire.Packet exchange(WorkerWire wire, Call call, long millis, Kind kind, byte[] bytes)
            throws IOException {
        call.leftMillis.set(millis + GRACE_MILLIS);
        calls.add(call);
        try {
            wire.send(kind, bytes);
            return wire.receive();
        } catch (IOException e) {
            if (!Thread.currentThread().isInterrupted()) {
                oldest.compareAndSet(null, Collections.min(calls, Comparator.comparingLong(each -> each.startNanos)));
            }
            throw e;
        } finally {
            calls.remove(call);
        }
    }

    private void closeIdle() {
        for (WorkerWire wire = idle.poll(); wire != null; wire = idle.poll()) {
            IOUtils.closeQuietly(wire);
        }
    }

    /** Apart from its first word, a worker prints only why it is ending. */
    private void readOutput() {
        StringBuilder said = new StringBuilder();
        try (BufferedReader output = process.inputReader(UTF_8)) {
            int lines = 0;
            for (String line = output.readLine(); line != null; line = output.readLine()) {
                if (line.equals(WorkerMain.READY)) {
                    LOG.info("Worker {} has started", process.pid());
                    ready.complete(true);
                } else if (line.chars().anyMatch(Character::isLetter) && lines++ < MOST_LINES) {
                    said.append(' ').append(StringUtils.abbreviate(line.strip(), 200));
                }
            }
        } catch (IOException e) {
            said.append(' ').append(e);
        }
        if (!killed || !said.isEmpty()) {
            LOG.warn("Worker {} has ended.{}", process.pid(), said);
        }
        kill();
        ready.complete(false);
        socket.toFile().delete();
    }
}
