package dev.hakem.platform.http;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.springframework.beans.factory.BeanFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.http.server.PathContainer;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;
import org.springframework.web.servlet.mvc.method.annotation.RequestMappingHandlerMapping;
import org.springframework.web.util.pattern.PathPattern;
import org.springframework.web.util.pattern.PathPatternParser;

/** Says which route a request is for, before Spring has seen it. That only picks its line, and grants nothing. */
@Component
public class RouteNames {
    private static final String OTHER = "other";

    /** What is served without a controller. */
    private static final List<String> PLAIN = List.of("/actuator/health/**", "/actuator/**", "/ws", "/app/**");

    private record Route(PathPattern pattern, String name) {}

    private final Supplier<Map<String, List<Route>>> byMethod;
    private final String contextPath;

    /** The web server is made before the controllers are. */
    RouteNames(BeanFactory beans, @Value("${server.servlet.context-path:}") String contextPath) {
        this.contextPath = StringUtils.stripEnd(contextPath.strip(), "/");
        byMethod = SingletonSupplier.of(
                () -> routes(beans.getBean("requestMappingHandlerMapping", RequestMappingHandlerMapping.class)));
    }

    /** Of a line such as {@code GET /api/me HTTP/1.1}. */
    public String of(String requestLine) {
        String[] words = StringUtils.split(requestLine, " ?", 3);
        if (words.length < 3 || !words[1].startsWith(contextPath)) {
            return OTHER;
        }
        try {
            PathContainer path = PathContainer.parsePath(words[1].substring(contextPath.length()));
            for (Route route : byMethod.get().getOrDefault(words[0].equals("HEAD") ? "GET" : words[0], List.of())) {
                if (route.pattern.matches(path)) {
                    return route.name;
                }
            }
            return OTHER;
        } catch (IllegalArgumentException badlyEscaped) {
            return OTHER;
        }
    }

    private static Map<String, List<Route>> routes(RequestMappingHandlerMapping controllers) {
        Map<String, List<Route>> all = new HashMap<>();
        PLAIN.forEach(path -> add(all, "GET", path));
        controllers
                .getHandlerMethods()
                .keySet()
                .forEach(mapping -> mapping.getMethodsCondition()
                        .getMethods()
                        .forEach(method -> mapping.getPatternValues().forEach(path -> add(all, method.name(), path))));
        all.values()
                .forEach(routes ->
                        routes.sort(Comparator.comparing(Route::pattern, PathPattern.SPECIFICITY_COMPARATOR)));
        return all;
    }

    private static void add(Map<String, List<Route>> all, String method, String path) {
        all.computeIfAbsent(method, unused -> new ArrayList<>())
                .add(new Route(PathPatternParser.defaultInstance.parse(path), method + " " + path));
    }
}
