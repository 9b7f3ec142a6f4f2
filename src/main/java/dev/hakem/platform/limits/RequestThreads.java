package dev.hakem.platform.limits;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/**
 * Shares the web server's threads between routes. A route has fewer places than the pool has connections, so a crowd on
 * one leaves threads and connections to the others. The rest of the crowd waits in line, with no thread.
 */
@Component
public class RequestThreads {
    /** Clients commonly give up after ten seconds, and must have been answered by then. */
    public static final Duration LONGEST_WAIT = Duration.ofSeconds(4);

    // With one place for every route, these two fit in server.tomcat.threads.max.
    private static final int SHARED = 64;
    private static final int ASIDE = 128;

    private static final long SOON_MILLIS = 50;
    private static final ThreadLocal<@Nullable Place> CURRENT = new ThreadLocal<>();

    /** A request in line. It is called once, on another request's thread, and must not keep that. */
    public interface Waiter {
        /** The place must be {@link Place#use used}. */
        void admit(Place place);

        void giveUp();
    }

    private record InLine(Waiter waiter, long sinceNanos) {}

    private static final class Route {
        final Queue<InLine> line = new ArrayDeque<>();
        int running;
    }

    private final Map<String, Route> routes = new HashMap<>();
    private final int perRoute;
    private int running;
    private int aside;

    RequestThreads(@Value("${spring.datasource.hikari.maximum-pool-size:10}") int connections) {
        perRoute = Math.max(2, connections * 4 / 5);
    }

    public int perRoute() {
        return perRoute;
    }

    /** A place now, or else null, and the waiter is in line. */
    public synchronized @Nullable Place enter(String name, Waiter waiter) {
        Route route = routes.computeIfAbsent(name, unused -> new Route());
        if (route.line.isEmpty() && hasRoom(route)) {
            return new Place(route);
        }
        route.line.add(new InLine(waiter, System.nanoTime()));
        return null;
    }

    /**
     * Comes before a wait for work that has a queue of its own, such as a plugin's. If that takes a while, the request
     * gives up its place, so that one slow game doesn't close a route to the others.
     */
    public static void stepAsideUnlessSoon(Future<?> work) {
        Place place = CURRENT.get();
        if (place == null) {
            return;
        }
        try {
            work.get(SOON_MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException slow) {
            place.stepAside();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } catch (ExecutionException | CancellationException failed) {
            // The caller's own wait meets it.
        }
    }

    /** The same, however short the wait. */
    public static void stepAside() {
        Place place = CURRENT.get();
        if (place != null) {
            place.stepAside();
        }
    }

    private boolean hasRoom(Route route) {
        return route.running == 0 || (route.running < perRoute && running < SHARED);
    }

    /** One request's right to a thread. */
    public final class Place {
        private final Route route;
        private boolean steppedAside;

        private Place(Route route) {
            this.route = route;
            route.running++;
            running++;
        }

        /** Does the work on this thread, and passes the place on. */
        public void use(Runnable work) {
            CURRENT.set(this);
            try {
                work.run();
            } finally {
                CURRENT.set(null);
                if (steppedAside) {
                    synchronized (RequestThreads.this) {
                        aside--;
                    }
                } else {
                    passOn();
                }
            }
        }

        private void stepAside() {
            synchronized (RequestThreads.this) {
                if (steppedAside || aside == ASIDE) {
                    return;
                }
                steppedAside = true;
                aside++;
            }
            passOn();
        }

        private void passOn() {
            List<Runnable> calls = new ArrayList<>(0);
            synchronized (RequestThreads.this) {
                route.running--;
                running--;
                while (!route.line.isEmpty() && hasRoom(route)) {
                    InLine next = requireNonNull(route.line.poll());
                    if (System.nanoTime() - next.sinceNanos > LONGEST_WAIT.toNanos()) {
                        calls.add(next.waiter::giveUp);
                    } else {
                        Place place = new Place(route);
                        calls.add(() -> next.waiter.admit(place));
                    }
                }
            }
            calls.forEach(Runnable::run);
        }
    }
}
