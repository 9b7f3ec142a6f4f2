package dev.hakem.features.webhooks;

import dev.hakem.platform.http.Page;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** What the receiver has not acknowledged. */
@RestController
record WebhookRoutes(Outbox outbox) {

    @GetMapping("/api/admin/webhooks")
    Page<Outbox.Report> undelivered(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return outbox.list(Page.Request.of(limit, cursor));
    }
}
