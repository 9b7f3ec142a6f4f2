package dev.hakem.bench;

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
    private static final Path TIMES = Lab.LOGS.resolve("pgbench-times");

    private Pgbench() {}

    static Map<Metric, Double> run(Lab lab) throws IOException {
        ColyseusServer.createTables(lab, DATABASE);
        JdbcClient sql = lab.postgres.in(DATABASE);
        sql.sql("insert into games select n, 0, '' from generate_series(0, ?) n")
                .param(lab.options.games + CLIENTS)
                .update();
        drive(lab, 1);
        long before = sql.sql("select count(*) from moves").query(Long.class).single();
        long self = ProcessHandle.current().pid();
        long generator = Usage.cpuMicros(self) - Usage.cpuMicrosWithEnded(self);
        long database = -lab.postgres.cpuMicros();
        long pid = drive(lab, lab.options.seconds);
        generator += Usage.cpuMicrosWithEnded(self) - Usage.cpuMicros(self);
        database += lab.postgres.cpuMicros();

        // Each line is a transaction: the client, its number, then its time in microseconds.
        Path log = Path.of(TIMES + "." + pid);
        List<String> lines = Files.readAllLines(log);
        Files.delete(log);
        Trial.requireStored(
                lines.size(),
                sql.sql("select count(*) from moves").query(Long.class).single() - before);
        Map<Metric, Double> figures =
                Trial.percentiles(lines.stream().mapToLong(line -> 1000 * Long.parseLong(line.split(" ", 4)[2])));
        double moves = lines.size();
        figures.put(Metric.RATE, moves / lab.options.seconds);
        figures.put(Metric.DATABASE_CPU, database / moves);
        figures.put(Metric.GENERATOR_CPU, generator / moves);
        lab.postgres.tidy(DATABASE);
        return figures;
    }

    private static long drive(Lab lab, int seconds) throws IOException {
        List<String> command =
                new ArrayList<>(List.of("pgbench", "--no-vacuum", "--protocol=prepared", "--file=src/bench/move.sql"));
        command.addAll(List.of("--client=" + CLIENTS, "--time=" + seconds, "--log", "--log-prefix=" + TIMES));
        command.addAll(
                List.of("--define=clients=" + CLIENTS, "--define=each=" + Math.max(1, lab.options.games / CLIENTS)));
        Program pgbench = lab.start("pgbench", command, lab.postgres.environment(DATABASE));
        pgbench.output();
        return pgbench.pid();
    }
}
