package dev.hakem.bench.scenarios;

import static java.util.Objects.requireNonNull;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import dev.hakem.bench.servers.Trial;
import dev.hakem.bench.servers.Workload;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import tools.jackson.databind.json.JsonMapper;

/** Moves, listings and deadlines on a database full of finished games, against one with next to none. */
final class FullDatabase {
    /** The least that gives a few players a full page of history, so that both servers send the same replies. */
    private static final int FEW_GAMES = 500;

    private static final int PAGE = StoredGames.GAMES_PER_PLAYER;
    private static final int READS = 500;
    private static final int DEADLINES = 50;
    private static final int TIME_LIMIT_SECONDS = 2;

    private final Processes processes;
    private final HakemServer server;
    private final List<String> players;
    private int nextPlayer;

    private FullDatabase(Processes processes, String database, int games) throws IOException {
        this.processes = processes;
        HakemServer first = processes.hakem(database, 1, processes.java(), List.of());
        String model = StoredGames.playModel(first);
        first.programs().forEach(Program::stop);
        long start = System.nanoTime();
        StoredGames archive = new StoredGames(processes.postgres.in(database), games);
        archive.fill(model);
        processes.postgres.tidy(database);
        System.out.println("Stored " + Scenario.count(games) + " games in "
                + Metric.format((System.nanoTime() - start) / 1e9) + " s");
        players = archive.playerIds();
        server = new HakemServer(processes, database, 1, processes.java(), List.of());
        Http.many(PAGE, room -> server.newRoom(server.newPlayer(), 300));
        for (int round = 0; round < processes.options.warmUp / 8; round++) {
            reads();
        }
    }

    /** One run on a database. */
    private interface Run {
        Map<Metric, Double> on(FullDatabase database) throws IOException;
    }

    static Measurements run(Processes processes, Workload work) throws IOException {
        return turns(processes, database -> database.measure(work), Metric.RATE, Metric.LOBBY, Metric.LATENESS)
                .run(Scenario.timed(processes, "A database full of finished games"), Metric.RATE);
    }

    /** Only the listings, which spares warming two servers up for moves. */
    static Measurements history(Processes processes) throws IOException {
        return turns(processes, FullDatabase::reads, Metric.LOBBY)
                .run("Listings among many finished games", Metric.HISTORY);
    }

    private static AlternatingRuns turns(Processes processes, Run run, Metric... compared) throws IOException {
        String few = "Hakem, " + FEW_GAMES + " stored";
        String many = "Hakem, " + Scenario.count(processes.options.storedGames) + " stored";
        AlternatingRuns turns = new AlternatingRuns(processes);
        if (processes.races(Processes.HAKEM)) {
            FullDatabase empty = new FullDatabase(processes, "few_games", FEW_GAMES);
            FullDatabase full = new FullDatabase(processes, "many_games", processes.options.storedGames);
            turns.enter(few, Processes.HAKEM, () -> run.on(empty)).enter(many, Processes.HAKEM, () -> run.on(full));
        }
        Stream.of(compared).forEach(metric -> turns.compare(metric, many, few));
        return turns.compare(Metric.HISTORY, many, few);
    }

    private Map<Metric, Double> measure(Workload work) throws IOException {
        Map<Metric, Double> figures = Trial.run(processes, server, work);
        processes.postgres.resetStatements();
        figures.putAll(reads());
        figures.put(Metric.LATENESS, lateness());
        if (processes.options.statements) {
            processes.postgres.printStatements(server.database());
        }
        return figures;
    }

    private Map<Metric, Double> reads() throws IOException {
        return Map.of(
                Metric.LOBBY, medianMillis(() -> "/api/games?status=waiting&lobby=main"),
                Metric.HISTORY, medianMillis(() -> "/api/games?player=" + players.get(nextPlayer++ % players.size())));
    }

    private double medianMillis(Supplier<String> paths) throws IOException {
        int items = JsonMapper.shared()
                .readTree(server.http().get(paths.get()))
                .required("items")
                .size();
        if (items != PAGE) {
            throw new IllegalStateException("A listing held " + items + " games, not a page of " + PAGE);
        }
        LongStream.Builder times = LongStream.builder();
        for (int read = 0; read < READS; read++) {
            String path = paths.get();
            long start = System.nanoTime();
            server.http().get(path);
            times.add(System.nanoTime() - start);
        }
        return requireNonNull(Trial.percentiles(times.build()).get(Metric.P50));
    }

    /** The median time from a deadline, with nobody connected, to the transaction that finishes its game. */
    private double lateness() throws IOException {
        String[] ids = new String[DEADLINES];
        for (int game = 0; game < DEADLINES; game++) {
            // One after another, so that the deadlines fall all over the sweeper's cycle.
            ids[game] = server.newGame(server.newPlayer(), server.newPlayer(), TIME_LIMIT_SECONDS);
        }
        Program.pause(Duration.ofSeconds(TIME_LIMIT_SECONDS));
        for (int attempt = 0; attempt < 120; attempt++) {
            Program.pause(Duration.ofMillis(250));
            Optional<Double> seconds = processes
                    .postgres
                    .in(server.database())
                    .sql("""
                    select percentile_cont(0.5) within group (order by extract(epoch from status_at - started_at))
                    from games where id = any(?) having every(status = 'finished')""")
                    .param(ids)
                    .query(Double.class)
                    .optional();
            if (seconds.isPresent()) {
                return 1000 * (seconds.get() - TIME_LIMIT_SECONDS);
            }
        }
        throw new IllegalStateException("Some deadlines never fired");
    }
}
