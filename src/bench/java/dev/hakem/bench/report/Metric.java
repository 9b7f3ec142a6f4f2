package dev.hakem.bench.report;

import java.util.Locale;

/** A column of the report. */
public enum Metric {
    RATE("Moves/s", true),
    GAMES("Games/s", true),
    P50("p50 ms", false),
    P99("p99 ms", true),
    SLOWEST("Max ms", false),
    OTHERS_P99("Other games' p99 ms", true),
    SERVER_CPU("Server µs/move", false),
    DATABASE_CPU("Database µs/move", true),
    GENERATOR_CPU("Generator µs/move", false),
    SERVER_PER_GAME("Server µs/game", false),
    DATABASE_PER_GAME("Database µs/game", false),
    GENERATOR_PER_GAME("Generator µs/game", false),
    BATCH("Events/commit", false),
    BYTES("Bytes out/move", false),
    STORED_BYTES("Bytes/event", false),
    UNRECLAIMED_BYTES("With the log's free space", false),
    PACKING("Seconds to pack", false),
    PAIRING("Slowest pairing ms", true),
    OPENING("Start to open ms", true),
    LOBBY("Lobby ms", true),
    HISTORY("History ms", true),
    CHAT("Chat ms", true),
    NOTICES("Notices ms", true),
    FRIENDS("Friends ms", true),
    BLOCKS("Blocks ms", true),
    SAVED_DATA("Saved data ms", true),
    WEEK("Weekly board ms", true),
    LATENESS("Deadline to finished ms", true),
    SAVE("Save to view ms", true),
    READY("Seconds to ready", true),
    RESIDENT("Resident MiB", false),
    WORKER("Worker MiB", false),
    LIVE_HEAP("Live heap MiB", false),
    DATABASE_MEMORY("Database MiB", false),
    DROPPED("Sockets dropped", false);

    public final String heading;
    final boolean withSpread;

    Metric(String heading, boolean withSpread) {
        this.heading = heading;
        this.withSpread = withSpread;
    }

    /** Three significant digits, or the whole number. */
    public static String format(double value) {
        int decimals = value >= 100 || value == 0 ? 0 : value >= 10 ? 1 : 2;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
