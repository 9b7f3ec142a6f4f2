package dev.hakem.features.webhooks;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.platform.http.Page;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the receiver has not acknowledged. */
@RestController
record WebhookRoutes(JdbcClient jdbc) {
    record OwedReport(
            @JsonIgnore long seq,
            String id,
            String type,
            @Nullable String gameId,
            @Nullable String tournamentId,
            int attempts,
            @Nullable String lastError,
            Instant nextAttemptAt,
            Instant createdAt) {}

    /** Oldest first. */
    @GetMapping("/api/admin/webhooks")
    Page<OwedReport> undelivered(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, cursor);
        List<OwedReport> owed = jdbc.sql(
                        "select *, kind as type from webhook_outbox where seq > ? order by seq limit ?")
                .params(request.cursorOr(0), request.fetch())
                .query(OwedReport.class)
                .list();
        return request.page(owed, OwedReport::seq);
    }
}
