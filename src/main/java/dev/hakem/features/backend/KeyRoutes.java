package dev.hakem.features.backend;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Service keys, for admins. */
@RestController
record KeyRoutes(ServiceKeys keys, RateLimits rates) {
    private static final int MAX_NAME_LENGTH = 64;

    record KeyRequest(@Nullable String name) {}

    @PostMapping("/api/admin/keys")
    @ResponseStatus(HttpStatus.CREATED)
    ResponseEntity<ServiceKeys.NewKey> create(
            Caller admin, @RequestBody KeyRequest body, @RequestHeader(IdempotencyKeys.HEADER) @Nullable String key) {
        String name =
                UserText.line("name", InvalidInput.required("name", body.name()).strip(), MAX_NAME_LENGTH);
        Receipt receipt = IdempotencyKeys.fromHeader(key, "key", Json.object());
        rates.command(admin.id());
        ServiceKeys.Creation made = keys.create(admin, name, receipt);
        return RouteReplies.replayable(ResponseEntity.status(HttpStatus.CREATED), made.replayed())
                .body(made.key());
    }

    @GetMapping("/api/admin/keys")
    Page<ServiceKeys.KeyView> list(@RequestParam @Nullable String limit, @RequestParam @Nullable String cursor) {
        return keys.list(Page.Request.of(limit, cursor));
    }

    @DeleteMapping("/api/admin/keys/{id}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void revoke(Caller admin, @PathVariable String id) {
        keys.revoke(admin, id);
    }
}
