package dev.hakem.platform;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;

/**
 * Every {@code hakem.*} setting. A name that isn't here stops start-up, so that a slip can't pass unnoticed.
 *
 * @param retention how long finished games are kept; null for ever. A bare number is days, since Spring's milliseconds
 *     would delete them all
 * @param levelStock how many hard levels are kept ready to deal; twice as many medium ones, and eight times as many easy
 */
@ConfigurationProperties(prefix = "hakem", ignoreUnknownFields = false)
public record Settings(
        @DefaultValue(".hakem") String dataDir,
        @Nullable String pluginsDir,
        @DurationUnit(ChronoUnit.DAYS) @Nullable Duration retention,
        @DefaultValue("32") int levelStock,
        @DefaultValue Admin admin,
        @DefaultValue Auth auth,
        @DefaultValue Cors cors,
        @DefaultValue Limits limits,
        @DefaultValue Matchmaking matchmaking,
        @DefaultValue Rates rateLimits,
        @DefaultValue Relay relay,
        @DefaultValue Socket socket,
        @DefaultValue Webhooks webhooks) {

    /** The built-in admin account. */
    public record Admin(@Nullable String password) {}

    /** Who may sign up, and which outside provider's tokens are accepted. */
    public record Auth(
            @DefaultValue("true") boolean signUp,
            @Nullable String jwksUri,
            @Nullable String issuer,
            @Nullable String audience) {}

    /** The origins allowed besides the server's own. */
    public record Cors(@DefaultValue List<String> origins) {}

    /** Sizes and counts. */
    public record Limits(
            @DefaultValue("64KB") DataSize messageSize,
            @DefaultValue("2MB") DataSize levelFileSize,
            @DefaultValue("1000") int levelsPerFile,
            @DefaultValue("512KB") DataSize tripSize,
            @DefaultValue("32") int jsonDepth,
            @DefaultValue("20") int openGames,
            @DefaultValue("5000") int movesPerSeat,
            @DefaultValue("30m") Duration roomTtl,
            @DefaultValue("100") int subscriptions,
            @DefaultValue("1MB") DataSize outboxSize,
            @DefaultValue("10000") int queueSize) {}

    /** How long a ticket lasts unattended, and how far apart in rating its opponent may be. */
    public record Matchmaking(
            @DefaultValue("60s") Duration ticketTtl,
            @DefaultValue("100") int window,
            @DefaultValue("50") int windowPerSecond) {}

    /** What one caller may do in a given time, on each node. */
    public record Rates(
            @DefaultValue("true") boolean enabled,
            @DefaultValue("30") int commandsPerSecond,
            @DefaultValue("100") int commandsBurst,
            @DefaultValue("60") int accountsPerMinute,
            @DefaultValue("200") int accountsBurst,
            @DefaultValue("10") int failedLoginsPerMinute,
            @DefaultValue("20s") Duration solverTimePerMinute,
            @DefaultValue("1000") int socketsPerAddress) {}

    /** How nodes tell each other of events. */
    public record Relay(@Nullable String redisUrl) {}

    /** The socket's heartbeat. */
    public record Socket(
            @DefaultValue("20s") Duration pingInterval,
            @DefaultValue("60s") Duration silenceLimit) {}

    /** Where finished games are reported. */
    public record Webhooks(
            @Nullable String url,
            @Nullable String secret,
            @DefaultValue("10s") Duration timeout) {}
}
