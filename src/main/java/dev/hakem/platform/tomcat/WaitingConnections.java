package dev.hakem.platform.tomcat;

import dev.hakem.platform.limits.Heap;
import dev.hakem.platform.settings.Settings;
import io.micrometer.core.instrument.FunctionCounter;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.ReentrantLock;
import org.springframework.stereotype.Component;

/**
 * Caps the heap of HTTP connections that wait: for a request, for the rest of one, for a thread, or for their client to
 * read. To refuse newcomers at the cap would let slow clients shut everyone out, so those go that have held the most
 * for the longest.
 */
@Component
class WaitingConnections implements MeterBinder {
    /** A body up to this is part of what any request costs. */
    private static final int SMALL_BODY = 16 * 1024;

    private record Wait(long sinceNanos, long bytes) {}

    private record Candidate(HttpConnection connection, double cost) {}

    private final Map<HttpConnection, Wait> waiting = new ConcurrentHashMap<>();
    private final AtomicLong bytes = new AtomicLong();
    private final AtomicLong inService = new AtomicLong();
    private final AtomicLong turnedAway = new AtomicLong();
    private final ReentrantLock makingRoom = new ReentrantLock();
    private final long limit;
    private final long serviceLimit;

    WaitingConnections(Settings settings) {
        // Whatever a route may take must fit.
        long largest = 4 * settings.limits().largestBody();
        limit = Math.max(Heap.CONNECTIONS, 2 * largest);
        serviceLimit = Math.max(Heap.BODIES, largest);
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("hakem.waiting.connections", waiting::size)
                .description("HTTP connections that wait for their client or for a thread")
                .register(meters);
        FunctionCounter.builder("hakem.requests.turned.away", turnedAway, AtomicLong::get)
                .description("Requests that got a 429 before they reached their route")
                .register(meters);
    }

    /** Starts a connection's wait, or changes what it holds. It may be the one that is closed to make room. */
    void hold(HttpConnection connection, long held) {
        waiting.compute(connection, (key, before) -> {
            bytes.addAndGet(held - (before == null ? 0 : before.bytes));
            return new Wait(before == null ? System.nanoTime() : before.sinceNanos, held);
        });
        if (connection.isClosed()) {
            release(connection);
        }
        if (bytes.get() > limit) {
            makeRoom();
        }
    }

    void release(HttpConnection connection) {
        Wait ended = waiting.remove(connection);
        if (ended != null) {
            bytes.addAndGet(-ended.bytes);
        }
    }

    /** A request that has reached its route can't be closed to make room, so large ones have a limit of their own. */
    boolean startServing(int size) {
        if (size > SMALL_BODY && inService.addAndGet(size) > serviceLimit) {
            stopServing(size);
            return false;
        }
        return true;
    }

    void stopServing(int size) {
        if (size > SMALL_BODY) {
            inService.addAndGet(-size);
        }
    }

    void countTurnedAway() {
        turnedAway.incrementAndGet();
    }

    /** Frees a little more than it must, so that one sorting serves many newcomers. They wait, or they could outrun it. */
    private void makeRoom() {
        makingRoom.lock();
        try {
            if (bytes.get() <= limit) {
                return;
            }
            long now = System.nanoTime();
            List<Candidate> costliestFirst = waiting.entrySet().stream()
                    .map(each -> new Candidate(
                            each.getKey(), (double) each.getValue().bytes * (now - each.getValue().sinceNanos)))
                    .sorted(Comparator.comparingDouble(Candidate::cost).reversed())
                    .toList();
            for (Candidate next : costliestFirst) {
                if (bytes.get() <= limit - limit / 16) {
                    return;
                }
                next.connection.evict();
            }
        } finally {
            makingRoom.unlock();
        }
    }

    boolean has(HttpConnection connection) {
        return waiting.containsKey(connection);
    }
}
