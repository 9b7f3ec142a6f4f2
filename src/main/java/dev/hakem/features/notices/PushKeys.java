package dev.hakem.features.notices;

import com.interaso.webpush.VapidKeys;
import com.interaso.webpush.WebPush;
import java.util.Base64;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The server's VAPID keys, which the first node to start makes. */
@Component
public class PushKeys {
    private final VapidKeys keys;

    PushKeys(JdbcClient jdbc) {
        keys = stored(jdbc).orElseGet(() -> {
            VapidKeys made = VapidKeys.generate();
            jdbc.sql("insert into push_keys (public_key, private_key) values (?, ?) on conflict do nothing")
                    .params(made.getX509PublicKey(), made.getPkcs8PrivateKey())
                    .update();
            return stored(jdbc).orElseThrow();
        });
    }

    /** What a browser takes as its {@code applicationServerKey}. */
    public String publicKey() {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(keys.getApplicationServerKey());
    }

    /** @param contact whom a push service may turn to about this server */
    WebPush signer(String contact) {
        return new WebPush(contact, keys);
    }

    private static Optional<VapidKeys> stored(JdbcClient jdbc) {
        return jdbc.sql("select public_key, private_key from push_keys where one")
                .query((row, number) -> VapidKeys.create(row.getString(1), row.getString(2)))
                .optional();
    }
}
