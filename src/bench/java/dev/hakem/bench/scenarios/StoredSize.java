package dev.hakem.bench.scenarios;

import dev.hakem.bench.load.Script;
import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Server;
import java.io.IOException;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** What a finished game's events take on disk once they are packed, with every index, beyond the game's own row. */
final class StoredSize {
    private static final int MOVES = 60;
    private static final int GAMES_PER_TABLE = 5;

    private StoredSize() {}

    static Measurements run(Processes processes) throws IOException {
        AlternatingRuns turns = new AlternatingRuns(processes);
        if (processes.races(Processes.HAKEM)) {
            // A database of its own has no free space to hide growth in.
            HakemServer server = processes.hakem("size", 1, processes.java(), List.of());
            List<Script> sort = List.of(Script.numberSort(2));
            List<Script> chess = ChessGames.of(processes.options).stream()
                    .filter(game -> game.length() >= MOVES)
                    .toList();
            turns.enter("Hakem, Number Sort", Processes.HAKEM, () -> measure(processes, server, sort));
            if (!chess.isEmpty()) {
                turns.enter("Hakem, chess", Processes.HAKEM, () -> measure(processes, server, chess));
            }
        }
        return turns.run("Finished games of " + MOVES + " moves, on disk", Metric.STORED_BYTES, 1);
    }

    private static Map<Metric, Double> measure(Processes processes, HakemServer server, List<Script> scripts)
            throws IOException {
        long before = bytes(server);
        List<Server.Table> tables = Http.many(processes.options.games, index -> server.table());
        List<WholeGames.Ended> games = WholeGames.play(
                server,
                tables,
                game -> scripts.get(game % scripts.size()).endingAfter(MOVES),
                game -> game < GAMES_PER_TABLE * tables.size(),
                Duration.ZERO);
        long ended = System.nanoTime();
        server.awaitPacked(WholeGames.ids(games));
        double events = games.stream().mapToInt(game -> game.game().version()).sum();
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        figures.put(Metric.PACKING, (System.nanoTime() - ended) / 1e9);
        processes.postgres.tidy(server.database());
        figures.put(Metric.UNRECLAIMED_BYTES, (bytes(server) - before) / events);
        // The room that packed games left in the log is for the next games, and doesn't grow with those stored.
        server.sql().sql("vacuum full events").update();
        figures.put(Metric.STORED_BYTES, (bytes(server) - before) / events);
        return figures;
    }

    private static long bytes(HakemServer server) {
        return server.sql()
                .sql("select sum(pg_total_relation_size(oid)) from pg_class where relname in ('events', 'packed_logs')")
                .query(Long.class)
                .single();
    }
}
