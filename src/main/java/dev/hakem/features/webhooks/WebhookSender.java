package dev.hakem.features.webhooks;

import static java.util.Objects.requireNonNull;

import dev.hakem.features.webhooks.Outbox.Attempt;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.posts.Poster;
import dev.hakem.platform.posts.PostsUnderWay;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.TimedPool;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.stream.Collectors;
import org.apache.hc.client5.http.SystemDefaultDnsResolver;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;
import org.springframework.stereotype.Component;

/**
 * Posts what is due in the outbox. It holds no database connection and no thread while a receiver takes its time. A
 * body needs its game's type, so each type's are written in a line of their own, and a busy one holds up no other.
 */
@Component
class WebhookSender extends BackgroundJob implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebhookSender.class);
    private static final Duration LEASE_BEYOND_TIMEOUT = Duration.ofSeconds(5);

    private final @Nullable Receiver receiver;
    private final Outbox outbox;
    private final WebhookBodies bodyWriter;
    private final PostsUnderWay<Attempt> underWay = new PostsUnderWay<>(this::nudge);
    private final Map<Attempt, CompletableFuture<Optional<String>>> bodies = new LinkedHashMap<>();
    private final TimedPool writers = new TimedPool(
            "webhook-bodies",
            new TimedPool.Limits(
                    16, 0, Duration.ofMinutes(2), LEASE_BEYOND_TIMEOUT, Poster.AT_ONCE, 4096, Long.MAX_VALUE));
    private boolean failing;

    WebhookSender(Settings settings, Outbox outbox, WebhookBodies bodyWriter) {
        super("webhooks", Duration.ofMillis(250));
        this.receiver = settings.webhooks().hasReceiver()
                ? new Receiver(settings.webhooks(), SystemDefaultDnsResolver.INSTANCE)
                : null;
        this.outbox = outbox;
        this.bodyWriter = bodyWriter;
    }

    @Override
    public boolean isAutoStartup() {
        return receiver != null;
    }

    @Override
    @SuppressWarnings("FutureReturnValueIgnored")
    protected synchronized void round() {
        Receiver to = requireNonNull(receiver);
        recordOutcomes();
        postWritten(to);
        int room = underWay.room();
        if (room == 0) {
            return;
        }
        Set<String> busyTypes = bodies.keySet().stream().map(Attempt::gameType).collect(Collectors.toSet());
        for (Attempt attempt : outbox.take(room, to.timeout().plus(LEASE_BEYOND_TIMEOUT), busyTypes)) {
            CompletableFuture<Optional<String>> body =
                    writers.submit(attempt.gameType(), 0, false, () -> bodyWriter.of(attempt));
            bodies.put(attempt, body);
            body.whenComplete((written, failure) -> nudge());
        }
    }

    private void postWritten(Receiver to) {
        for (Attempt attempt : List.copyOf(bodies.keySet())) {
            if (underWay.room() > 0 && requireNonNull(bodies.get(attempt)).isDone()) {
                try {
                    requireNonNull(bodies.remove(attempt))
                            .join()
                            .ifPresent(body -> underWay.add(attempt, to.post(attempt.id(), body)));
                } catch (CompletionException unwritten) {
                    outbox.failed(attempt, new Poster.Failure(whyUnwritten(attempt, unwritten)));
                }
            }
        }
    }

    private static String whyUnwritten(Attempt attempt, CompletionException failure) {
        return failure.getCause() instanceof RejectedExecutionException
                ? "The game's type is busy"
                : Refused.from(failure, attempt.subjectId()).refusal().message().english();
    }

    @Override
    public void stop() {
        super.stop();
        synchronized (this) {
            underWay.finish(this::recordOutcomes);
        }
    }

    @Override
    public void close() {
        writers.close();
        if (receiver != null) {
            receiver.close();
        }
    }

    private void recordOutcomes() {
        Map<Attempt, Optional<Poster.Failure>> answered = underWay.answered();
        List<Attempt> delivered = new ArrayList<>();
        answered.forEach((attempt, outcome) -> {
            outcome.ifPresentOrElse(error -> outbox.failed(attempt, error), () -> delivered.add(attempt));
            logChange(attempt, outcome);
        });
        outbox.delivered(delivered);
        answered.keySet().forEach(underWay::remove);
    }

    /** A dead receiver is one line in the log, not one for each attempt. */
    private void logChange(Attempt attempt, Optional<Poster.Failure> outcome) {
        if (failing != outcome.isPresent()) {
            failing = !failing;
            MDC.put("gameId", attempt.subjectId());
            outcome.ifPresentOrElse(
                    error -> LOG.warn("A webhook failed and will be retried: {}", error.error()),
                    () -> LOG.info("Webhooks are being delivered again"));
            MDC.remove("gameId");
        }
    }
}
