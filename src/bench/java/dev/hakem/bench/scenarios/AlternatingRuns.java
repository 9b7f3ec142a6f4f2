package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Server;
import dev.hakem.bench.servers.Trial;
import dev.hakem.bench.servers.Workload;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Contenders that take turns, so that a slow minute on the machine falls on all of them. */
final class AlternatingRuns {
    /** One run of a contender. */
    interface Run {
        Map<Metric, Double> figures() throws IOException;
    }

    private final Processes processes;
    private final Map<String, Run> contenders = new LinkedHashMap<>();
    private final List<Measurements.Ratio> ratios = new ArrayList<>();

    AlternatingRuns(Processes processes) {
        this.processes = processes;
    }

    /** Enters a contender, unless its server was left out on the command line. */
    AlternatingRuns enter(String name, String server, Run run) {
        if (processes.races(server)) {
            contenders.put(name, run);
        }
        return this;
    }

    AlternatingRuns enter(String name, String server, Workload work) throws IOException {
        if (processes.races(server)) {
            // Now, so that no server is still starting or cold while another is measured.
            processes.warm(processes.shared(server), work);
        }
        return enter(name, server, () -> Trial.run(processes, processes.shared(server), work));
    }

    /** Enters a Hakem of the scenario's own. */
    AlternatingRuns enter(String name, Server server, Workload work) throws IOException {
        processes.warm(server, work);
        return enter(name, Processes.HAKEM, () -> Trial.run(processes, server, work));
    }

    AlternatingRuns compare(Metric metric, String of, String to) {
        ratios.add(new Measurements.Ratio(metric, of, to));
        return this;
    }

    Measurements run(String title, Metric headline) throws IOException {
        return run(title, headline, processes.options.repeats);
    }

    Measurements run(String title, Metric headline, int repeats) throws IOException {
        Map<String, List<Map<Metric, Double>>> runs = new LinkedHashMap<>();
        for (int repeat = 0; repeat < repeats; repeat++) {
            for (Map.Entry<String, Run> contender : contenders.entrySet()) {
                Map<Metric, Double> figures = contender.getValue().figures();
                runs.computeIfAbsent(contender.getKey(), name -> new ArrayList<>())
                        .add(figures);
                System.out.println(contender.getKey() + ": "
                        + figures.entrySet().stream()
                                .map(figure -> Metric.format(figure.getValue()) + " " + figure.getKey().heading)
                                .collect(Collectors.joining("; ")));
            }
        }
        return new Measurements(
                title, processes.conditions(), LocalDate.now(ZoneOffset.UTC).toString(), headline, runs, ratios);
    }
}
