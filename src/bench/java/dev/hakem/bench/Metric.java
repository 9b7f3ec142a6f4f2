package dev.hakem.bench;

import java.util.Locale;

/** A column of the report. */
enum Metric {
    RATE("Moves/s", true),
    P50("p50 ms", false),
    P99("p99 ms", true),
    SLOWEST("Max ms", false),
    SERVER_CPU("Server µs/move", false),
    DATABASE_CPU("Database µs/move", false),
    GENERATOR_CPU("Generator µs/move", false),
    BATCH("Events/commit", false),
    BYTES("Bytes out/move", false),
    LOBBY("Lobby ms", true),
    HISTORY("History ms", true),
    LATENESS("Deadline to finished ms", true),
    READY("Seconds to ready", true),
    RESIDENT("Resident MiB", false),
    LIVE_HEAP("Live heap MiB", false),
    DATABASE_MEMORY("Database MiB", false),
    DROPPED("Sockets dropped", false);

    final String heading;
    final boolean withSpread;

    Metric(String heading, boolean withSpread) {
        this.heading = heading;
        this.withSpread = withSpread;
    }

    /** Three significant digits, or the whole number. */
    static String format(double value) {
        int decimals = value >= 100 || value == 0 ? 0 : value >= 10 ? 1 : 2;
        return String.format(Locale.ROOT, "%,." + decimals + "f", value);
    }
}
