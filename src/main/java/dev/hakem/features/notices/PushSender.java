package dev.hakem.features.notices;

import static java.util.Objects.requireNonNullElse;

import com.interaso.webpush.WebPush;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.posts.Poster;
import dev.hakem.platform.posts.PostsUnderWay;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.ObjectUtils;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Posts what is due to the browsers' push services. It holds no connection and no thread while one takes its time. */
@Component
class PushSender extends BackgroundJob implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(PushSender.class);
    private static final Duration TIMEOUT = Duration.ofSeconds(10);
    private static final Duration LEASE = TIMEOUT.plusSeconds(5);

    /** How long a service keeps a push for a phone that is off. */
    private static final int TTL_SECONDS = (int) Duration.ofDays(3).toSeconds();

    private final PushQueue queue;
    private final Inboxes inboxes;
    private final PushKeys keys;
    private final PushHosts hosts;
    private final @Nullable String contact;
    private final PostsUnderWay<PushQueue.Owed> underWay = new PostsUnderWay<>(this::nudge);

    /** Made for the first push, which most servers never send. */
    private @Nullable Poster poster;

    private boolean failing;

    PushSender(PushQueue queue, Inboxes inboxes, PushKeys keys, Settings settings) {
        super("web-push", Duration.ofMillis(500));
        this.queue = queue;
        this.inboxes = inboxes;
        this.keys = keys;
        hosts = new PushHosts(settings.push().hosts());
        contact = settings.push().contact();
    }

    @Override
    protected synchronized void round() {
        recordOutcomes();
        List<PushQueue.Owed> taken = queue.take(underWay.room(), LEASE);
        if (taken.isEmpty()) {
            return;
        }
        Map<Long, Notice> notices = inboxes
                .find(taken.stream().map(PushQueue.Owed::noticeId).toList())
                .stream()
                .collect(Collectors.toMap(Notice::id, Function.identity()));
        for (PushQueue.Owed push : taken) {
            Notice notice = notices.get(push.noticeId());
            if (notice == null || notice.isStale() || !hosts.allow(push.endpoint())) {
                queue.done(push);
                nudge();
            } else {
                post(push, notice);
            }
        }
    }

    private void post(PushQueue.Owed push, Notice notice) {
        if (poster == null) {
            poster = new Poster(TIMEOUT, SystemDefaultDnsResolver.INSTANCE);
        }
        WebPush signer = keys.signer(requireNonNullElse(contact, "https://" + push.site()));
        CompletableFuture<Optional<Poster.Failure>> outcome = poster.post(
                URI.create(push.endpoint()),
                signer.getHeaders(push.endpoint(), TTL_SECONDS, null, WebPush.Urgency.High),
                signer.getBody(Json.bytes(notice.view()), push.p256dh(), push.auth()));
        underWay.add(push, outcome);
    }

    private void recordOutcomes() {
        underWay.answered().forEach((push, outcome) -> {
            outcome.ifPresentOrElse(failure -> failed(push, failure), () -> {
                queue.done(push);
                failing = false;
            });
            underWay.remove(push);
        });
    }

    private void failed(PushQueue.Owed push, Poster.Failure failure) {
        int status = failure.status();
        if (status == 404 || status == 410) {
            queue.gone(push);
            return;
        }
        if (status == 0 || status == 429 || status >= 500) {
            queue.retry(push, ObjectUtils.max(Poster.backoff(push.failures() + 1), failure.retryAfter()));
        } else {
            queue.done(push);
        }
        if (!failing) {
            // The rest of the address is a secret of the browser's.
            LOG.warn("A push to {} failed: {}", URI.create(push.endpoint()).getHost(), failure.error());
        }
        failing = true;
    }

    @Override
    public void stop() {
        super.stop();
        synchronized (this) {
            underWay.finish(this::recordOutcomes);
        }
    }

    @Override
    public synchronized void close() {
        if (poster != null) {
            poster.close();
        }
    }
}
