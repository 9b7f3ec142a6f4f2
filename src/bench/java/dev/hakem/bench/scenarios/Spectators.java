package dev.hakem.bench.scenarios;

import static java.util.Objects.requireNonNull;

import dev.hakem.bench.load.Match;
import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Server;
import dev.hakem.bench.servers.Trial;
import dev.hakem.bench.servers.Workload;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** One game with a crowd, beside others that nobody watches; and those others alone. */
final class Spectators {
    private static final int WATCHED_MOVES_PER_SECOND = 20;

    private final Processes processes;
    private final Workload watched;
    private final Workload others;

    private Spectators(Processes processes, Workload work) {
        this.processes = processes;
        watched = work.withGames(1).watchedBy(processes.options.spectators).atRate(WATCHED_MOVES_PER_SECOND);
        others = work.atRate(work.games());
    }

    static Measurements run(Processes processes, Workload work) throws IOException {
        return new Spectators(processes, work).run();
    }

    private Measurements run() throws IOException {
        for (String server : List.of(Processes.HAKEM, Processes.IN_MEMORY)) {
            if (processes.races(server)) {
                processes.warm(processes.shared(server), others);
                processes.warm(processes.shared(server), watched);
            }
        }
        String alone = "Hakem, nobody watching";
        String title = "Move to the last of " + Scenario.count(watched.spectators()) + " spectators, beside "
                + Scenario.count(others.games()) + " games (" + watched.seconds(processes.options) + " s a run)";
        return new AlternatingRuns(processes)
                .enter(Scenario.HAKEM, Processes.HAKEM, () -> measure(Processes.HAKEM, List.of(others, watched)))
                .enter(
                        Scenario.IN_MEMORY,
                        Processes.IN_MEMORY,
                        () -> measure(Processes.IN_MEMORY, List.of(others, watched)))
                .enter(alone, Processes.HAKEM, () -> measure(Processes.HAKEM, List.of(others)))
                .compare(Metric.P99, Scenario.HAKEM, Scenario.IN_MEMORY)
                .compare(Metric.OTHERS_P99, Scenario.HAKEM, alone)
                .run(title, Metric.P99);
    }

    /** Each load has a generator thread, so that reading the crowd's sockets doesn't hold up reading the others'. */
    private Map<Metric, Double> measure(String name, List<Workload> loads) throws IOException {
        Server server = processes.shared(name);
        List<List<Match>> matches = new ArrayList<>();
        try {
            for (Workload load : loads) {
                matches.add(server.open(load));
            }
            List<Map<Metric, Double>> measured = Http.many(
                    loads.size(),
                    load -> new Trial(processes, server, loads.get(load))
                            .measure(matches.get(load), Trial.LEAD_IN, watched.seconds(processes.options), false));
            Map<Metric, Double> figures = new EnumMap<>(Metric.class);
            measured.stream().skip(1).forEach(figures::putAll);
            // CPU time can't be told apart between the two loads.
            figures.keySet().retainAll(List.of(Metric.P50, Metric.P99, Metric.SLOWEST, Metric.BYTES));
            figures.put(Metric.OTHERS_P99, requireNonNull(measured.get(0).get(Metric.P99)));
            return figures;
        } finally {
            new Trial(processes, server, others)
                    .end(matches.stream().flatMap(List::stream).toList());
        }
    }
}
