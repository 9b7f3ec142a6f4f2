package dev.hakem.features.tournaments.formats;

import java.util.List;

/** The ways to run a tournament. An {@link Arena} has no rounds, and pairs and ranks by its own methods. */
public enum Format {
    KNOCKOUT,
    SWISS,
    ROUND_ROBIN,
    ARENA;

    public int mostEntrants() {
        return this == ROUND_ROBIN ? 32 : 512;
    }

    /** Enough to find a winner among two or more. */
    public int rounds(int entrants) {
        return this == ROUND_ROBIN
                ? entrants - 1 + entrants % 2
                : Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1);
    }

    /** A round's matches, once all earlier ones are done. Empty when no more can be played. */
    public List<Match> pair(Field field, int round) {
        return switch (this) {
            case KNOCKOUT -> Knockout.pair(field, round);
            case SWISS ->
                field.tableSizes().equals(Field.DUELS) ? new Swiss(field, round).pair() : Tables.pair(field, round);
            case ROUND_ROBIN -> RoundRobin.pair(field, round);
            case ARENA -> throw new IllegalStateException("An arena has no rounds");
        };
    }

    /** The best first. */
    public List<Standing> standings(Field field) {
        return switch (this) {
            case KNOCKOUT -> Knockout.standings(field);
            case SWISS -> Tiebreaks.ofSwiss(field);
            case ROUND_ROBIN -> Tiebreaks.ofRoundRobin(field);
            case ARENA -> throw new IllegalStateException("An arena is ranked by its tallies");
        };
    }
}
