package dev.hakem.features.play;

import dev.hakem.platform.http.WaitingRequests;
import jakarta.servlet.AsyncContext;
import jakarta.servlet.DispatcherType;
import jakarta.servlet.Filter;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.ServletRequest;
import jakarta.servlet.ServletResponse;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.springframework.boot.web.servlet.DelegatingFilterProxyRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ServerHttpObservationFilter;

/**
 * Takes a move straight to {@link MoveRoute}, and holds no thread while it is stored. Spring Security's chain and
 * Spring MVC cost more than all the rest of a move, and a move needs only a token from them.
 */
@Component
record MoveFilter(MoveRoute route) implements Filter {
    private static final Pattern PATH = Pattern.compile("/api/games/([A-Za-z0-9]{1,32})/move");
    private static final String WAITING = PendingMove.class.getName();

    private record PendingMove(String gameId, CompletableFuture<MoveRoute.Answered> answer) {}

    /** By name, since filters are made before the database is ready. */
    @Bean
    static DelegatingFilterProxyRegistrationBean moveFilterRegistration() {
        DelegatingFilterProxyRegistrationBean registration = new DelegatingFilterProxyRegistrationBean("moveFilter");
        registration.setOrder(WaitingRequests.ORDER + 1);
        registration.setDispatcherTypes(DispatcherType.REQUEST, DispatcherType.ASYNC);
        return registration;
    }

    @Override
    public void doFilter(ServletRequest any, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) any;
        if (request.getAttribute(WAITING) instanceof PendingMove waiting) {
            MoveRoute.respond(waiting.gameId(), waiting.answer(), request, (HttpServletResponse) response);
            return;
        }
        Matcher path = PATH.matcher(
                request.getRequestURI().substring(request.getContextPath().length()));
        if (request.getMethod().equals("POST") && path.matches()) {
            move(path.group(1), request, (HttpServletResponse) response);
        } else {
            chain.doFilter(request, response);
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void move(String gameId, HttpServletRequest request, HttpServletResponse response) throws IOException {
        ServerHttpObservationFilter.findObservationContext(request)
                .ifPresent(timing -> timing.setPathPattern(MoveRoute.PATH));
        response.setHeader("X-Content-Type-Options", "nosniff");
        CompletableFuture<MoveRoute.Answered> answer = route.submit(gameId, request);
        if (answer.isDone()) {
            MoveRoute.respond(gameId, answer, request, response);
            return;
        }
        request.setAttribute(WAITING, new PendingMove(gameId, answer));
        AsyncContext later = request.startAsync();
        // The referee always answers.
        later.setTimeout(0);
        // A write from any other thread would race Tomcat's own handling of a client that has left.
        answer.whenComplete((reply, refusal) -> later.dispatch());
    }
}
