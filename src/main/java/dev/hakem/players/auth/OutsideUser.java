package dev.hakem.players.auth;

import dev.hakem.platform.text.UserText;
import dev.hakem.players.names.Names;
import dev.hakem.players.provider.IdentityProvider;
import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;

/** One of a studio's own users, as its back end names them. {@code name} counts only if the account is new. */
public record OutsideUser(String externalId, String name) {
    public static OutsideUser checked(@Nullable String externalId, @Nullable String name) {
        return new OutsideUser(
                UserText.line(
                        "externalId",
                        InvalidInput.required("externalId", externalId),
                        IdentityProvider.MAX_SUBJECT_LENGTH),
                name == null ? "" : Names.check(name));
    }
}
