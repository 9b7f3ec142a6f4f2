package dev.hakem.players.auth;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.ErrorReplies;
import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpHeaders;
import org.springframework.security.authentication.UsernamePasswordAuthenticationToken;
import org.springframework.security.core.GrantedAuthority;
import org.springframework.security.core.authority.SimpleGrantedAuthority;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.security.core.context.SecurityContextImpl;
import org.springframework.web.filter.OncePerRequestFilter;

/** Turns {@code Authorization: Bearer} into Spring Security's authentication. A bad token is refused on any route. */
final class BearerFilter extends OncePerRequestFilter {

    private static final List<GrantedAuthority> ADMIN = List.of(new SimpleGrantedAuthority("ROLE_ADMIN"));

    /** A client whose token has lapsed must still be able to get a new one. */
    private static final Set<String> IGNORING_TOKENS = Set.of("/api/auth/login", "/api/auth/guest");

    /** A browser sends these by itself, to a proxy that asked for a password, and the proxy passes them on. */
    private static final Pattern FOR_A_PROXY = Pattern.compile("(?i)(Basic|Digest|Negotiate|NTLM) ");

    private final Tokens tokens;
    private final KeyAccess keys;

    BearerFilter(Tokens tokens, KeyAccess keys) {
        this.keys = keys;
        this.tokens = tokens;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        String header = request.getHeader(HttpHeaders.AUTHORIZATION);
        if (header != null
                && !FOR_A_PROXY.matcher(header).lookingAt()
                && !IGNORING_TOKENS.contains(request.getServletPath())) {
            Caller caller;
            try {
                caller = tokens.checkHeader(header);
                keys.check(caller, request);
            } catch (RuntimeException failure) {
                ErrorReplies.send(Refused.from(failure).refusal(), request, response);
                return;
            }
            SecurityContextHolder.setContext(new SecurityContextImpl(UsernamePasswordAuthenticationToken.authenticated(
                    caller, null, caller.isAdmin() ? ADMIN : List.of())));
        }
        chain.doFilter(request, response);
    }
}
