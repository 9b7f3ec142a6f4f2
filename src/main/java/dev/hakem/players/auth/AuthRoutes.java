package dev.hakem.players.auth;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.RequestBodies;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.Names;
import dev.hakem.rules.InvalidInput;
import jakarta.servlet.http.HttpServletRequest;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

/** Signing up, in and out. */
@RestController
record AuthRoutes(SignIns signIns, AdminAccount admin, BlockedWords blocked, RateLimits limits, Settings settings) {
    record GuestRequest(@Nullable String name) {}

    record Credentials(@Nullable String name, @Nullable String password) {
        /** Spring logs a route's arguments when asked to. */
        @Override
        public String toString() {
            return "Credentials";
        }
    }

    record LogoutRequest(@Nullable Boolean everywhere) {}

    record PasswordChange(
            @Nullable String current, @Nullable String password) {
        @Override
        public String toString() {
            return "PasswordChange";
        }
    }

    @PostMapping("/api/auth/guest")
    @ResponseStatus(HttpStatus.CREATED)
    SignIn guest(@RequestBody GuestRequest body, HttpServletRequest request) {
        String name = body.name() == null ? null : Names.check(body.name());
        admitNewAccount(request);
        if (name != null) {
            blocked.current().refuse("name", name);
        }
        return signIns.guest(name);
    }

    @PostMapping("/api/auth/register")
    @ResponseStatus(HttpStatus.CREATED)
    SignIn register(@Nullable Caller caller, @RequestBody Credentials body, HttpServletRequest request) {
        String name = Names.check(InvalidInput.required("name", body.name()));
        String password = Passwords.check(body.password());
        admitNewAccount(request);
        blocked.current().refuse("name", name);
        return signIns.register(caller, name, password);
    }

    @PostMapping("/api/auth/login")
    SignIn login(@RequestBody Credentials body, HttpServletRequest request) {
        String name = Names.tidy(InvalidInput.required("name", body.name()));
        String password = InvalidInput.required("password", body.password());
        return limits.passwordAttempt(Names.key(name), request.getRemoteAddr(), () -> signIns.login(name, password));
    }

    @PostMapping("/api/auth/refresh")
    SignIn refresh(Caller caller, @RequestBody RequestBodies.Empty unused) {
        limits.command(caller.id());
        return signIns.refresh(caller);
    }

    @PostMapping("/api/auth/logout")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void logout(Caller caller, @RequestBody LogoutRequest body) {
        signIns.logout(caller, Boolean.TRUE.equals(body.everywhere()));
    }

    @PostMapping("/api/auth/password")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void password(Caller caller, @RequestBody PasswordChange body, HttpServletRequest request) {
        String current = InvalidInput.required("current", body.current());
        String password = Passwords.check(body.password());
        admin.refuseChangeOfConfigured(caller.player());
        // A stolen token must not be a faster way to guess the password.
        String name = Names.key(requireNonNullElse(caller.player().name(), ""));
        limits.passwordAttempt(name, request.getRemoteAddr(), () -> signIns.changePassword(caller, current, password));
    }

    @GetMapping("/api/me")
    Player me(Caller caller) {
        return caller.player();
    }

    private void admitNewAccount(HttpServletRequest request) {
        if (!settings.auth().signUp()) {
            throw Refused.forbidden("Sign-up is switched off on this server", "Bu sunucuda kayıt kapalı");
        }
        limits.newAccount(request.getRemoteAddr());
    }
}
