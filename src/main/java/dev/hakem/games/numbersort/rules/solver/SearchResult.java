package dev.hakem.games.numbersort.rules.solver;

import dev.hakem.games.numbersort.rules.board.Route;
import org.jspecify.annotations.Nullable;

/**
 * What a search found out.
 *
 * @param route there when the finding is {@code SHORTEST} or {@code SOLVED}
 * @param states how much of the budget it took
 */
public record SearchResult(Finding finding, @Nullable Route route, long states) {

    /** {@code SOLVED} is a solution that is not proved shortest; {@code UNKNOWN}, nothing within the budget. */
    public enum Finding {
        SHORTEST,
        SOLVED,
        UNSOLVABLE,
        UNKNOWN
    }

    /** False unless both have a route. */
    public boolean longerThan(SearchResult other) {
        return route != null && other.route != null && route.length() > other.route.length();
    }
}
