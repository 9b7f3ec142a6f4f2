package dev.hakem.platform.http;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.limits.Heap;
import dev.hakem.rules.Text;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import jakarta.servlet.AsyncEvent;
import jakarta.servlet.AsyncListener;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import org.springframework.core.annotation.Order;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.OncePerRequestFilter;

/** Limits the commands that wait over HTTP. They hold no thread, so nothing else does, and each keeps Tomcat's buffers. */
@Component
@Order(WaitingRequests.ORDER)
public class WaitingRequests extends OncePerRequestFilter implements MeterBinder {
    /** After the origin's check, so that a page on another one can read the refusal. */
    public static final int ORDER = OriginFilter.ORDER + 1;

    private static final long BYTES_EACH = 80 * 1024;
    private static final long LIMIT = Heap.REQUESTS / BYTES_EACH;
    private static final Text FULL = Text.of(
            "%d requests are waiting, which is all that the server's heap has room for: try again",
            "%d istek bekliyor, sunucunun belleği daha fazlasını almıyor: yeniden deneyin", LIMIT);

    private final AtomicInteger waiting = new AtomicInteger();

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder("hakem.waiting.requests", waiting::get)
                .description("Commands over HTTP that wait for their answers")
                .register(meters);
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        if (waiting.get() >= LIMIT && isCommand(request)) {
            ErrorReplies.send(Refused.crowded(FULL).refusal(), request, response);
            return;
        }
        chain.doFilter(request, response);
        if (request.isAsyncStarted()) {
            request.getAsyncContext().addListener(new Place());
            waiting.incrementAndGet();
        }
    }

    private static boolean isCommand(HttpServletRequest request) {
        return request.getMethod().equals("POST") && request.getServletPath().startsWith("/api/games/");
    }

    private final class Place implements AsyncListener {
        private final AtomicBoolean taken = new AtomicBoolean(true);

        /** It follows a timeout or an error too, and comes twice if the client has left. */
        @Override
        public void onComplete(AsyncEvent event) {
            if (taken.getAndSet(false)) {
                waiting.decrementAndGet();
            }
        }

        @Override
        public void onTimeout(AsyncEvent event) {}

        @Override
        public void onError(AsyncEvent event) {}

        @Override
        public void onStartAsync(AsyncEvent event) {}
    }
}
