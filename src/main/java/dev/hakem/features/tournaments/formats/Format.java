package dev.hakem.features.tournaments.formats;

import java.util.List;

/** The ways to run a tournament. */
public enum Format {
    KNOCKOUT,
    SWISS,
    ROUND_ROBIN;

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
            case SWISS -> new Swiss(field, round).pair();
            case ROUND_ROBIN -> RoundRobin.pair(field, round);
        };
    }

    /** The best first, and the disqualified last. The tiebreak is Buchholz in a Swiss, and Sonneborn-Berger in a round robin. */
    public List<Standing> standings(Field field) {
        return switch (this) {
            case KNOCKOUT -> Knockout.standings(field);
            case SWISS -> Standing.byPoints(field, (theirs, taken) -> theirs);
            case ROUND_ROBIN -> Standing.byPoints(field, (theirs, taken) -> theirs * taken);
        };
    }
}
