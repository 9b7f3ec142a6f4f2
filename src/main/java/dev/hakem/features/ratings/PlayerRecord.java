package dev.hakem.features.ratings;

import java.sql.ResultSet;
import java.sql.SQLException;

/**
 * A player's results in one game type, as clients see them.
 *
 * @param rated false until the first rated game
 */
record PlayerRecord(int wins, int losses, int draws, double rating, double deviation, boolean rated) {

    static PlayerRecord of(ResultSet row) throws SQLException {
        return new PlayerRecord(
                row.getInt("wins"),
                row.getInt("losses"),
                row.getInt("draws"),
                toTwoPlaces(row.getDouble("rating")),
                toTwoPlaces(row.getDouble("deviation")),
                row.getBoolean("rated"));
    }

    static double toTwoPlaces(double value) {
        return Math.round(value * 100) / 100.0;
    }
}
