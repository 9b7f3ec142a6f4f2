package dev.hakem.api;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.Settings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** What the server says about itself. */
@RestController
@Tag(name = "Server")
class ServerRoutes {
    static final String VERSION =
            requireNonNullElse(ServerRoutes.class.getPackage().getImplementationVersion(), "development");

    record ServerView(boolean signUp, boolean outsideAccounts, String version) {}

    private final Settings.Auth auth;

    ServerRoutes(Settings settings) {
        auth = settings.auth();
    }

    @GetMapping("/api/server")
    @Operation(summary = "The server's version, and the ways to sign in")
    ServerView server() {
        return new ServerView(auth.signUp(), auth.jwksUri() != null, VERSION);
    }
}
