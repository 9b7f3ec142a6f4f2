package dev.hakem.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.Text;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Token buckets per player and per address. Each node keeps its own. A limit that is hit throws {@link Refused}. */
@Component
public class RateLimits {
    /** Guests are free to make, but a whole venue may share an address. */
    private static final int REPORTERS_PER_ADDRESS = 10;

    private final boolean enabled;
    private final Limit commands;
    private final Limit accounts;
    private final Limit backEndCalls;
    private final Limit failedLogins;
    private final Limit reports;
    private final Limit reportsOfAddress;
    private final Limit renames;
    private final Limit invitations;
    private final Limit chat;
    private final Limit solverMillis;
    private final Limit replayedEvents;

    RateLimits(Settings settings) {
        Settings.Rates rates = settings.rateLimits();
        Duration minute = Duration.ofMinutes(1);
        enabled = rates.enabled();
        commands = new Limit(
                rates.commandsBurst(),
                rates.commandsPerSecond(),
                Duration.ofSeconds(1),
                Text.of(
                        "Too many commands: a player may send %d a second, in bursts of %d (hakem.rate-limits.commands-per-second)",
                        "Çok fazla komut: bir oyuncu saniyede %d, art arda %d komut gönderebilir (hakem.rate-limits.commands-per-second)",
                        rates.commandsPerSecond(),
                        rates.commandsBurst()));
        backEndCalls = new Limit(
                rates.backEndCallsPerSecond(),
                Duration.ofSeconds(1),
                Text.of(
                        "Too many calls: a key or an admin may issue %d tokens and games a second (hakem.rate-limits.back-end-calls-per-second)",
                        "Çok fazla çağrı: bir anahtar ya da yönetici saniyede %d oturum ve oyun açabilir (hakem.rate-limits.back-end-calls-per-second)",
                        rates.backEndCallsPerSecond()));
        accounts = new Limit(
                rates.accountsBurst(),
                rates.accountsPerMinute(),
                minute,
                Text.of(
                        "Too many new accounts: an address may make %d a minute (hakem.rate-limits.accounts-per-minute)",
                        "Çok fazla yeni hesap: bir adres dakikada %d hesap açabilir (hakem.rate-limits.accounts-per-minute)",
                        rates.accountsPerMinute()));
        failedLogins = new Limit(
                rates.failedLoginsPerMinute(),
                minute,
                Text.of(
                        "Too many failed logins: a name and address may fail %d times a minute (hakem.rate-limits.failed-logins-per-minute)",
                        "Çok fazla hatalı giriş: bir ad ve adres için dakikada %d deneme yapılabilir (hakem.rate-limits.failed-logins-per-minute)",
                        rates.failedLoginsPerMinute()));
        Duration hour = Duration.ofHours(1);
        long perAddress = (long) REPORTERS_PER_ADDRESS * rates.reportsPerHour();
        Text tooManyReports = Text.of(
                "Too many reports: a player may make %d an hour, and an address %d (hakem.rate-limits.reports-per-hour)",
                "Çok fazla şikâyet: bir oyuncu saatte %d, bir adres %d şikâyet gönderebilir (hakem.rate-limits.reports-per-hour)",
                rates.reportsPerHour(),
                perAddress);
        reports = new Limit(rates.reportsPerHour(), hour, tooManyReports);
        reportsOfAddress = new Limit(perAddress, hour, tooManyReports);
        renames = new Limit(
                rates.renamesPerHour(),
                hour,
                Text.of(
                        "Too many changes of name: a player may try %d an hour (hakem.rate-limits.renames-per-hour)",
                        "Çok fazla ad değişikliği: bir oyuncu saatte %d kez deneyebilir (hakem.rate-limits.renames-per-hour)",
                        rates.renamesPerHour()));
        invitations = new Limit(
                rates.invitationsPerHour(),
                hour,
                Text.of(
                        "Too many challenges and new friends: a player may have %d an hour (hakem.rate-limits.invitations-per-hour)",
                        "Çok fazla meydan okuma ve yeni arkadaş: bir oyuncu için saatte %d (hakem.rate-limits.invitations-per-hour)",
                        rates.invitationsPerHour()));
        chat = new Limit(
                rates.chatPerMinute(),
                minute,
                Text.of(
                        "Too many messages: a player may send %d a minute (hakem.rate-limits.chat-per-minute)",
                        "Çok fazla ileti: bir oyuncu dakikada %d ileti gönderebilir (hakem.rate-limits.chat-per-minute)",
                        rates.chatPerMinute()));
        replayedEvents = new Limit(
                rates.replayedEventsPerMinute(),
                minute,
                Text.of(
                        "Too many replays and exports: a caller may go through %d events a minute (hakem.rate-limits.replayed-events-per-minute)",
                        "Çok fazla tekrar ve dışa aktarma: her kullanıcı dakikada %d olay okuyabilir (hakem.rate-limits.replayed-events-per-minute)",
                        rates.replayedEventsPerMinute()));
        long millis = rates.solverTimePerMinute().toMillis();
        solverMillis = new Limit(
                millis,
                minute,
                Text.of(
                        "Too much solver work: a caller gets %d ms a minute (hakem.rate-limits.solver-time-per-minute)",
                        "Çok fazla çözücü işi: her kullanıcıya dakikada %d ms ayrılır (hakem.rate-limits.solver-time-per-minute)",
                        millis));
    }

