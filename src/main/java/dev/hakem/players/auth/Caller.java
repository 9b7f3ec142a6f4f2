package dev.hakem.players.auth;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.identity.Actor;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Instant;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The holder of a valid token. A route's {@code Caller} parameter makes the token required, unless it is
 * {@code @Nullable}; put it first, since the token is checked before the body.
 *
 * @param issuedBy the service key or admin that issued the token for an outside account
 */
public record Caller(
        Player player,
        String tokenHash,
        Instant expiresAt,
        @Nullable String issuedBy) {
    public String id() {
        return player.id();
    }

    /** A service key too, on the routes that {@link KeyAccess} lets it reach. */
    public boolean isAdmin() {
        return player.role() == Role.ADMIN || isKey();
    }

    public boolean isKey() {
        return player.role() == Role.KEY;
    }

    /** Whether a change to these accounts may have ended the token. */
    public boolean dependsOn(Set<String> accountIds) {
        return accountIds.contains(id()) || (issuedBy != null && accountIds.contains(issuedBy));
    }

    public Actor actor() {
        return new Actor(player.id(), player.name(), isAdmin());
    }

    public static @Nullable Actor actorOf(@Nullable Caller caller) {
        return caller == null ? null : caller.actor();
    }

    /** What rate limits count against, on a route that needs no token. */
    public static String idOrAddress(@Nullable Caller caller, HttpServletRequest request) {
        return caller == null ? request.getRemoteAddr() : caller.id();
    }

    /** Whether a list's {@code ?player} asks for the caller's own. */
    public static boolean meansMe(@Nullable String player) {
        return player != null && Words.fold(player).equals("me");
    }

    /** The id that a list's {@code ?player} stands for. */
    public static @Nullable String resolve(@Nullable String player, @Nullable Caller caller) {
        return meansMe(player)
                ? Optional.ofNullable(caller)
                        .orElseThrow(Refused::unauthenticated)
                        .id()
                : player;
    }
}
