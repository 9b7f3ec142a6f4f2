package dev.hakem.features.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.settings.WebAddress;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.apache.hc.client5.http.DnsResolver;
import org.apache.hc.client5.http.async.methods.SimpleRequestBuilder;
import org.apache.hc.client5.http.async.methods.SimpleRequestProducer;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.TlsConfig;
import org.apache.hc.client5.http.impl.async.CloseableHttpAsyncClient;
import org.apache.hc.client5.http.impl.async.HttpAsyncClients;
import org.apache.hc.client5.http.impl.nio.PoolingAsyncClientConnectionManagerBuilder;
import org.apache.hc.client5.http.utils.DateUtils;
import org.apache.hc.core5.concurrent.FutureCallback;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.EntityDetails;
import org.apache.hc.core5.http.Header;
import org.apache.hc.core5.http.HttpException;
import org.apache.hc.core5.http.HttpResponse;
import org.apache.hc.core5.http.Message;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.http.nio.entity.DiscardingEntityConsumer;
import org.apache.hc.core5.http.nio.support.BasicResponseConsumer;
import org.apache.hc.core5.http.protocol.HttpContext;
import org.apache.hc.core5.http2.HttpVersionPolicy;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.reactor.IOReactorConfig;

/** The operator's endpoint, and how a report is posted to it. */
final class Receiver implements AutoCloseable {
    static final int AT_ONCE = 32;

    /** So that one slip of a receiver's can't put a report off for good. */
    static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(24);

    /** What went wrong, and how long the receiver asked to be left alone. */
    record Failure(String error, Duration retryAfter) {}

    private final URI address;
    private final Signer signer;
    private final Duration timeout;
    private final CloseableHttpAsyncClient http;

    Receiver(Settings.Webhooks settings, DnsResolver names) {
        address = WebAddress.of("hakem.webhooks.url", requireNonNull(settings.url()));
        signer = new Signer(settings);
        timeout = settings.timeout();
        http = HttpAsyncClients.custom()
                .setConnectionManager(PoolingAsyncClientConnectionManagerBuilder.create()
                        .setDnsResolver(names)
                        .setMaxConnTotal(AT_ONCE)
                        .setMaxConnPerRoute(AT_ONCE)
                        .setDefaultConnectionConfig(ConnectionConfig.custom()
                                .setConnectTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                                .build())
                        .setDefaultTlsConfig(TlsConfig.custom()
                                .setVersionPolicy(HttpVersionPolicy.FORCE_HTTP_1)
                                .build())
                        .build())
                .setHttp1Config(Http1Config.custom()
                        .setMaxHeaderCount(100)
                        .setMaxLineLength(16_384)
                        .build())
                .setIOReactorConfig(IOReactorConfig.custom().setIoThreadCount(1).build())
                .setUserAgent("Hakem")
                .useSystemProperties()
                .disableRedirectHandling()
                .disableAutomaticRetries()
                .disableCookieManagement()
                .disableContentCompression()
                .build();
        http.start();
    }

    Duration timeout() {
        return timeout;
    }

    /** Completes within the timeout, and is empty after a 2xx. */
    CompletableFuture<Optional<Failure>> post(String id, String body) {
        String timestamp = Long.toString(Instant.now().getEpochSecond());
        SimpleRequestProducer request = SimpleRequestProducer.create(SimpleRequestBuilder.post(address)
                .setHeader("webhook-id", id)
                .setHeader("webhook-timestamp", timestamp)
                .setHeader("webhook-signature", signer.sign(id, timestamp, body))
                .setBody(body.getBytes(UTF_8), ContentType.create("application/json"))
                .build());
        HeadersConsumer head = new HeadersConsumer();
        Future<?> exchange = http.execute(request, head, null);
        return head.response
                .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                .handle((response, failure) -> {
                    // The body is left unread, since it may have no end.
                    exchange.cancel(true);
                    return failure == null
                            ? verdict(response)
                            : Optional.of(new Failure(describe(failure), Duration.ZERO));
                });
    }

    @Override
    public void close() {
        http.close(CloseMode.GRACEFUL);
    }

    private static Optional<Failure> verdict(HttpResponse response) {
        int status = response.getCode();
        if (status / 100 == 2) {
            return Optional.empty();
        }
        Header asked = response.getFirstHeader("Retry-After");
        return Optional.of(new Failure(
                "HTTP " + status + (status / 100 == 3 ? " (redirects are not followed)" : ""),
                asked == null ? Duration.ZERO : retryAfter(asked.getValue().strip(), Instant.now())));
    }

    /** The header holds seconds or a date. Anything else asks for nothing. */
    static Duration retryAfter(String value, Instant now) {
        Duration asked = value.matches("[0-9]+")
                ? Duration.ofSeconds(NumberUtils.toLong(value, Long.MAX_VALUE))
                : Duration.between(now, requireNonNullElse(DateUtils.parseStandardDate(value), now));
        return ObjectUtils.max(Duration.ZERO, ObjectUtils.min(asked, LONGEST_RETRY_AFTER));
    }

    /** In Hakem's own words, since an exception's may quote whatever the receiver sent. */
    private String describe(Throwable failure) {
        if (failure instanceof TimeoutException) {
            return "No answer within " + timeout.toMillis() + " ms";
        }
        if (failure instanceof UnknownHostException) {
            return "The host's name is unknown";
        }
        return failure instanceof ConnectException
                ? "Can't connect"
                : "The exchange failed (" + failure.getClass().getSimpleName() + ")";
    }

    /** Gives a response as soon as its headers are in. */
    private static final class HeadersConsumer extends BasicResponseConsumer<Void> {
        final CompletableFuture<HttpResponse> response = new CompletableFuture<>();

        HeadersConsumer() {
            super(new DiscardingEntityConsumer<>());
        }

        @Override
        public void consumeResponse(
                HttpResponse head,
                EntityDetails body,
                HttpContext context,
                FutureCallback<Message<HttpResponse, Void>> whole)
                throws HttpException, IOException {
            super.consumeResponse(head, body, context, whole);
            response.complete(head);
        }

        @Override
        public void failed(Exception cause) {
            response.completeExceptionally(cause);
            super.failed(cause);
        }
    }
}
