package dev.hakem.platform.threads;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds back a thread's socket writes until it has finished a piece of work, so that each socket gets one system call. */
public final class WriteCoalescer {
    private static final ThreadLocal<@Nullable List<Runnable>> HELD = new ThreadLocal<>();

    /** A socket has at most one write waiting, so the queue is as long as the crowds are many. */
    private static final ExecutorService CROWDS = Threads.pool("fan-out", 2, 10_000);

    private static final int WRITES_PER_TURN = 16;

    private WriteCoalescer() {}

    public static void around(Runnable work) {
        hold(work, writes -> writes.forEach(Runnable::run));
    }

    /** As {@link #around}, but another thread makes the calls, so that a crowd's thousand hold up nobody else's. */
    public static void elsewhere(Runnable work) {
        hold(work, writes -> {
            try {
                CROWDS.execute(() -> givingWay(writes));
            } catch (RejectedExecutionException full) {
                writes.forEach(Runnable::run);
            }
        });
    }

    /** Runs it at the end of this thread's {@link #around}, or now if there is none. It must not throw. */
    public static void write(Runnable write) {
        List<Runnable> held = HELD.get();
        if (held == null) {
            write.run();
        } else {
            held.add(write);
        }
    }

    /** With few cores, other games' threads would otherwise wait out this one's whole time slice. */
    @SuppressWarnings("ThreadPriorityCheck")
    private static void givingWay(List<Runnable> writes) {
        for (int i = 0; i < writes.size(); i += WRITES_PER_TURN) {
            writes.subList(i, Math.min(writes.size(), i + WRITES_PER_TURN)).forEach(Runnable::run);
            Thread.yield();
        }
    }

    private static void hold(Runnable work, Consumer<List<Runnable>> release) {
        List<Runnable> outer = HELD.get();
        List<Runnable> writes = new ArrayList<>();
        HELD.set(writes);
        try {
            work.run();
        } finally {
            HELD.set(outer);
            release.accept(writes);
        }
    }
}
