package dev.hakem.platform.posts;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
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

/** Posts to another server, which may be slow or hostile. It follows no redirect and reads no body. */
public final class Poster implements AutoCloseable {
    public static final int AT_ONCE = 32;

    /** So that one slip of a receiver's can't put a post off for good. */
    public static final Duration LONGEST_RETRY_AFTER = Duration.ofHours(24);

    private static final Duration FIRST_RETRY = Duration.ofSeconds(2);
    private static final Duration LONGEST_RETRY = Duration.ofMinutes(15);

    /**
     * What went wrong, and how long the receiver asked to be left alone.
     *
     * @param status 0 where there was no answer
     */
    public record Failure(int status, String error, Duration retryAfter) {
        public Failure(String error) {
            this(0, error, Duration.ZERO);
        }
    }

    private final Duration timeout;
    private final CloseableHttpAsyncClient http;

    public Poster(Duration timeout, DnsResolver names) {
        this.timeout = timeout;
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

    /** Doubles with each failure. */
    public static Duration backoff(int failures) {
        Duration doubled = FIRST_RETRY.multipliedBy(1L << Math.min(failures - 1, 20));
        return doubled.compareTo(LONGEST_RETRY) < 0 ? doubled : LONGEST_RETRY;
    }

    /** Completes within the timeout, and is empty after a 2xx. The headers must have a Content-Type. */
    public CompletableFuture<Optional<Failure>> post(URI address, Map<String, String> headers, byte[] body) {
        SimpleRequestBuilder builder =
                SimpleRequestBuilder.post(address).setBody(body, ContentType.parse(headers.get("Content-Type")));
        headers.forEach(builder::setHeader);
        SimpleRequestProducer request = SimpleRequestProducer.create(builder.build());
        HeadersConsumer head = new HeadersConsumer();
        Future<?> exchange = http.execute(request, head, null);
        return head.response
                .orTimeout(timeout.toMillis(), TimeUnit.MILLISECONDS)
                .handle((response, failure) -> {
                    // The body is left unread, since it may have no end.
                    exchange.cancel(true);
                    return failure == null ? verdict(response) : Optional.of(new Failure(describe(failure)));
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
                status,
                "HTTP " + status + (status / 100 == 3 ? " (redirects are not followed)" : ""),
                asked == null ? Duration.ZERO : retryAfter(asked.getValue().strip(), Instant.now())));
    }

    /** The header holds seconds or a date. Anything else asks for nothing. */
    public static Duration retryAfter(String value, Instant now) {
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
