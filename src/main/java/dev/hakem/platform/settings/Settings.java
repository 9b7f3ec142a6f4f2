package dev.hakem.platform.settings;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.StartupFailure;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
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
 * @param writers how many batches of commands may be under way at once, each on a connection of its own
 * @param levelStock how many hard levels are kept ready to deal; twice as many medium ones, and eight times as many easy
 */
@ConfigurationProperties(prefix = "hakem")
public record Settings(
        @DefaultValue(".hakem") String dataDir,
        @Nullable String pluginsDir,
        @Nullable String publicUrl,

        @DefaultValue("365d") @DurationUnit(ChronoUnit.SECONDS)
        Duration hstsMaxAge,

        @DurationUnit(ChronoUnit.DAYS) @Nullable Duration retention,
        @DefaultValue("2") int writers,
        @DefaultValue("32") int levelStock,
        @DefaultValue Admin admin,
        @DefaultValue Auth auth,
        @DefaultValue Cors cors,
        @DefaultValue Database database,
        @DefaultValue Limits limits,
        @DefaultValue Matchmaking matchmaking,
        @DefaultValue Rates rateLimits,
        @DefaultValue Relay relay,
        @DefaultValue Socket socket,
        @DefaultValue Webhooks webhooks) {

    public Settings {
        if (retention != null) {
            between("retention", retention, Duration.ofSeconds(1));
        }
        publicUrl = publicUrl == null || publicUrl.isBlank() ? null : WebAddress.base("hakem.public-url", publicUrl);
        between("hsts-max-age", hstsMaxAge, Duration.ZERO);
        between("writers", writers, 1, 64);
        between("level-stock", levelStock, 0, 10_000);
    }

    /** The built-in admin account. */
    public record Admin(@Nullable String password) {}

    /** Who may sign up, and which outside provider's tokens are accepted. */
    public record Auth(
            @DefaultValue("true") boolean signUp,
            @Nullable String jwksUri,
            @Nullable String issuer,
            @Nullable String audience,
            @Nullable String formerIssuer) {}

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

        public boolean isPooled() {
            return transactionPooling;
        }
    }

    /** Sizes and counts. */
    public record Limits(
            @DefaultValue("64KB") DataSize messageSize,
            @DefaultValue("2MB") DataSize levelFileSize,
            @DefaultValue("1000") int levelsPerFile,
            @DefaultValue("512KB") DataSize editorFileSize,
            @DefaultValue("512KB") DataSize tripSize,
            @DefaultValue("32") int jsonDepth,
            @DefaultValue("20") int openGames,
            @DefaultValue("20") int openTournaments,
            @DefaultValue("5000") int movesPerSeat,

            @DefaultValue("30m") @DurationUnit(ChronoUnit.SECONDS)
            Duration roomTtl,

            @DefaultValue("100") int subscriptions,
            @DefaultValue("1MB") DataSize outboxSize,
            @DefaultValue("10000") int queueSize,
            @DefaultValue("1MB") DataSize stateSize,

            @DefaultValue("1s") @DurationUnit(ChronoUnit.SECONDS)
            Duration ruleTime,

            @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
            Duration absence) {
        public Limits {
            positive("limits.message-size", messageSize.toBytes());
            positive("limits.level-file-size", levelFileSize.toBytes());
            positive("limits.levels-per-file", levelsPerFile);
            positive("limits.editor-file-size", editorFileSize.toBytes());
            positive("limits.trip-size", tripSize.toBytes());
            // What a request holds must still be readable inside the state that it is stored in.
            between("limits.json-depth", jsonDepth, 1, 256);
            positive("limits.open-games", openGames);
            positive("limits.open-tournaments", openTournaments);
            positive("limits.moves-per-seat", movesPerSeat);
            between("limits.room-ttl", roomTtl, SHORTEST);
            positive("limits.subscriptions", subscriptions);
            positive("limits.outbox-size", outboxSize.toBytes());
            between("limits.queue-size", queueSize, 1, 10_000_000);
            positive("limits.state-size", stateSize.toBytes());
            between("limits.rule-time", ruleTime, SHORTEST);
            between("limits.absence", absence, SHORTEST);
        }
    }

    /** How long a ticket lasts unattended, and how far apart in rating its opponent may be. */
    public record Matchmaking(
            @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
            Duration ticketTtl,

            @DefaultValue("100") int window,
            @DefaultValue("50") int windowPerSecond) {
        public Matchmaking {
            between("matchmaking.ticket-ttl", ticketTtl, Duration.ofSeconds(1));
            between("matchmaking.window", window, 0, Integer.MAX_VALUE);
            between("matchmaking.window-per-second", windowPerSecond, 0, Integer.MAX_VALUE);
        }
    }

    /** What one caller may do in a given time, on each node. */
    public record Rates(
            @DefaultValue("true") boolean enabled,
            @DefaultValue("30") int commandsPerSecond,
            @DefaultValue("100") int commandsBurst,
            @DefaultValue("60") int accountsPerMinute,
            @DefaultValue("200") int accountsBurst,
            @DefaultValue("10") int failedLoginsPerMinute,

            @DefaultValue("20s") @DurationUnit(ChronoUnit.SECONDS)
            Duration solverTimePerMinute,

            @DefaultValue("500000") int replayedEventsPerMinute,
            @DefaultValue("1000") int socketsPerAddress,
            @DefaultValue("10") int reportsPerHour,
            @DefaultValue("10") int renamesPerHour,
            @DefaultValue("500") int backEndCallsPerSecond) {
        public Rates {
            // A bucket can't refill faster than once a nanosecond.
            between("rate-limits.commands-per-second", commandsPerSecond, 1, 1_000_000_000);
            positive("rate-limits.commands-burst", commandsBurst);
            positive("rate-limits.accounts-per-minute", accountsPerMinute);
            positive("rate-limits.accounts-burst", accountsBurst);
            positive("rate-limits.failed-logins-per-minute", failedLoginsPerMinute);
            positive("rate-limits.solver-time-per-minute", solverTimePerMinute.toMillis());
            positive("rate-limits.replayed-events-per-minute", replayedEventsPerMinute);
            positive("rate-limits.sockets-per-address", socketsPerAddress);
            positive("rate-limits.reports-per-hour", reportsPerHour);
            positive("rate-limits.renames-per-hour", renamesPerHour);
            between("rate-limits.back-end-calls-per-second", backEndCallsPerSecond, 1, 1_000_000_000);
        }
    }

    /** How nodes tell each other of events. */
    public record Relay(@Nullable String redisUrl, @Nullable String postgresUrl) {}

    /** The socket's heartbeat. */
    public record Socket(
            @DefaultValue("20s") @DurationUnit(ChronoUnit.SECONDS)
            Duration pingInterval,

            @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
            Duration silenceLimit) {
        public Socket {
            between("socket.ping-interval", pingInterval, SHORTEST);
            between("socket.silence-limit", silenceLimit, pingInterval);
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

            @DefaultValue("10s") @DurationUnit(ChronoUnit.SECONDS)
            Duration timeout,

            @DefaultValue("60s") @DurationUnit(ChronoUnit.SECONDS)
            Duration turnAfter) {
        public Webhooks {
            between("webhooks.turn-after", turnAfter, Duration.ZERO);
            between("webhooks.timeout", timeout, SHORTEST);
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
    private static final Duration SHORTEST = Duration.ofMillis(100);

    /** Its nanoseconds still fit a {@code long}. */
    private static final Duration LONGEST = Duration.ofDays(100_000);

    private static void positive(String name, long value) {
        between(name, value, 1, Integer.MAX_VALUE);
    }

    private static void between(String name, long value, long least, long most) {
        if (value < least || value > most) {
            throw new StartupFailure(
                    "hakem." + name + " is " + value + ".", "Set it from " + least + " to " + most + ".");
        }
    }

    private static void between(String name, Duration value, Duration least) {
        if (value.compareTo(least) < 0 || value.compareTo(LONGEST) > 0) {
            throw new StartupFailure(
                    "hakem." + name + " is too short or too long.",
                    "Set it from " + least.toMillis() + "ms to " + LONGEST.toDays() + "d, with a unit, as in 30s.");
        }
    }
}
