package dev.hakem.bench.report;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The measurements as Markdown, with their chart. */
public record Report(List<Measurements> scenarios) {
    public static final String PAGE = "benchmark.md";

    private static final String CHART = "benchmark.svg";
    private static final String START = "<!-- results: written by src/bench/run -->";
    private static final String END = "<!-- end of results -->";

    /** They help to tune, and the manual leaves them out. */
    private static final Set<Metric> DETAILS = Set.of(
            Metric.P50, Metric.SLOWEST, Metric.BATCH, Metric.UNRECLAIMED_BYTES, Metric.PACKING, Metric.DATABASE_MEMORY);

    public void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        Files.writeString(folder.resolve(PAGE), page(Set.of()));
        Files.writeString(folder.resolve(CHART), Chart.of(scenarios));
    }

    /** Replaces what stands between the markers of the manual's page. */
    public void publish(Path docs) throws IOException {
        String manual = Files.readString(docs.resolve(PAGE));
        int start = manual.indexOf(START);
        int end = manual.indexOf(END);
        if (start < 0 || end < start) {
            throw new IOException(docs.resolve(PAGE) + " needs the lines " + START + " and " + END);
        }
        Files.writeString(
                docs.resolve(PAGE),
                manual.substring(0, start) + START + "\n\n" + page(DETAILS) + manual.substring(end));
        Files.writeString(docs.resolve(CHART), Chart.of(scenarios));
    }

    public String tables() {
        return tables(Set.of());
    }

    private String tables(Set<Metric> leftOut) {
        StringBuilder text = new StringBuilder();
        for (Measurements measured : scenarios) {
            text.append("### ").append(measured.title()).append("\n\n");
            if (!conditions(measured).equals(conditions(scenarios.get(0)))) {
                text.append(conditions(measured));
            }
            text.append(table(measured, leftOut)).append('\n');
        }
        List<String> ratios = scenarios.stream().flatMap(Report::ratios).toList();
        String summary = ratios.isEmpty()
                ? ""
                : "| Scenario | Figure | Of | Against | Ratio |\n|---|---|---|---|--:|\n" + String.join("", ratios)
                        + "\n";
        return summary + text;
    }

    private String page(Set<Metric> leftOut) {
        return scenarios.isEmpty()
                ? "Nothing has been measured.\n\n"
                : conditions(scenarios.get(0)) + "![Each scenario's main figure, by server](" + CHART + ")\n\n"
                        + tables(leftOut);
    }

    private static String conditions(Measurements measured) {
        return "Measured on " + measured.date() + ": " + measured.conditions() + ".\n\n";
    }

    private static Stream<String> ratios(Measurements measured) {
        return measured.ratios().stream()
                .flatMap(ratio -> measured.value(ratio).stream().map(value -> summary(measured.title(), ratio, value)));
    }

    private static String summary(String title, Measurements.Ratio ratio, double value) {
        return row(
                Stream.of(title, ratio.metric().heading, ratio.of(), ratio.to(), "**" + Metric.format(value) + "×**"));
    }

    private static String table(Measurements measured, Set<Metric> leftOut) {
        List<Metric> columns = Stream.of(Metric.values())
                .filter(metric -> !leftOut.contains(metric))
                .filter(metric -> measured.runs().keySet().stream()
                        .anyMatch(name -> measured.spread(name, metric).isPresent()))
                .toList();
        StringBuilder table = new StringBuilder(
                row(Stream.concat(Stream.of("Server", "Runs"), columns.stream().map(metric -> metric.heading))));
        table.append("|---|").append("--:|".repeat(columns.size() + 1)).append('\n');
        measured.runs()
                .forEach((name, runs) -> table.append(row(Stream.concat(
                        Stream.of(name, Integer.toString(runs.size())),
                        columns.stream()
                                .map(metric -> measured.spread(name, metric)
                                        .map(spread -> cell(metric, spread))
                                        .orElse(""))))));
        return table.toString();
    }

    private static String cell(Metric metric, Measurements.Spread spread) {
        boolean ranged = metric.withSpread && spread.least() < spread.most();
        return Metric.format(spread.median())
                + (ranged ? " (" + Metric.format(spread.least()) + "–" + Metric.format(spread.most()) + ")" : "");
    }

    private static String row(Stream<String> cells) {
        return cells.collect(Collectors.joining(" | ", "| ", " |\n"));
    }
}
