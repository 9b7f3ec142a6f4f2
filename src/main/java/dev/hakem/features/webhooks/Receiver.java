package dev.hakem.features.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.platform.posts.Poster;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.settings.WebAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.apache.hc.client5.http.DnsResolver;

/** The operator's endpoint, and how a report is posted to it. */
final class Receiver implements AutoCloseable {
    private final URI address;
    private final Signer signer;
    private final Duration timeout;
    private final Poster poster;

    Receiver(Settings.Webhooks settings, DnsResolver names) {
        address = WebAddress.of("hakem.webhooks.url", requireNonNull(settings.url()));
        signer = new Signer(settings);
        timeout = settings.timeout();
        poster = new Poster(timeout, names);
    }

    Duration timeout() {
        return timeout;
    }

    /** Completes within the timeout, and is empty after a 2xx. */
    CompletableFuture<Optional<Poster.Failure>> post(String id, String body) {
        String timestamp = Long.toString(Instant.now().getEpochSecond());
        Map<String, String> headers = Map.of(
                "Content-Type",
                "application/json",
                "webhook-id",
                id,
                "webhook-timestamp",
                timestamp,
                "webhook-signature",
                signer.sign(id, timestamp, body));
        return poster.post(address, headers, body.getBytes(UTF_8));
    }

    @Override
    public void close() {
        poster.close();
    }
}
