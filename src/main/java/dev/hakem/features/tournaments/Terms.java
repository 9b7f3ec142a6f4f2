package dev.hakem.features.tournaments;

import dev.hakem.engine.creation.Deals;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.players.identity.Occupant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a tournament is created.
 *
 * @param options checked and filled in, as JSON
 * @param shownOptions the same, as a spectator may see them
 * @param invite null in a public one
 * @param official whether its organiser was an admin or a key
 * @param tableSizes the numbers that may sit at one table, the smallest first
 * @param durationSeconds an arena's
 */
record Terms(
        String name,
        String gameType,
        String options,
        String shownOptions,
        String lobby,
        @Nullable String invite,
        Format format,
        int bestOf,
        int maxEntrants,
        @Nullable Long startsAt,
        int breakSeconds,
        boolean rated,
        Occupant organiser,
        boolean official,
        Deals deals,
        boolean lateJoin,
        List<Integer> tableSizes,
        @Nullable Integer durationSeconds) {

    int tableSize() {
        return tableSizes.get(tableSizes.size() - 1);
    }

    /** How many it needs to start, and to go on. */
    int fewestEntrants() {
        return tableSizes.get(0);
    }
}
