package dev.hakem.bench.scenarios;

import static java.util.Objects.requireNonNull;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Trial;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.LongStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A full page of each list between players, from tables of a million rows and from tables of a thousand. */
final class Lists {
    private static final int FEW = 1000;
    private static final int MANY = 1_000_000;
    private static final int PAGE = 50;
    private static final int READERS = 10;
    private static final int READS = 100;
    private static final int WARM_UP_RUNS = 5;

    private static final Map<Metric, String> PATHS = new EnumMap<>(Map.of(
            Metric.CHAT, "/api/games/GAME/chat",
            Metric.NOTICES, "/api/me/notices",
            Metric.FRIENDS, "/api/me/friends",
            Metric.BLOCKS, "/api/me/blocks",
            Metric.SAVED_DATA, "/api/me/data",
            Metric.WEEK, "/api/leaderboards/chess?period=week&on=2024-01-01"));

    /** The table {@code owners} numbers the players from 0, the readers first, and gives each a game. */
    private static final List<String> FILLS = List.of("""
            insert into chat_messages (game_id, player_id, room, text)
            select game, id, 'players', 'Well played, ' || k from generate_series(1, %2$d) k, owners where n < %1$d / %2$d
            order by k, game""", """
            insert into notices (player_id, kind, at, game_id, from_id)
            select id, 'your_turn', now() - interval '1 day', game, id from generate_series(1, %2$d) k, owners where n < %1$d / %2$d
            order by k, id""", """
            insert into contacts (player_id, other_id, blocked)
            select a.id, b.id, k > %2$d from generate_series(1, 2 * %2$d) k, owners a, owners b
            where a.n < %1$d / %2$d / 2 and b.n = (a.n + k) %% %3$d order by k, a.id""", """
            insert into saved_data (player_id, key, value, tag, read_only)
            select id, 'slot-' || k, '{"level":7}', 'tag', false from generate_series(1, %2$d) k, owners where n < %1$d / %2$d
            order by k, id""", """
            insert into period_records
            select id, 'chess', 'week', date '2024-01-01' - 7 * k, n %% 17 + 1, n %% 11, 0, false
            from generate_series(0, %2$d - 1) k, owners where k * %3$d + n < %1$d order by k, id""");

    private record Reader(String token, String gameId) {}

    private final HakemServer server;
    private final List<Reader> readers = new ArrayList<>();

    private Lists(Processes processes, String database, int rows) throws IOException {
        server = processes.hakem(database, 1, processes.java(), List.of());
        JdbcClient sql = server.sql();
        int players = Math.max(4 * PAGE, rows / PAGE);
        long start = System.nanoTime();
        sql.sql("create unlogged table owners (n integer primary key, id text collate \"C\", game text collate \"C\")")
                .update();
        for (int n = 0; n < READERS; n++) {
            JsonNode guest = server.http().post("/api/auth/guest", null, "{}");
            String token = guest.required("token").asString();
            String gameId = server.newGame(token, server.newPlayer(), 3600);
            readers.add(new Reader(token, gameId));
            sql.sql("insert into owners values (?, ?, ?)")
                    .params(n, guest.requiredAt("/player/id").asString(), gameId)
                    .update();
        }
        sql.sql("""
                insert into owners select n, left(md5('player' || n), 14), left(md5('game' || n), 14) from generate_series(%1$d, %2$d - 1) n;
                insert into players (id, name, name_key, role) select id, 'Player ' || n, 'player ' || n, 'player' from owners where n >= %1$d;
                insert into records (player_id, game_type, rating, deviation, volatility) select id, 'chess', 1500, 350, 0.06 from owners;
                analyze owners""".formatted(READERS, players)).update();
        // As a replica the session checks no foreign keys, so only the readers' games need exist.
        Http.many(
                FILLS.size(),
                table -> sql.sql("set session_replication_role = replica; set work_mem = '128MB'; "
                                + FILLS.get(table).formatted(rows, PAGE, players))
                        .update());
        sql.sql("vacuum (analyze)").update();
        sql.sql("checkpoint").update();
        System.out.println("Stored " + Scenario.count(rows) + " rows in each table in "
                + Metric.format((System.nanoTime() - start) / 1e9) + " s");
        for (int run = 0; run < WARM_UP_RUNS; run++) {
            measure();
        }
    }

    static Measurements run(Processes processes) throws IOException {
        String few = "Hakem, " + Scenario.count(FEW) + " rows";
        String many = "Hakem, " + Scenario.count(MANY) + " rows";
        AlternatingRuns turns = new AlternatingRuns(processes);
        if (processes.races(Processes.HAKEM)) {
            turns.enter(few, Processes.HAKEM, new Lists(processes, "few_rows", FEW)::measure)
                    .enter(many, Processes.HAKEM, new Lists(processes, "many_rows", MANY)::measure);
        }
        PATHS.keySet().forEach(metric -> turns.compare(metric, many, few));
        return turns.run("Lists between players", Metric.CHAT);
    }

    private Map<Metric, Double> measure() throws IOException {
        Map<Metric, Double> figures = new EnumMap<>(Metric.class);
        for (Map.Entry<Metric, String> list : PATHS.entrySet()) {
            figures.put(list.getKey(), medianMillis(list.getValue()));
        }
        return figures;
    }

    private double medianMillis(String template) throws IOException {
        LongStream.Builder times = LongStream.builder();
        for (int read = 0; read < READS; read++) {
            Reader reader = readers.get(read % READERS);
            String path = template.replace("GAME", reader.gameId);
            long start = System.nanoTime();
            byte[] reply = server.http().get(path, reader.token);
            times.add(System.nanoTime() - start);
            int items = read < READERS
                    ? JsonMapper.shared().readTree(reply).required("items").size()
                    : PAGE;
            if (items != PAGE) {
                throw new IllegalStateException(path + " held " + items + " rows, not a page of " + PAGE);
            }
        }
        return requireNonNull(Trial.percentiles(times.build()).get(Metric.P50));
    }
}
