package dev.hakem.platform.threads;

import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/** Named daemon threads, and pools whose queues have an end. */
public final class Threads {
    private Threads() {}

    public static ThreadFactory named(String name) {
        AtomicInteger count = new AtomicInteger();
        return task -> {
            int number = count.incrementAndGet();
            Thread thread = new Thread(task, number == 1 ? name : name + "-" + number);
            thread.setDaemon(true);
            return thread;
        };
    }

    /** A pool that throws {@link RejectedExecutionException} when its queue is full, and keeps no idle threads. */
    public static ThreadPoolExecutor pool(String name, int threads, int queueSize) {
        ThreadPoolExecutor pool = new ThreadPoolExecutor(
                threads, threads, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(queueSize), named(name));
        pool.allowCoreThreadTimeOut(true);
        return pool;
    }

    /** Runs work that the server can't do without: if it throws, the node has failed. */
    public static void vital(Runnable work) {
        try {
            work.run();
        } catch (Throwable failure) {
            Liveness.fail(failure);
        }
    }

    public static void join(Thread thread, Duration atMost) {
        try {
            thread.join(atMost.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** Lets a pool finish what it has. False if some of that is still under way after three seconds. */
    public static boolean drain(ExecutorService pool) {
        pool.shutdown();
        try {
            return pool.awaitTermination(3, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** How long a crowd's work may gather, after some that began at this {@link System#nanoTime}: four times as long, up to 50 ms. */
    public static Duration timeToGather(long beganNanos) {
        return Duration.ofNanos(Math.min(4 * (System.nanoTime() - beganNanos), 50_000_000));
    }
}
