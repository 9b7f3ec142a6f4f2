package dev.hakem.platform.errors;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.refusal.NoAnswer;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.Ids;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ThreadLocalRandom;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Carries a refusal from where it arises to the edge, where it becomes the error reply. */
public final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1;
    private static final Logger LOG = LoggerFactory.getLogger(Refused.class);

    /** The detail that also becomes the {@code Retry-After} header, in seconds. */
    public static final String RETRY_AFTER = "retryAfter";

    private final transient Refusal refusal;

    public Refused(Refusal refusal) {
        super(refusal.code() + ": " + refusal.message().english(), null, false, false);
        this.refusal = refusal;
    }

    public Refusal refusal() {
        return refusal;
    }

    public static Refused notFound(String english, String turkish) {
        return new Refused(Refusal.of(404, "not_found", english, turkish));
    }

    public static Refused forbidden(String english, String turkish) {
        return new Refused(Refusal.forbidden(english, turkish));
    }

    public static Refused unauthenticated() {
        return new Refused(Refusal.of(
                401,
                "unauthenticated",
                "This needs a valid token: sign in, or get one from POST /api/auth/guest",
                "Geçerli bir oturum anahtarı gerekli: giriş yapın ya da POST /api/auth/guest ile alın"));
    }

    public static Refused banned() {
        return new Refused(Refusal.of(403, "banned", "This account is banned", "Bu hesap yasaklandı"));
    }

    public static Refused tooLarge(long bytes, String setting) {
        return new Refused(Refusal.of(
                413,
                "too_large",
                "The body is over the limit of %d bytes (%s)",
                "Gövde %d baytlık sınırı aşıyor (%s)",
                bytes,
                setting));
    }

    public static Refused rateLimited(Text why, long retryAfterSeconds) {
        return new Refused(new Refusal(429, "rate_limited", why, Map.of(RETRY_AFTER, retryAfterSeconds)));
    }

    /** For a request that met a crowd, and did nothing. The waits differ, so that the crowd doesn't return as one. */
    public static Refused crowded(Text why) {
        return rateLimited(why, ThreadLocalRandom.current().nextInt(1, 4));
    }

    public static Refused unavailable(Text why) {
        return new Refused(new Refusal(503, "unavailable", why, Map.of(RETRY_AFTER, 1)));
    }

    public static Refused shuttingDown() {
        return unavailable(
                new Text("The server is shutting down: connect again", "Sunucu kapanıyor: yeniden bağlanın"));
    }

    public static Refused databaseUnavailable() {
        return unavailable(new Text(
                "The database is unavailable. A command may or may not have been stored: retry with the same idempotency key",
                "Veritabanına ulaşılamıyor. Komut kaydedilmiş olabilir: aynı tekrar anahtarıyla yeniden deneyin"));
    }

    /** As {@link #from(Throwable)}, with the game's id on what is logged. */
    public static Refused from(Throwable failure, String gameId) {
        MDC.put("gameId", gameId);
        try {
            return from(failure);
        } finally {
            MDC.remove("gameId");
        }
    }

    /** What a future failed with. */
    public static Throwable unwrap(Throwable failure) {
        boolean wrapped = failure instanceof CompletionException || failure instanceof ExecutionException;
        return wrapped ? requireNonNullElse(failure.getCause(), failure) : failure;
    }

    /** 0 unless it says to try again. */
    public long retryAfterSeconds() {
        return refusal.details().get(RETRY_AFTER) instanceof Number seconds ? seconds.longValue() : 0;
    }

    /** Whether it only says to try again. */
    public static boolean isPassing(Throwable failure) {
        Throwable cause = unwrap(failure);
        return (cause instanceof Refused refused && refused.refusal.details().containsKey(RETRY_AFTER))
                || (cause instanceof NoAnswer none && none.why() == NoAnswer.Cause.UNAVAILABLE);
    }

    /** What to tell the caller about any failure. One that is the server's own fault is logged here, under an id. */
    public static Refused from(Throwable failure) {
        Throwable cause = unwrap(failure);
        if (cause instanceof Refused refused) {
            return refused;
        }
        if (cause instanceof InvalidInput invalid) {
            return new Refused(Refusal.of(invalid));
        }
        if (isPassing(cause)) {
            return unavailable(Text.of(
                    "The game's rules can't be run just now: %s",
                    "Oyunun kuralları şu an çalıştırılamıyor: %s", String.valueOf(cause.getMessage())));
        }
        PoolBusy busy = ExceptionUtils.throwableOfType(cause, PoolBusy.class);
        if (busy != null) {
            return crowded(Text.of(
                    "All %d of the server's connections to its database are in use (spring.datasource.hikari.maximum-pool-size): try again",
                    "Sunucunun %d veritabanı bağlantısının hepsi kullanımda (spring.datasource.hikari.maximum-pool-size): yeniden deneyin",
                    busy.connections()));
        }
        if (DatabaseTrouble.caused(cause)) {
            return databaseUnavailable();
        }
        String errorId = Ids.id();
        LOG.error("Internal error {}", errorId, cause);
        return new Refused(Refusal.of(
                        500,
                        "internal_error",
                        "The server failed; its log has the details under %s",
                        "Sunucu hata verdi; ayrıntılar günlükte %s altında",
                        errorId)
                .with("errorId", errorId));
    }
}
