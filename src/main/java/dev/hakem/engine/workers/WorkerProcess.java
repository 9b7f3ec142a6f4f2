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
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.lang3.StringUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One worker. A caller borrows a connection and waits on it, so a call costs no other thread of the server's. */
final class WorkerProcess {
    private static final Logger LOG = LoggerFactory.getLogger(WorkerProcess.class);
    private static final Duration START = Duration.ofSeconds(20);

    /** A worker stops a call that is late. One that V8 can't interrupt has this much longer, and then the worker is killed. */
    private static final long GRACE_MILLIS = 500;

    private static final int MOST_LINES = 20;

    /** A call under way. Its time counts in the watch's rounds, so that a pause of the whole machine is not its fault. */
    private static final class Call {
        volatile long leftMillis;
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

    /** @throws IOException if the worker has gone, or this thread is interrupted */
    WorkerWire.Packet call(Workers.Code code, byte[] request) throws IOException {
        WorkerWire kept = idle.pollFirst();
        WorkerWire wire = kept != null ? kept : new WorkerWire(SocketChannel.open(UnixDomainSocketAddress.of(socket)));
        Call call = new Call();
        boolean sound = false;
        try {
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
            throw e;
        } finally {
            usedNanos = System.nanoTime();
            if (sound) {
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
            call.leftMillis = call.leftMillis - millis;
            call.overdue = call.leftMillis < 0;
        }
        if (calls.stream().anyMatch(call -> call.overdue)) {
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
        call.leftMillis = millis + GRACE_MILLIS;
        calls.add(call);
        try {
            wire.send(kind, bytes);
            return wire.receive();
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
