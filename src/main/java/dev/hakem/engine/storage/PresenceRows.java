package dev.hakem.engine.storage;

import dev.hakem.engine.lifecycle.decisions.Attendance;
import dev.hakem.platform.database.Statements;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;

/** Reads the table {@code presence}, for a writer's transaction and for anyone else alike. */
public final class PresenceRows {

    /** A gap in the heartbeat that is still open has not ended yet. One row comes even where nobody was seen. */
    private static final String ATTENDANCE = """
            select to_millis(case when outage_as_of(h, now()) > h.outage then now() else h.resumed_at end),
              coalesce((select to_millis(min(as_of)) from presence_leases), 0), seen.*
            from heartbeat h left join (
              select player_id, sum(sockets) > 0, bool_or(has_subscribed), to_millis(max(seen_at))
              from presence where game_id = ? and player_id <> '' group by player_id) seen on true""";

    private PresenceRows() {}

    public static Attendance attendance(Connection connection, String gameId) throws SQLException {
        Map<String, Attendance.Sighting> sightings = new HashMap<>();
        long[] times = new long[2];
        Statements.RowReader reader = row -> {
            times[0] = row.getLong(1);
            times[1] = row.getLong(2);
            if (row.getString(3) != null) {
                sightings.put(
                        row.getString(3),
                        new Attendance.Sighting(row.getBoolean(4), row.getBoolean(5), row.getLong(6)));
            }
        };
        Statements.forEach(connection, ATTENDANCE, reader, gameId);
        return new Attendance(sightings, times[0], times[1]);
    }
}
