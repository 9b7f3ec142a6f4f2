package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.ColyseusServer;
import dev.hakem.bench.servers.ProcessUsage;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import dev.hakem.bench.servers.Trial;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The yardstick: the two writes of a move, one commit each, and nothing else. */
final class Pgbench {
    private static final String DATABASE = "pgbench";
    private static final int CLIENTS = 32;
    private static final int CONNECTING_SECONDS = 1;
    private static final Path TIMES = Processes.LOGS.resolve("pgbench-times");

    private record Commit(long micros, long endMicros) {
        /** A line of the log: client, number, microseconds taken, script, then the end in seconds and microseconds. */
        static Commit of(String line) {
            String[] fields = line.split(" ", -1);
            return new Commit(
                    Long.parseLong(fields[2]), Long.parseLong(fields[4]) * 1_000_000 + Long.parseLong(fields[5]));
        }
    }

    private Pgbench() {}

    static Map<Metric, Double> run(Processes processes) throws IOException {
        ColyseusServer.createTables(processes, DATABASE);
        JdbcClient sql = processes.postgres.in(DATABASE);
        sql.sql("insert into games select n, 0, '' from generate_series(0, ?) n")
                .param(processes.options.games + CLIENTS)
                .update();
        long self = ProcessHandle.current().pid();
        long generator = ProcessUsage.cpuMicros(self) - ProcessUsage.cpuMicrosWithEnded(self);
        long database = -processes.postgres.cpuMicros();
        long pid = drive(processes, processes.options.seconds + CONNECTING_SECONDS);
        generator += ProcessUsage.cpuMicrosWithEnded(self) - ProcessUsage.cpuMicros(self);
        database += processes.postgres.cpuMicros();

        Path log = Path.of(TIMES + "." + pid);
        List<Commit> commits = Files.readAllLines(log).stream().map(Commit::of).toList();
        Files.delete(log);
        Trial.requireStored(
                commits.size(),
                sql.sql("select count(*) from moves").query(Long.class).single());
        Map<Metric, Double> figures = Trial.percentiles(commits.stream().mapToLong(commit -> 1000 * commit.micros()));
        double moves = commits.size();
        // pgbench's time limit includes connecting, so the rate is over the time in which it committed.
        long first = commits.stream()
                .mapToLong(commit -> commit.endMicros() - commit.micros())
                .min()
                .orElseThrow();
        long last = commits.stream().mapToLong(Commit::endMicros).max().orElseThrow();
        figures.put(Metric.RATE, moves * 1e6 / (last - first));
        figures.put(Metric.DATABASE_CPU, database / moves);
        figures.put(Metric.GENERATOR_CPU, generator / moves);
        processes.postgres.tidy(DATABASE);
        return figures;
    }

    private static long drive(Processes processes, int seconds) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("pgbench", "--no-vacuum", "--protocol=prepared", "--file=src/bench/move.sql"));
        command.addAll(List.of("--client=" + CLIENTS, "--time=" + seconds, "--log", "--log-prefix=" + TIMES));
        command.addAll(List.of(
                "--define=clients=" + CLIENTS, "--define=each=" + Math.max(1, processes.options.games / CLIENTS)));
        Program pgbench = processes.start("pgbench", command, processes.postgres.environment(DATABASE));
        pgbench.output();
        return pgbench.pid();
    }
}
