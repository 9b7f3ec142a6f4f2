package dev.hakem.features.monitoring;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.DistributionSummary;
import io.micrometer.core.instrument.Measurement;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import io.micrometer.core.instrument.distribution.ValueAtPercentile;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The main figures as JSON, for the admin page to plot. Prometheus reads the same meters. */
@RestController
class MetricsRoutes {
    /** The batch size is the mean since a reading that is between one and two of these old. */
    private static final Duration RECENT = Duration.ofSeconds(5);

    record Latency(double p50, double p99) {}

    record Figures(
            Instant at,
            GameCounts.ByStatus games,
            Map<String, Long> commands,
            long moves,
            Latency moveLatencyMs,
            double batchSize,
            long queueDepth,
            long sockets,
            long droppedReaders,
            double oldestFinishingSeconds,
            long webhookBacklog) {}

    private record BatchTotals(long count, double events, long nanos) {}

    private final MeterRegistry meters;
    private final GameCounts counts;
    private BatchTotals older = new BatchTotals(0, 0, System.nanoTime());
    private BatchTotals newer = older;

    MetricsRoutes(MeterRegistry meters, GameCounts counts) {
        this.meters = meters;
        this.counts = counts;
    }

    @GetMapping("/api/admin/metrics")
    Figures figures() {
        GameCounts.Count count = counts.count();
        Map<String, Long> commands = new TreeMap<>(Map.of("ok", 0L));
        meters.find("hakem.commands")
                .counters()
                .forEach(counter ->
                        commands.put(requireNonNull(counter.getId().getTag("outcome")), (long) counter.count()));
        Timer moves = meters.get("hakem.move.latency").timer();
        ValueAtPercentile[] percentiles = moves.takeSnapshot().percentileValues();
        return new Figures(
                Instant.now(),
                count.games(),
                commands,
                moves.count(),
                new Latency(millisAt(0.5, percentiles), millisAt(0.99, percentiles)),
                recentBatchSize(),
                value("hakem.queue.depth"),
                value("hakem.sockets"),
                value("hakem.dropped.readers"),
                count.oldestFinishingSeconds(),
                count.webhookBacklog());
    }

    private synchronized double recentBatchSize() {
        DistributionSummary sizes = meters.get("hakem.batch.size").summary();
        BatchTotals now = new BatchTotals(sizes.count(), sizes.totalAmount(), System.nanoTime());
        if (now.nanos - newer.nanos > RECENT.toNanos()) {
            older = newer;
            newer = now;
        }
        return now.count == older.count ? 0 : (now.events - older.events) / (now.count - older.count);
    }

    private long value(String name) {
        Measurement first = meters.get(name).meter().measure().iterator().next();
        return (long) first.getValue();
    }

    private static double millisAt(double percentile, ValueAtPercentile[] values) {
        return Arrays.stream(values)
                .filter(value -> value.percentile() == percentile)
                .mapToDouble(value -> value.value(TimeUnit.MILLISECONDS))
                .findFirst()
                .orElse(0);
    }
}
