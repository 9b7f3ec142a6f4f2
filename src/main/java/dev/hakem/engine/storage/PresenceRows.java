package dev.hakem.engine.storage;

import dev.hakem.engine.lifecycle.decisions.Attendance;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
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
        try (PreparedStatement statement = connection.prepareStatement(ATTENDANCE)) {
            statement.setString(1, gameId);
            try (ResultSet row = statement.executeQuery()) {
                Map<String, Attendance.Sighting> sightings = new HashMap<>();
                long resumedAt = 0;
                long asOf = 0;
                while (row.next()) {
                    resumedAt = row.getLong(1);
                    asOf = row.getLong(2);
                    if (row.getString(3) != null) {
                        sightings.put(
                                row.getString(3),
                                new Attendance.Sighting(row.getBoolean(4), row.getBoolean(5), row.getLong(6)));
                    }
                }
                return new Attendance(sightings, resumedAt, asOf);
            }
        }
    }
}
