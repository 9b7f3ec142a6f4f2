package dev.hakem.platform.settings;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.errors.StartupFailure;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.time.ZoneId;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/**
 * Every {@code hakem.*} setting. A name that isn't here stops start-up, so that a slip can't pass unnoticed. A bare
 * number is never Spring's milliseconds, which would expire every room or delete every game at once.
 *
 * @param retention how long finished games are kept; null for ever
 * @param games the types on offer, in order; empty for all
 * @param writers how many batches of commands may be under way at once, each on a connection of its own
 * @param levelStock how many hard levels are kept ready to deal; twice as many medium ones, and eight times as many easy
 */
@ConfigurationProperties(prefix = "hakem")
public record Settings(
        @DefaultValue(".hakem") String dataDir,
        @Nullable String pluginsDir,
        @Nullable String languagesDir,
        @Nullable String publicUrl,
        @Nullable ZoneId timeZone,

        @DefaultValue("365d") @DurationUnit(ChronoUnit.SECONDS) @DurationMax(days = LONGEST_DAYS) @DurationMin
        Duration hstsMaxAge,

        @DurationUnit(ChronoUnit.DAYS) @DurationMax(days = LONGEST_DAYS) @DurationMin(millis = 1000) @Nullable
        Duration retention,

        @DefaultValue("2") @Range(min = 1, max = 64) int writers,
        @DefaultValue("32") @Range(min = 0, max = 10_000) int levelStock,
        @DefaultValue("text") Chat chat,
        @DefaultValue List<String> games,
        @DefaultValue Brand brand,
        @DefaultValue Admin admin,
        @DefaultValue Auth auth,
        @DefaultValue Cors cors,
        @DefaultValue Database database,
        @DefaultValue @Valid Limits limits,
        @DefaultValue @Valid Matchmaking matchmaking,
        @DefaultValue Push push,
        @DefaultValue @Valid Rates rateLimits,
        @DefaultValue Relay relay,
        @DefaultValue @Valid Socket socket,
        @DefaultValue @Valid Webhooks webhooks) {
    /** What days, weeks and months follow. */
    public ZoneId zone() {
        return requireNonNullElse(timeZone, ZoneId.systemDefault());
    }

    public Settings {
        publicUrl = publicUrl == null || publicUrl.isBlank() ? null : WebAddress.base("hakem.public-url", publicUrl);
        games = games.stream()
                .map(id -> id.strip().toLowerCase(Locale.ROOT))
                .filter(id -> !id.isEmpty())
                .distinct()
                .toList();
    }

    /** Some are secrets, and a bean that is a record prints what it holds. */
    @Override
    public String toString() {
        return "Settings";
    }

    /** The built-in admin account. */
    public record Admin(@Nullable String password) {}

    /** Who may sign up, and which outside provider's tokens are accepted. */
    public record Auth(
            @DefaultValue("true") boolean signUp,
            @Nullable String jwksUri,
            @Nullable String issuer,
            @Nullable String audience,
            @Nullable String formerIssuer) {
        public Auth {
            jwksUri = jwksUri == null || jwksUri.isBlank() ? null : jwksUri;
        }
    }

    /** What may be said at a table. */
    public enum Chat {
        TEXT,
        EMOTES,
        OFF
    }

    /** The origins allowed besides the server's own. */
    public record Cors(@DefaultValue List<String> origins) {}

    /**
     * How the database is used.
     *
     * @param schema null for the first of the user's search path
     * @param transactionPooling whether a pooler may give each transaction another session
     */
    public record Database(
            @Nullable String schema,
            boolean transactionPooling,
            @DefaultValue("true") boolean backupBeforeMigrating) {
        public Database {
            schema = schema == null || schema.isBlank() ? null : schema;
            if (schema != null && !schema.matches("(?!pg_)[a-z_][a-z0-9_]{0,62}")) {
                throw new StartupFailure(
                        "hakem.database.schema is not a plain name.",
                        "Use up to 63 of a-z, 0-9 and _, beginning with neither a digit nor pg_.");
            }
        }
    }

    /**
     * Sizes and counts.
     *
     * @param jsonDepth has a maximum, since what a request holds must still be readable inside a stored state
     */
    public record Limits(
            @DefaultValue("64KB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize messageSize,

            @DefaultValue("2MB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize levelFileSize,

            @DefaultValue("8MB") @Range(min = 1, max = 256 << 20)
            DataSize packageSize,

            @DefaultValue("1000") @Min(1) int levelsPerFile,

            @DefaultValue("512KB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize editorFileSize,

            @DefaultValue("512KB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize tripSize,

            @DefaultValue("32") @Range(min = 1, max = 256) int jsonDepth,
            @DefaultValue("20") @Min(1) int openGames,
            @DefaultValue("20") @Min(1) int openTournaments,
            @DefaultValue("5000") @Min(1) int movesPerSeat,

            @DefaultValue("30m")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration roomTtl,

            @DefaultValue("100") @Min(1) int subscriptions,

            @DefaultValue("1MB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize outboxSize,

            @DefaultValue("10000") @Range(min = 1, max = 10_000_000)
            int queueSize,

            @DefaultValue("1MB") @Range(min = 1, max = Integer.MAX_VALUE)
            DataSize stateSize,

            @DefaultValue("1s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration ruleTime,

            @DefaultValue("60s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration absence) {
        /** The most bytes that any route takes. */
        public long largestBody() {
            return Collections.max(List.of(messageSize, levelFileSize, packageSize, editorFileSize, tripSize))
                    .toBytes();
        }
    }

    /** How long a ticket lasts unattended, and how far apart in rating its opponent may be. */
    public record Matchmaking(
            @DefaultValue("60s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 1000)
            Duration ticketTtl,

            @DefaultValue("100") @Min(0) int window,
            @DefaultValue("50") @Min(0) int windowPerSecond) {}

    /** What one caller may do in a given time, on each node. A bucket can't refill faster than once a nanosecond. */
    public record Rates(
            @DefaultValue("true") boolean enabled,

            @DefaultValue("30") @Range(min = 1, max = 1_000_000_000)
            int commandsPerSecond,

            @DefaultValue("100") @Min(1) int commandsBurst,
            @DefaultValue("60") @Min(1) int accountsPerMinute,
            @DefaultValue("200") @Min(1) int accountsBurst,
            @DefaultValue("10") @Min(1) int failedLoginsPerMinute,
            @DefaultValue("200") @Min(1) int invitationsPerHour,
            @DefaultValue("20") @Min(1) int chatPerMinute,

            @DefaultValue("20s") @DurationUnit(ChronoUnit.SECONDS) @DurationMin(millis = 1) @DurationMax(days = 24)
            Duration solverTimePerMinute,

            @DefaultValue("500000") @Min(1) int replayedEventsPerMinute,
            @DefaultValue("1000") @Min(1) int socketsPerAddress,
            @DefaultValue("10") @Min(1) int reportsPerHour,
            @DefaultValue("10") @Min(1) int renamesPerHour,

            @DefaultValue("500") @Range(min = 1, max = 1_000_000_000)
            int backEndCallsPerSecond) {}

    /**
     * Web Push.
     *
     * @param hosts the services that a subscription may name
     * @param contact null for the address that each browser knows this server by
     */
    public record Push(
            @DefaultValue({
                "fcm.googleapis.com",
                "*.push.services.mozilla.com",
                "*.push.apple.com",
                "*.notify.windows.com"
            })
            List<String> hosts,

            @Nullable String contact) {
        public Push {
            contact = contact == null || contact.isBlank() ? null : contact;
            if (contact != null && !contact.matches("(mailto:|https://)[!#-\\[\\]-~]+")) {
                throw new StartupFailure(
                        "hakem.push.contact is not an address.", "Write it as mailto:NAME@HOST or https://HOST.");
            }
        }
    }

    /** How nodes tell each other of events. */
    public record Relay(@Nullable String redisUrl, @Nullable String postgresUrl) {}

    /** The socket's heartbeat. */
    public record Socket(
            @DefaultValue("20s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration pingInterval,

            @DefaultValue("60s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration silenceLimit) {
        public Socket {
            if (silenceLimit.compareTo(pingInterval) < 0) {
                throw new StartupFailure(
                        "hakem.socket.silence-limit is too short.", "Set it to at least hakem.socket.ping-interval.");
            }
        }
    }

    /**
     * Where games are reported.
     *
     * @param previousSecret signs too, while receivers change over to {@code secret}
     * @param events empty for {@code game.finished} alone
     */
    public record Webhooks(
            @Nullable String url,
            @Nullable String secret,
            @Nullable String previousSecret,
            @DefaultValue List<String> events,

            @DefaultValue("10s")
            @DurationUnit(ChronoUnit.SECONDS)
            @DurationMax(days = LONGEST_DAYS)
            @DurationMin(millis = 100)
            Duration timeout,

            @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS) @DurationMax(days = LONGEST_DAYS) @DurationMin
            Duration turnAfter) {
        public Webhooks {
            events.forEach(WebhookKind::named);
            if (isAddress(url)) {
                WebAddress.of("hakem.webhooks.url", requireNonNull(url));
                WebhookSecret.keys(secret, previousSecret);
            }
        }

        public boolean hasReceiver() {
            return isAddress(url);
        }

        /** For every node. One that merely has no URL leaves its reports to the others. */
        public boolean isTurnedOff() {
            return NONE.equals(url);
        }

        public List<WebhookKind> kinds() {
            return events.isEmpty()
                    ? List.of(WebhookKind.GAME_FINISHED)
                    : events.stream().map(WebhookKind::named).toList();
        }

        /** What reports are signed with. */
        public List<byte[]> keys() {
            return WebhookSecret.keys(secret, previousSecret);
        }

        private static boolean isAddress(@Nullable String url) {
            return url != null && !url.isBlank() && !url.equals(NONE);
        }
    }

    private static final String NONE = "none";

    /** Its nanoseconds still fit a {@code long}. */
    static final long LONGEST_DAYS = 100_000;
}
