package dev.hakem.engine.workers.v8;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.interop.V8Host;
import com.caoccao.javet.interop.options.V8RuntimeOptions;
import dev.hakem.engine.workers.v8.WorkerWire.Kind;
import java.io.File;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * A worker: it answers each of the server's connections on a thread of its own. It holds nothing but compiled rules, so
 * it may be killed at any time. It ends when its standard input does, which is when the server has gone.
 */
public final class WorkerMain {
    public static final String READY = "ready";
    public static final int HASH_LENGTH = 64;
    public static final int HEAP_MEBIBYTES = 128;
    public static final int PROCESS_MEBIBYTES = 768;

    /** For a module's top level, which may build tables. */
    public static final long LOAD_MILLIS = 2000;

    private static final int MOST_IDLE = 16;
    private static final long WATCH_MILLIS = 20;

    /** V8 counts on a megabyte of its own. */
    private static final long STACK_BYTES = 4 << 20;

    private static final Path MEMORY = Path.of("/proc/self/status");

    private final long callNanos;
    private final Set<Isolate> busy = ConcurrentHashMap.newKeySet();

    /** The last to be used comes first, since its code is the best optimised. */
    private final Deque<Isolate> idle = new ArrayDeque<>();

    private WorkerMain(long callMillis) {
        callNanos = TimeUnit.MILLISECONDS.toNanos(callMillis);
    }

    /** Takes the name of its socket in the working folder, and the milliseconds that a call may take. */
    @SuppressWarnings("SystemOut")
    public static void main(String[] args) throws IOException, JavetException {
        start("orphan", WorkerMain::awaitServersEnd);
        V8RuntimeOptions.V8_FLAGS
                // Modules are strict anyway, and libraries reach the global object by a function that is not.
                .setUseStrict(false)
                .setMaxOldSpaceSize(HEAP_MEBIBYTES)
                .setCustomFlags("--max-semi-space-size=4 --stack-trace-limit=30");
        V8Host.getV8Instance().createV8Runtime().close();
        WorkerMain worker = new WorkerMain(Long.parseLong(args[1]));
        start("watch", worker::watch);
        try (ServerSocketChannel door = ServerSocketChannel.open(StandardProtocolFamily.UNIX)) {
            door.bind(UnixDomainSocketAddress.of(args[0]), 1024);
            System.out.println(READY);
            while (door.isOpen()) {
                WorkerWire wire = new WorkerWire(door.accept());
                start("calls", () -> worker.serve(wire));
            }
        }
    }

    /** A server that was killed has left the folder behind, and V8's library in it is large. */
    private static boolean awaitServersEnd() throws IOException {
        System.in.readAllBytes();
        File folder = new File("").getAbsoluteFile();
        File[] files = folder.listFiles();
        for (File file : files == null ? new File[0] : files) {
            file.delete();
        }
        folder.delete();
        Runtime.getRuntime().halt(0);
        return true;
    }

    private boolean serve(WorkerWire wire) throws JavetException {
        try (wire) {
            while (true) {
                String call = new String(wire.receive().bytes(), UTF_8);
                answer(wire, call.substring(0, HASH_LENGTH), call.substring(HASH_LENGTH));
            }
        } catch (IOException closedByTheServer) {
            return true;
        }
    }

    private void answer(WorkerWire wire, String hash, String request) throws IOException, JavetException {
        Isolate isolate = takeIdle(hash);
        if (isolate == null) {
            wire.send(Kind.SOURCE, new byte[0]);
            String source = new String(wire.receive().bytes(), UTF_8);
            Isolate fresh = new Isolate(hash);
            WorkerWire.Packet fault = run(fresh, TimeUnit.MILLISECONDS.toNanos(LOAD_MILLIS), () -> fresh.load(source));
            if (fault.kind() != Kind.REPLY || fault.bytes().length > 0) {
                fresh.close();
                wire.send(fault.kind(), fault.bytes());
                return;
            }
            isolate = fresh;
        }
        Isolate loaded = isolate;
        WorkerWire.Packet reply = run(loaded, callNanos, () -> loaded.call(request));
        Isolate spent = reply.kind() == Kind.REPLY ? putIdle(loaded) : loaded;
        try {
            wire.send(reply.kind(), reply.bytes());
        } finally {
            if (spent != null) {
                spent.close();
            }
        }
    }

    private interface Work {
        @Nullable
        String run() throws JavetException;
    }

    private WorkerWire.Packet run(Isolate isolate, long nanos, Work work) {
        busy.add(isolate);
        isolate.begin(nanos);
        WorkerWire.Packet reply;
        try {
            reply = new WorkerWire.Packet(
                    Kind.REPLY, requireNonNullElse(work.run(), "").getBytes(UTF_8));
        } catch (JavetException e) {
            reply = new WorkerWire.Packet(
                    Kind.FAILED, String.valueOf(e.getMessage()).getBytes(UTF_8));
        }
        Kind stopped = isolate.end();
        busy.remove(isolate);
        return stopped == null && reply.bytes().length <= WorkerWire.MOST_BYTES
                ? reply
                : new WorkerWire.Packet(requireNonNullElse(stopped, Kind.OUT_OF_MEMORY), new byte[0]);
    }

    private synchronized @Nullable Isolate takeIdle(String hash) {
        for (var each = idle.iterator(); each.hasNext(); ) {
            Isolate isolate = each.next();
            if (isolate.hash.equals(hash)) {
                each.remove();
                return isolate;
            }
        }
        return null;
    }

    /** Returns the one that must make room, if any. */
    private synchronized @Nullable Isolate putIdle(Isolate isolate) {
        idle.addFirst(isolate);
        return idle.size() > MOST_IDLE ? idle.removeLast() : null;
    }

    /** Typed arrays lie outside V8's heap, so the process is measured too, where the system tells its size. */
    private boolean watch() throws IOException, InterruptedException {
        boolean measurable = Files.isReadable(MEMORY);
        while (true) {
            Thread.sleep(WATCH_MILLIS);
            busy.forEach(Isolate::stopIfOverdue);
            if (measurable && !busy.isEmpty() && residentKibibytes() > PROCESS_MEBIBYTES * 1024L) {
                throw new IllegalStateException("The worker holds over " + PROCESS_MEBIBYTES + " MiB");
            }
        }
    }

    private static long residentKibibytes() throws IOException {
        return Files.readAllLines(MEMORY).stream()
                .filter(line -> line.startsWith("VmRSS:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    /** Any failure ends the process, which the server then replaces. */
    @SuppressWarnings("SystemOut")
    private static void start(String name, Callable<?> work) {
        Runnable orHalt = () -> {
            try {
                work.call();
            } catch (Throwable failure) {
                System.out.println(failure);
                Runtime.getRuntime().halt(1);
            }
        };
        Thread thread = new Thread(null, orHalt, name, STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }
}
