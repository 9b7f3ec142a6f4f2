package dev.hakem.webhooks;

import dev.hakem.platform.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the receiver has not acknowledged. */
@RestController
@Tag(name = "Admin")
class WebhookRoutes {
    private final Outbox outbox;

    WebhookRoutes(Outbox outbox) {
        this.outbox = outbox;
    }

    @GetMapping("/api/admin/webhooks")
    @Operation(summary = "Undelivered reports of finished games, oldest first")
    Page<Outbox.Report> undelivered(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return outbox.list(Page.Request.of(limit, cursor));
    }
}
