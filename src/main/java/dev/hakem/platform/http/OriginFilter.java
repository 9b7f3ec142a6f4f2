package dev.hakem.platform.http;

import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.settings.Settings;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.util.List;
import org.apache.commons.lang3.Strings;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.core.Ordered;
import org.springframework.core.annotation.Order;
import org.springframework.http.HttpHeaders;
import org.springframework.http.server.ServerHttpResponse;
import org.springframework.stereotype.Component;
import org.springframework.web.cors.CorsConfiguration;
import org.springframework.web.cors.DefaultCorsProcessor;
import org.springframework.web.filter.CorsFilter;

/** Refuses pages from origins that are not allowed. It comes before every route, the socket's handshake included. */
@Component
@Order(OriginFilter.ORDER)
public class OriginFilter extends CorsFilter {
    /** After Spring's filters for forwarded headers, which say what the server's own origin is, and for timing. */
    public static final int ORDER = Ordered.HIGHEST_PRECEDENCE + 2;

    private static final Refusal NOT_ALLOWED = Refusal.forbidden(
            "This origin is not allowed (hakem.cors.origins)", "Bu kaynağa izin verilmiyor (hakem.cors.origins)");

    /** A board's sandbox has no origin that could be listed, and its files are public. */
    private static final CorsConfiguration ANYONE_READS = anyoneReads();

    private static final CorsConfiguration ANY_CALL = allowing(List.of(CorsConfiguration.ALL));

    @Autowired
    OriginFilter(Settings settings) {
        this(allowing(settings.cors().origins()));
    }

    private OriginFilter(CorsConfiguration allowed) {
        super(request -> isForABoard(request) ? ANYONE_READS : isOwn(request) ? ANY_CALL : allowed);
        DefaultCorsProcessor verdicts = new DefaultCorsProcessor() {
            @Override
            protected void rejectRequest(ServerHttpResponse response) {
                // The refusal is sent below, where the request's language is known.
            }
        };
        setCorsProcessor((configuration, request, response) -> {
            boolean accepted = verdicts.processRequest(configuration, request, response);
            if (!accepted) {
                ErrorReplies.send(NOT_ALLOWED, request, response);
            }
            return accepted;
        });
    }

    /** Firefox names the sandbox's origin, {@code null}, even when it loads the frame's own script and styles. */
    private static boolean isForABoard(HttpServletRequest request) {
        String path = request.getServletPath();
        return path.startsWith("/plugins/") || path.startsWith("/app/boards/plugin/frame.");
    }

    /** By {@code Host} alone, since proxies disagree on how to forward the scheme and the port, or don't. */
    private static boolean isOwn(HttpServletRequest request) {
        String origin = request.getHeader(HttpHeaders.ORIGIN);
        String host = request.getHeader(HttpHeaders.HOST);
        return origin != null
                && host != null
                && (origin.equalsIgnoreCase("https://" + Strings.CS.removeEnd(host, ":443"))
                        || origin.equalsIgnoreCase("http://" + Strings.CS.removeEnd(host, ":80")));
    }

    private static CorsConfiguration anyoneReads() {
        CorsConfiguration allowed = new CorsConfiguration();
        allowed.addAllowedOrigin(CorsConfiguration.ALL);
        allowed.setAllowedMethods(List.of("GET", "HEAD"));
        return allowed;
    }

    private static CorsConfiguration allowing(List<String> origins) {
        CorsConfiguration allowed = new CorsConfiguration();
        allowed.setAllowedOriginPatterns(origins);
        allowed.setAllowedMethods(List.of("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"));
        allowed.addAllowedHeader(CorsConfiguration.ALL);
        allowed.setExposedHeaders(
                List.of("Location", "Retry-After", "Idempotent-Replayed", "Content-Disposition", "ETag", "Read-Only"));
        allowed.setMaxAge(Duration.ofHours(1));
        return allowed;
    }
}
