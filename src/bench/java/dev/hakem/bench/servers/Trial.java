package dev.hakem.bench.servers;

import dev.hakem.bench.load.Load;
import dev.hakem.bench.load.Match;
import dev.hakem.bench.report.Metric;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/** One run of one server: fresh games, the load, and the check that what was counted was stored. */
public final class Trial {
    public static final Duration LEAD_IN = Duration.ofSeconds(1);

    /** CPU time so far, in microseconds, and the server's memory. */
    public record Reading(long server, long database, long generator, double residentMib) {
        public static Reading of(Processes processes, Server server) {
            List<Long> pids = server.programs().stream().flatMap(Program::pids).toList();
            return new Reading(
                    pids.stream().mapToLong(ProcessUsage::cpuMicros).sum(),
                    processes.postgres.cpuMicros(),
                    ProcessUsage.cpuMicros(ProcessHandle.current().pid()),
                    pids.stream().mapToDouble(ProcessUsage::residentMib).sum());
        }
    }

    private final Processes processes;
    private final Server server;
    private final Workload work;
    private final List<Reading> readings = new ArrayList<>();
    private @Nullable Program profiler;

    public Trial(Processes processes, Server server, Workload work) {
        this.processes = processes;
        this.server = server;
        this.work = work;
    }

    public static Map<Metric, Double> run(Processes processes, Server server, Workload work) throws IOException {
        processes.warm(server, work);
        Trial trial = new Trial(processes, server, work);
        List<Match> matches = server.open(work);
        try {
            // Games that end have no moves to spare for a lead-in.
            return trial.measure(
                    matches, work.script(0).ends() ? Duration.ZERO : LEAD_IN, work.seconds(processes.options), false);
        } finally {
            trial.end(matches);
        }
    }

    void warmUp(int seconds) throws IOException {
        List<Match> matches = server.open(work);
        try {
            Load.play(matches, work.games(), work.rate(), Duration.ZERO, Duration.ofSeconds(seconds), () -> {});
        } finally {
            end(matches);
        }
    }

    /** A dropped connection is a figure if {@code countDrops}, and otherwise a failure. */
    public Map<Metric, Double> measure(List<Match> matches, Duration leadIn, int seconds, boolean countDrops)
            throws IOException {
        processes.postgres.resetStatements();
        List<String> ids = matches.stream().map(Match::id).toList();
        long versionsBefore = server.stored(ids).map(Server.Stored::versions).orElse(0L);
        Load.Tally tally =
                Load.play(matches, work.games(), work.rate(), leadIn, Duration.ofSeconds(seconds), this::read);
        if (processes.options.statements) {
            processes.postgres.printStatements(server.database());
        }
        if (profiler != null) {
            System.out.print(profiler.output());
        }
        if (!tally.drops().isEmpty()) {
            String drops = tally.drops().size() + " connections were dropped: " + Set.copyOf(tally.drops());
            if (!countDrops) {
                throw new IllegalStateException(drops);
            }
            System.out.println(drops);
        }
        if (tally.moves() == 0) {
            throw new IllegalStateException("No move was delivered within the window");
        }
        Map<Metric, Double> figures = percentiles(tally.latencies());
        double moves = (double) tally.moves();
        Reading first = readings.get(0);
        Reading last = readings.get(1);
        figures.put(Metric.RATE, moves / tally.seconds());
        figures.put(Metric.SERVER_CPU, (last.server() - first.server()) / moves);
        figures.put(Metric.GENERATOR_CPU, (last.generator() - first.generator()) / moves);
        figures.put(Metric.RESIDENT, last.residentMib());
        server.programs()
                .get(0)
                .pids()
                .skip(1)
                .mapToDouble(ProcessUsage::residentMib)
                .max()
                .ifPresent(largest -> figures.put(Metric.WORKER, largest));
        figures.put(Metric.BYTES, tally.allBytes() / (double) tally.allMoves());
        if (countDrops) {
            figures.put(Metric.DROPPED, (double) tally.drops().size());
        }
        server.stored(ids).ifPresent(stored -> {
            long added = stored.versions() - versionsBefore;
            // A dropped socket misses moves that were stored all the same.
            requireStored(tally.allMoves(), tally.drops().isEmpty() ? added : Math.min(added, tally.allMoves()));
            figures.put(Metric.DATABASE_CPU, (last.database() - first.database()) / moves);
            figures.put(Metric.BATCH, added / (double) stored.commits());
        });
        return figures;
    }

    public static void requireStored(long counted, long stored) {
        if (counted != stored) {
            throw new IllegalStateException(counted + " events were counted, but " + stored + " are stored");
        }
    }

    public static Map<Metric, Double> percentiles(LongStream nanos) {
        long[] sorted = nanos.sorted().toArray();
        if (sorted.length == 0) {
            throw new IllegalStateException("Nothing was timed within the window");
        }
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        Map.of(Metric.P50, 0.5, Metric.P99, 0.99, Metric.SLOWEST, 1.0)
                .forEach((metric, share) ->
                        figures.put(metric, sorted[(int) Math.ceil(share * sorted.length) - 1] / 1e6));
        return figures;
    }

    public void end(List<Match> matches) throws IOException {
        for (Match match : matches) {
            match.hangUp();
        }
        server.end(matches);
        processes.postgres.tidy(server.database());
    }

    private void read() {
        readings.add(Reading.of(processes, server));
        if (readings.size() == 1) {
            profiler = processes.profile(server).orElse(null);
        }
    }
}
