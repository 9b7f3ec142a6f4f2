package dev.hakem.engine.storage;

import dev.hakem.platform.database.Statements;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** The commands that other nodes had not yet answered at their last heartbeats, from the table {@code nodes}. */
public final class NodeBacklogs {
    /** A node that has been silent for longer is not waited for. */
    private static final String OTHERS =
            "select as_of, game_ids, arrivals from nodes where id <> ? and seen_at > now() - interval '3 seconds'";

    private static final String PUBLISH = """
            insert into nodes values (?, now(), ?, ?, ?) on conflict (id) do update
            set seen_at = now(), as_of = excluded.as_of, game_ids = excluded.game_ids, arrivals = excluded.arrivals""";

    private final Map<String, Long> arrivals = new HashMap<>();
    private long asOf = Long.MAX_VALUE;

    NodeBacklogs(Connection connection, String ownNode) throws SQLException {
        Statements.forEach(connection, OTHERS, this::add, ownNode);
    }

    private void add(ResultSet row) throws SQLException {
        asOf = Math.min(asOf, row.getLong(1));
        String[] games = (String[]) row.getArray(2).getArray();
        Long[] times = (Long[]) row.getArray(3).getArray();
        for (int i = 0; i < games.length; i++) {
            arrivals.merge(games[i], times[i], Math::min);
        }
    }

    /** False once every other node has shown that it holds no command on this game from before that time. */
    public boolean mayHoldCommand(String gameId, long before) {
        return Math.min(asOf, arrivals.getOrDefault(gameId, Long.MAX_VALUE)) < before;
    }

    /** {@code waits} gives the milliseconds that each game's oldest command has waited by {@code asOf}. */
    static void publish(Connection connection, String node, long asOf, Map<String, Long> waits) throws SQLException {
        Statements.execute(
                connection,
                PUBLISH,
                node,
                asOf,
                waits.keySet().toArray(String[]::new),
                waits.values().stream().mapToLong(waited -> asOf - waited).toArray());
    }

    /** Also clears away nodes that were killed. */
    static void withdraw(Connection connection, String node) throws SQLException {
        Statements.execute(connection, "delete from nodes where id = ? or seen_at < now() - interval '1 minute'", node);
    }
}
