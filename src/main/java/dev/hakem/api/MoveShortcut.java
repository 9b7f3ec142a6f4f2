package dev.hakem.api;

import dev.hakem.json.Json;
import dev.hakem.platform.ErrorReplies;
import dev.hakem.platform.Origins;
import dev.hakem.platform.Refused;
import dev.hakem.platform.RequestBodies;
import dev.hakem.platform.Settings;
import dev.hakem.players.Caller;
import dev.hakem.players.Tokens;
import dev.hakem.referee.Keys;
import dev.hakem.referee.Reply;
import jakarta.servlet.AsyncContext;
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
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import org.springframework.web.filter.ServerHttpObservationFilter;

/**
 * Takes a move straight to {@link PlayRoutes}, and holds no thread while it is stored. Spring Security's chain and
 * Spring MVC cost more than all the rest of a move, and a move needs only a token from them.
 */
@Component
class MoveShortcut implements Filter {
    private static final Pattern PATH = Pattern.compile("/api/games/([A-Za-z0-9]{1,32})/move");

    private final PlayRoutes routes;
    private final Tokens tokens;
    private final Settings.Limits limits;

    MoveShortcut(PlayRoutes routes, Tokens tokens, Settings settings) {
        this.routes = routes;
        this.tokens = tokens;
        this.limits = settings.limits();
    }

    /** By name, since filters are made before the database is ready. */
    @Bean
    static DelegatingFilterProxyRegistrationBean moveShortcutRegistration() {
        DelegatingFilterProxyRegistrationBean registration = new DelegatingFilterProxyRegistrationBean("moveShortcut");
        registration.setOrder(Origins.ORDER + 1);
        return registration;
    }

    @Override
    public void doFilter(ServletRequest any, ServletResponse response, FilterChain chain)
            throws IOException, ServletException {
        HttpServletRequest request = (HttpServletRequest) any;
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
                .ifPresent(timing -> timing.setPathPattern(PlayRoutes.MOVE));
        response.setHeader("X-Content-Type-Options", "nosniff");
        Caller caller;
        CompletableFuture<Reply> answer;
        try {
            caller = tokens.checkHeader(request.getHeader(HttpHeaders.AUTHORIZATION));
            answer = routes.submitMove(
                    caller, gameId, RequestBodies.parse(request, limits), request.getHeader(Keys.HEADER));
        } catch (RuntimeException refused) {
            refuse(gameId, refused, request, response);
            return;
        }
        AsyncContext waiting = request.startAsync();
        // The referee always answers.
        waiting.setTimeout(0);
        // Writing may block, so the referee's thread only hands it to one of Tomcat's.
        answer.whenComplete((reply, refusal) -> waiting.start(() -> {
            try {
                try {
                    send(answer.join(), caller, response);
                } catch (RuntimeException | Error refused) {
                    refuse(gameId, refused, request, response);
                }
                waiting.complete();
            } catch (IOException | IllegalStateException clientLeft) {
                // Tomcat ends the request itself, and may be reusing its objects. The client will retry.
            }
        }));
    }

    private static void send(Reply reply, Caller caller, HttpServletResponse response) throws IOException {
        byte[] json = Json.bytes(PlayRoutes.MoveReply.of(reply, caller.actor()));
        if (reply.replayed()) {
            response.setHeader(Replies.REPLAYED, "true");
        }
        response.setContentType(MediaType.APPLICATION_JSON_VALUE);
        response.setContentLength(json.length);
        response.getOutputStream().write(json);
    }

    private static void refuse(
            String gameId, Throwable failure, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        ErrorReplies.send(Refused.from(failure, gameId).refusal(), request, response);
    }
}
