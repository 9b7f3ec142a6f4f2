package dev.hakem.bench.scenarios;

import dev.hakem.bench.servers.HakemServer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Fills a database with finished games: copies of one that was really played, each with its own id, players and dates. */
final class StoredGames {
    /** Each player's games, as host and guest together: one full page of history. */
    static final int GAMES_PER_PLAYER = 50;

    /** As scattered over the alphabet as the server's own ids, so that new rows land among the old. */
    private static final String ID =
            "translate(left(encode(decode(md5(%s), 'hex'), 'base64'), 14), '+/', 'xy') collate \"C\"";

    private final JdbcClient sql;
    private final int games;
    private final int players;

    StoredGames(JdbcClient sql, int games) {
        this.sql = sql;
        this.games = games;
        players = Math.max(2, 2 * games / GAMES_PER_PLAYER);
    }

    /** Plays the game to be copied. It is short, with six events, so that a million of it load quickly. */
    static String playModel(HakemServer server) throws IOException {
        String host = server.newPlayer();
        String guest = server.newPlayer();
        String id = server.newGame(host, guest, 300);
        for (String player : List.of(host, guest)) {
            server.http().post("/api/games/" + id + "/move", player, "{\"from\":3,\"to\":0}");
        }
        server.resign(id, guest);
        return id;
    }

    /** No server may be running. */
    void fill(String modelId) {
        sql.sql("insert into players (id, name, role) select " + ID.formatted("'player' || n")
                        + ", 'Player ' || n, 'player' from generate_series(0, " + (players - 1) + ") n")
                .update();
        // Each round of games pairs the players differently. The games are spread over the past year.
        String round = "n / " + players;
        sql.sql("create unlogged table copies as select n, " + ID.formatted("'game' || n") + " as id, "
                        + ID.formatted("'player' || n % " + players) + " as host, "
                        + ID.formatted("'player' || (n + 1 + " + round + " % " + (players - 1) + ") % " + players)
                        + " as guest, "
                        + "interval '365 days' * (1 - n::float / " + games + ") as age"
                        + " from generate_series(0, " + (games - 1) + ") n")
                .update();
        CompletableFuture<Void> events = CompletableFuture.runAsync(() -> copyEvents(modelId));
        copyGames(modelId);
        events.join();
        sql.sql("drop table copies").update();
        sql.sql("vacuum (analyze)").update();
    }

    List<String> playerIds() {
        return sql.sql("select id from players where name like 'Player %' order by id")
                .query(String.class)
                .list();
    }

    private void copyGames(String modelId) {
        Map<String, String> changed = new HashMap<>(Map.of("id", "c.id"));
        changed.put("lobby", "case when c.n % 2 = 0 then 'main' else 'venue-' || c.n % 100 end");
        Stream.of("created_at", "started_at", "finished_at", "status_at")
                .forEach(time -> changed.put(time, "m." + time + " - c.age"));
        copy("games", changed, "copies c, games m where m.id = '" + modelId + "'");
        copy(
                "seats",
                Map.of("game_id", "c.id", "game_seq", "g.seq", "player_id", "(array[c.host, c.guest])[m.seat + 1]"),
                "copies c join games g using (id), seats m where m.game_id = '" + modelId + "'");
    }

    private void copyEvents(String modelId) {
        String player = "case when m.player_id is null then null when m.seat = 'guest' then c.guest else c.host end";
        copy(
                "events",
                Map.of("game_id", "c.id", "at", "m.at - c.age", "player_id", player),
                "(select * from copies order by id) c, (select * from events where game_id = '" + modelId
                        + "' offset 0) m");
    }

    /** Reads the columns and indexes from the catalogue, so that a migration needs no change here. */
    private void copy(String table, Map<String, String> changed, String source) {
        List<String> columns = sql.sql("""
                select column_name from information_schema.columns
                where table_schema = 'public' and table_name = ? and is_identity = 'NO' and is_generated = 'NEVER'""").param(table).query(String.class).list();
        Map<String, String> indexes = new LinkedHashMap<>();
        sql.sql(
                        "select indexname, indexdef from pg_indexes where tablename = ? and indexname not in (select conname from pg_constraint)")
                .param(table)
                .query(row -> {
                    indexes.put(row.getString(1), row.getString(2));
                });
        // Indexes are quicker to build afterwards, and as a replica the session checks no foreign keys.
        List<String> steps = new ArrayList<>(List.of(
                "set session_replication_role = replica",
                "set work_mem = '256MB'",
                "set maintenance_work_mem = '256MB'"));
        indexes.keySet().forEach(index -> steps.add("drop index " + index));
        String values = columns.stream()
                .map(column -> changed.getOrDefault(column, "m." + column))
                .collect(Collectors.joining(", "));
        steps.add(
                "insert into " + table + " (" + String.join(", ", columns) + ") select " + values + " from " + source);
        steps.addAll(indexes.values());
        sql.sql(String.join("; ", steps)).update();
    }
}
