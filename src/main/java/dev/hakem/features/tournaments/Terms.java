package dev.hakem.features.tournaments;

import dev.hakem.engine.creation.Deals;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.players.identity.Occupant;
import org.jspecify.annotations.Nullable;

/**
 * What is fixed when a tournament is created.
 *
 * @param options checked and filled in, as JSON
 * @param shownOptions the same, as a spectator may see them
 * @param invite null in a public one
 * @param official whether its organiser was an admin or a key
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
        Deals deals) {}
