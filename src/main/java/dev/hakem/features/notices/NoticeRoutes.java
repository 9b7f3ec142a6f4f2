package dev.hakem.features.notices;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.node.ObjectNode;

/** The caller's own inbox. */
@RestController
record NoticeRoutes(Inboxes inboxes, RateLimits rates) {
    record Read(@Nullable Long upTo, @Nullable String gameId) {}

    @GetMapping("/api/me/notices")
    Page<ObjectNode> list(Caller caller, @RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return inboxes.list(caller.id(), Page.Request.of(limit, cursor));
    }

    @PostMapping("/api/me/notices/read")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void read(Caller caller, @RequestBody Read body) {
        long upTo = InvalidInput.required("upTo", body.upTo());
        rates.command(caller.id());
        if (body.gameId() == null || Ids.plausible(body.gameId())) {
            inboxes.markRead(caller.id(), upTo, body.gameId());
        }
    }
}
