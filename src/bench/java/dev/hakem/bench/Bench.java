package dev.hakem.bench;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Report;
import dev.hakem.bench.scenarios.Scenario;
import dev.hakem.bench.servers.Options;
import dev.hakem.bench.servers.Processes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine;

/** Runs the chosen scenarios, and writes the report. A scenario that fails is reported, and the rest still run. */
public final class Bench {
    private Bench() {}

    public static void main(String[] arguments) throws IOException {
        Arguments parsed = parse(arguments);
        Options options = parsed.options;
        Results results = new Results(options.out);
        List<Scenario> chosen = parsed.scenarios.isEmpty() ? List.of(Scenario.values()) : parsed.scenarios;
        boolean passed = options.reportOnly || run(chosen, options, results);
        Report report = new Report(results.all());
        report.write(options.out);
        System.out.println("\n" + new Report(results.of(chosen)).tables());
        System.out.println("The report is " + options.out.resolve(Report.PAGE));
        if (options.publish && passed) {
            report.publish(Path.of("docs"));
        }
        System.exit(passed ? 0 : 1);
    }

    private static boolean run(List<Scenario> scenarios, Options options, Results results) throws IOException {
        boolean passed = true;
        try (Processes processes = new Processes(options)) {
            Runtime.getRuntime().addShutdownHook(new Thread(processes::close));
            for (Scenario scenario : scenarios) {
                System.out.println("== " + scenario);
                results.forget(scenario);
                long start = System.nanoTime();
                try {
                    Measurements measured = scenario.run(processes);
                    if (!measured.runs().isEmpty()) {
                        results.keep(scenario, measured);
                    }
                    processes.stopOwnServers();
                    System.out.println(scenario + " took " + (System.nanoTime() - start) / 1_000_000_000 + " s");
                } catch (IOException | RuntimeException e) {
                    passed = false;
                    System.out.println("FAILED: " + scenario + ". The servers' logs are in " + Processes.LOGS);
                    e.printStackTrace(System.out);
                    processes.stopAllServers();
                }
            }
        }
        return passed;
    }

    private static Arguments parse(String[] arguments) {
        Arguments parsed = new Arguments();
        Options options = parsed.options;
        if (List.of(arguments).contains("--quick")) {
            options.preferQuick();
        }
        CommandLine line = new CommandLine(parsed).setCaseInsensitiveEnumValuesAllowed(true);
        Optional<String> fault;
        try {
            line.parseArgs(arguments);
            fault = options.fault();
        } catch (CommandLine.ParameterException e) {
            fault = Optional.of(String.valueOf(e.getMessage()));
        }
        if (options.help) {
            line.usage(System.out);
            System.exit(0);
        }
        if (fault.isPresent()) {
            System.err.println(fault.get() + "\nSee --help.");
            System.exit(2);
        }
        return parsed;
    }
}
