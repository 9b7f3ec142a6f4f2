package dev.hakem.features.webhooks;

import dev.hakem.platform.settings.Settings;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.codec.digest.HmacAlgorithms;
import org.apache.commons.codec.digest.HmacUtils;

/** Signs reports with the secret, and with the one before it while that is set. */
final class Signer {
    private final List<byte[]> keys;

    Signer(Settings.Webhooks settings) {
        keys = settings.keys();
    }

    /** The value of {@code webhook-signature}. */
    String sign(String id, String timestamp, String body) {
        String content = id + "." + timestamp + "." + body;
        return keys.stream()
                .map(key -> new HmacUtils(HmacAlgorithms.HMAC_SHA_256, key).hmac(content))
                .map(signature -> "v1," + Base64.getEncoder().encodeToString(signature))
                .collect(Collectors.joining(" "));
    }
}
