package dev.hakem.players.auth;

import static org.springframework.security.web.servlet.util.matcher.PathPatternRequestMatcher.pathPattern;

import dev.hakem.platform.errors.Refused;
import jakarta.servlet.http.HttpServletRequest;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.beans.factory.annotation.Qualifier;
import org.springframework.http.HttpMethod;
import org.springframework.security.web.util.matcher.AndRequestMatcher;
import org.springframework.security.web.util.matcher.NegatedRequestMatcher;
import org.springframework.security.web.util.matcher.OrRequestMatcher;
import org.springframework.security.web.util.matcher.RequestMatcher;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.mvc.method.RequestMappingInfo;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;

/** Keeps a service key to the probes and the routes that are {@link OpenToKeys}. */
@Component
class KeyAccess {
    private static final RequestMatcher GUARDED = new AndRequestMatcher(
            new OrRequestMatcher(pathPattern("/api/**"), pathPattern("/actuator/**")),
            new NegatedRequestMatcher(pathPattern(HttpMethod.GET, "/actuator/health/**")));

    /** Filters are made before the routes are known. */
    private final Supplier<RequestMatcher> open;

    KeyAccess(@Qualifier("requestMappingHandlerMapping") ObjectProvider<RequestMappingHandlerMapping> routes) {
        open = SingletonSupplier.of(() ->
                new OrRequestMatcher(routes.getObject().getHandlerMethods().entrySet().stream()
                        .filter(route -> route.getValue().hasMethodAnnotation(OpenToKeys.class))
                        .flatMap(route -> matchers(route.getKey()))
                        .toList()));
    }

    void check(Caller caller, HttpServletRequest request) {
        if (caller.isKey() && GUARDED.matches(request) && !open.get().matches(request)) {
            throw Refused.forbidden(
                    "A service key can't do this: use a player's token, or an admin's",
                    "Servis anahtarı bunu yapamaz: bir oyuncunun ya da yöneticinin oturum anahtarını kullanın");
        }
    }

    private static Stream<RequestMatcher> matchers(RequestMappingInfo route) {
        return route.getMethodsCondition().getMethods().stream()
                .flatMap(method ->
                        route.getPatternValues().stream().map(path -> pathPattern(method.asHttpMethod(), path)));
    }
}
