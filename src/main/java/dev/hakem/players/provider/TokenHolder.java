package dev.hakem.players.provider;

import com.nimbusds.jwt.JWTClaimsSet;
import dev.hakem.players.names.Names;
import java.time.Instant;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Who a verified token says its holder is. What differs between providers ends here.
 *
 * @param name made to fit, and empty when the token has none that shows
 */
public record TokenHolder(
        String subject,
        String name,
        boolean anonymous,
        @Nullable Instant issuedAt,
        Instant expiresAt) {
    static TokenHolder of(JWTClaimsSet token) {
        Map<String, Object> claims = token.getClaims();
        boolean anonymous = Boolean.TRUE.equals(claims.get("is_anonymous"))
                || "anonymous".equals(nested(claims, "firebase", "sign_in_provider"));
        Instant issuedAt =
                token.getIssueTime() == null ? null : token.getIssueTime().toInstant();
        return new TokenHolder(
                token.getSubject(),
                name(claims),
                anonymous,
                issuedAt,
                token.getExpirationTime().toInstant());
    }

    private static String name(Map<String, Object> claims) {
        Stream<@Nullable Object> others = Stream.<@Nullable Object>concat(
                        Stream.of(claims.get("preferred_username")),
                        Stream.of("display_name", "name", "full_name", "preferred_username", "user_name", "username")
                                .map(key -> nested(claims, "user_metadata", key)))
                // These are often what the user signs in with, which may be an address with no dot.
                .filter(each -> !String.valueOf(each).contains("@"));
        return Stream.<@Nullable Object>concat(Stream.of(claims.get("name")), others)
                .map(each -> each instanceof String text && !Names.hasEmailAddress(text) ? Names.fit(text, "") : "")
                .filter(name -> !name.isEmpty())
                .findFirst()
                .orElse("");
    }

    private static @Nullable Object nested(Map<String, Object> claims, String claim, String key) {
        return claims.get(claim) instanceof Map<?, ?> inner ? inner.get(key) : null;
    }
}