    public void command(String playerId) {
        commands.take(playerId);
    }

    public void backEndCall(String callerId) {
        backEndCalls.take(callerId);
    }

    public void report(String playerId, String address) {
        reports.take(playerId);
        reportsOfAddress.take(address);
    }

    public void rename(String playerId) {
        renames.take(playerId);
    }

    public void invitation(String playerId) {
        invitations.take(playerId);
    }

    public void chat(String playerId) {
        chat.take(playerId);
    }

    public void newAccount(String address) {
        accounts.take(address);
    }

    /** Only a wrong password counts. One name and address's attempts take turns, so that parallel guesses count too. */
    public <T> T passwordAttempt(String name, String address, Supplier<T> attempt) {
        if (!enabled) {
            return attempt.get();
        }
        String key = address + " " + name;
        Bucket bucket = failedLogins.bucket(key);
        synchronized (bucket) {
            failedLogins.take(key);
            boolean wrong = false;
            try {
                return attempt.get();
            } catch (Refused refused) {
                wrong = refused.refusal().code().equals("invalid_credentials");
                throw refused;
            } finally {
                if (!wrong) {
                    bucket.addTokens(1);
                }
            }
        }
    }

    /** Before the work. A log that is longer than the whole budget takes all of it, and so can still be read. */
    public void replay(String caller, long events) {
        replayedEvents.take(caller, Math.max(1, Math.min(events, replayedEvents.burst)));
    }

    /** What a log's size adds to its cost is known only as it is read. */
    public void replayed(String caller, long events) {
        replayedEvents.owe(caller, events);
    }

    public void solverWork(String caller) {
        solverMillis.take(caller);
    }

    /** How long work takes is known only afterwards, so a caller may run into debt. */
    public void solverWorkTook(String caller, long millis) {
        solverMillis.owe(caller, millis);
    }

    private final class Limit {
        private final Cache<String, Bucket> buckets;
        private final long burst;
        private final long rate;
        private final Duration period;
        private final Text refusal;

        /** A whole period's worth may come at once. */
        Limit(long rate, Duration period, Text refusal) {
            this(rate, rate, period, refusal);
        }

        Limit(long burst, long rate, Duration period, Text refusal) {

            // A bucket that is forgotten starts full, so it must outlast its period.
            buckets = Caffeine.newBuilder()
                    .maximumSize(100_000)
                    .expireAfterAccess(period.plusMinutes(5))
                    .build();
            this.burst = burst;
            this.rate = rate;
            this.period = period;
            this.refusal = refusal;
        }

        Bucket bucket(String key) {
            return buckets.get(
                    key,
                    unused -> Bucket.builder()
                            .addLimit(limit -> limit.capacity(burst).refillGreedy(rate, period))
                            .build());
        }

        void owe(String key, long tokens) {
            if (enabled && tokens > 0) {
                bucket(key).consumeIgnoringRateLimits(tokens);
            }
        }

        void take(String key) {
            take(key, 1);
        }

        void take(String key, long tokens) {
            if (enabled) {
                ConsumptionProbe probe = bucket(key).tryConsumeAndReturnRemaining(tokens);
                if (!probe.isConsumed()) {
                    throw Refused.rateLimited(
                            refusal, TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1);
                }
            }
        }
    }
}
