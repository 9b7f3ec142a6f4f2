package dev.hakem.platform.settings;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.StartupFailure;
import java.util.Base64;
import java.util.List;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;

/** Reads secrets as Standard Webhooks writes them. A secret is never shown. */
final class WebhookSecret {
    private static final String PREFIX = "whsec_";
    private static final int LEAST_BYTES = 24;
    private static final String ADVICE = "Make one with: echo whsec_$(openssl rand -base64 32)";

    private WebhookSecret() {}

    /** The previous one may be short, so that receivers can change over from it. */
    static List<byte[]> keys(@Nullable String secret, @Nullable String previous) {
        byte[] key = key("hakem.webhooks.secret", requireNonNullElse(secret, ""));
        if (key.length < LEAST_BYTES) {
            throw new StartupFailure(
                    "hakem.webhooks.secret is too short to be safe: it needs " + LEAST_BYTES + " bytes or more.",
                    ADVICE + ". Keep this one as hakem.webhooks.previous-secret until your receiver has the new one.");
        }
        return previous == null || previous.isBlank()
                ? List.of(key)
                : List.of(key, key("hakem.webhooks.previous-secret", previous));
    }

    private static byte[] key(String setting, String secret) {
        try {
            String encoded = secret.strip().startsWith(PREFIX) ? secret.strip().substring(PREFIX.length()) : "";
            return new SecretKeySpec(Base64.getDecoder().decode(encoded), "HmacSHA256").getEncoded();
        } catch (IllegalArgumentException emptyOrNotBase64) {
            throw new StartupFailure(setting + " is missing, or is not whsec_ followed by base64.", ADVICE);
        }
    }
}
