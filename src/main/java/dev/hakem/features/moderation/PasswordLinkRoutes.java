package dev.hakem.features.moderation;

import dev.hakem.platform.http.RequestBodies;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Passwords;
import dev.hakem.players.auth.SignIn;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Giving out and using {@link PasswordLinks}. */
@RestController
record PasswordLinkRoutes(PasswordLinks links) {
    record Secret(@Nullable String token) {
        /** Spring logs a route's arguments when asked to. */
        @Override
        public String toString() {
            return "Secret";
        }
    }

    record Reset(@Nullable String token, @Nullable String password) {
        @Override
        public String toString() {
            return "Reset";
        }
    }

    @PostMapping("/api/admin/players/{id}/password-link")
    @ResponseStatus(HttpStatus.CREATED)
    PasswordLinks.Link issue(Caller admin, @PathVariable String id, @RequestBody RequestBodies.Empty unused) {
        return links.issue(admin, id);
    }

    @PostMapping("/api/auth/reset/check")
    Player check(@RequestBody Secret body) {
        return links.holder(InvalidInput.required("token", body.token()));
    }

    @PostMapping("/api/auth/reset")
    SignIn reset(@RequestBody Reset body) {
        return links.use(InvalidInput.required("token", body.token()), Passwords.check(body.password()));
    }
}
