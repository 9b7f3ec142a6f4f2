package dev.hakem.platform.limits;

/** The parts of the heap that each user of memory may fill, in bytes as {@code Footprint} counts them. */
public final class Heap {
    /** For all the writers' caches together. */
    public static final long CACHES = share(6, 256);

    /** For all the large games that sockets watch. */
    public static final long FEEDS = share(12, 256);

    /** For all the commands that wait over HTTP. */
    public static final long REQUESTS = share(5, 1024);

    /** For all the HTTP connections that wait for their clients, or for a thread. */
    public static final long CONNECTIONS = share(5, 512);

    /** For all the large bodies that routes are at work on. */
    public static final long BODIES = share(12, 256);

    /** For each queue, and for the waypoints of replays. */
    public static final long QUEUE = share(24, 64);

    /** For each batch. */
    public static final long BATCH = share(32, 16);

    private Heap() {}

    private static long share(int divisor, long mostMebibytes) {
        return Math.min(Runtime.getRuntime().maxMemory() / divisor, mostMebibytes << 20);
    }
}
