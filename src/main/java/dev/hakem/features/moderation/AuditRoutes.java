package dev.hakem.features.moderation;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.http.Page;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The audit log. */
@RestController
record AuditRoutes(AuditLog audit, GameQueries games, JdbcClient jdbc) {
    /** An entry with its target, where that is a player or a game that is still stored. */
    record ActionWithTarget(
            @JsonUnwrapped AuditLog.Action logged,
            @Nullable Occupant targetPlayer,
            @Nullable GameView targetGame) {}

    @GetMapping("/api/admin/audit")
    Page<ActionWithTarget> audit(
            Caller admin, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        Page<AuditLog.Action> page = audit.list(Page.Request.of(limit, cursor));
        List<String> targets = page.items().stream()
                .map(AuditLog.Action::target)
                .filter(Objects::nonNull)
                .toList();
        Map<String, Occupant> players = new HashMap<>();
        jdbc.sql("select id, name from players where id = any(?) and role <> 'key'")
                .param(targets.toArray(String[]::new))
                .query(Occupant.class)
                .list()
                .forEach(player -> players.put(player.id(), player));
        Map<String, GameView> summaries = RouteReplies.summariesById(games, targets, admin);
        return new Page<>(
                page.items().stream()
                        .map(action -> new ActionWithTarget(
                                action, players.get(action.target()), summaries.get(action.target())))
                        .toList(),
                page.next());
    }
}
