package dev.hakem.features.play;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.live.frames.Frames;
import dev.hakem.live.presence.Audiences;
import dev.hakem.live.presence.PresenceWriter;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.rules.table.Chair;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.Authentication;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.servlet.HandlerInterceptor;
import org.springframework.web.servlet.HandlerMapping;
import org.springframework.web.servlet.config.annotation.InterceptorRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** Says who is at a game, and counts each signed-in request about one as being there. */
@RestController
record PresenceRoutes(GameQueries games, Audiences audiences, PresenceWriter presence, Settings settings)
        implements WebMvcConfigurer, HandlerInterceptor {
    /** @param absentAt when each seat that is away can be claimed against, if nothing changes */
    record PresenceView(List<Chair> online, int watchers, Map<Chair, Instant> absentAt) {}

    @GetMapping("/api/games/{id}/presence")
    @OpenToKeys
    PresenceView presence(@Nullable Caller caller, @PathVariable String id, @RequestParam @Nullable String invite) {
        Game game = games.visibleRow(id, Caller.actorOf(caller), invite).game();
        Frames.Presence now = audiences.of(game);
        Map<Chair, Instant> absentAt = new EnumMap<>(Chair.class);
        audiences
                .attendance(id)
                .absentAt(game, settings.limits().absence())
                .forEach((seat, at) -> absentAt.put(seat, Instant.ofEpochMilli(at)));
        now.online().forEach(absentAt::remove);
        return new PresenceView(now.online(), now.watchers(), absentAt);
    }

    @Override
    public void addInterceptors(InterceptorRegistry registry) {
        registry.addInterceptor(this).addPathPatterns("/api/games/*", "/api/games/*/*");
    }

    @Override
    public boolean preHandle(HttpServletRequest request, HttpServletResponse response, Object handler) {
        Authentication who = SecurityContextHolder.getContext().getAuthentication();
        if (who != null
                && who.getPrincipal() instanceof Caller caller
                && request.getAttribute(HandlerMapping.URI_TEMPLATE_VARIABLES_ATTRIBUTE) instanceof Map<?, ?> path
                && path.get("id") instanceof String gameId) {
            presence.asked(gameId, caller.id());
        }
        return true;
    }
}
