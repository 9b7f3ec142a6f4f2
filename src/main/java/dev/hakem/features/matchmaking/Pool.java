package dev.hakem.features.matchmaking;

import java.sql.ResultSet;
import java.sql.SQLException;
import org.jspecify.annotations.Nullable;

/**
 * What tickets must have in common to meet.
 *
 * @param options checked and filled in, with sorted keys; null for the type's defaults
 */
record Pool(
        String gameType,
        String lobby,
        int players,
        @Nullable String options) {

    static Pool of(ResultSet row) throws SQLException {
        return new Pool(
                row.getString("game_type"), row.getString("lobby"), row.getInt("players"), row.getString("options"));
    }
}
