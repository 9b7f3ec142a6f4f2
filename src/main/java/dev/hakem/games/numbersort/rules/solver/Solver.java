package dev.hakem.games.numbersort.rules.solver;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import java.util.List;

/**
 * Searches in ever wider {@link Round}s. The narrow ones find some solution at once; each solution cuts off what can't
 * beat it, until a round is wide enough to drop nothing. An interrupt ends a search as its budget does.
 */
public final class Solver {
    private static final int FIRST_WIDTH = 8;
    private static final int WIDENING = 6;
    private static final int WIDE = 1_000;
    private static final int NEAR_THE_BOUND = 3;

    private Solver() {}

    /** Spends the budget on the shortest solution. */
    public static SearchResult shortest(Puzzle puzzle, Budget budget) {
        return solve(puzzle, Integer.MAX_VALUE, budget, false);
    }

    /** Stops at the first solution. */
    public static SearchResult any(Puzzle puzzle, Budget budget) {
        return solve(puzzle, Integer.MAX_VALUE, budget, true);
    }

    /** Like {@link #any}, but a board that needs more than {@code moves} counts as unsolvable. */
    public static SearchResult within(int moves, Puzzle puzzle, Budget budget) {
        return solve(puzzle, moves + 1, budget, true);
    }

    private static SearchResult solve(Puzzle puzzle, int limit, Budget budget, boolean anyWillDo) {
        if (puzzle.solved(puzzle.start())) {
            return new SearchResult(Finding.SHORTEST, Route.of(List.of()), 0);
        }
        if (puzzle.fewestPieces()
                > requireNonNullElse(puzzle.target(), puzzle.capacities().size())) {
            return new SearchResult(Finding.UNSOLVABLE, null, 0);
        }
        Route best = null;
        long states = 0;
        long width = FIRST_WIDTH;
        while (true) {
            Round round = new Round(
                    puzzle,
                    (int) Math.min(width, Integer.MAX_VALUE),
                    best == null ? limit : best.length(),
                    budget.withStates(budget.states() - states));
            Route found = round.search();
            best = found == null ? best : found;
            states += round.states();
            if (round.exhaustive()) {
                return new SearchResult(best == null ? Finding.UNSOLVABLE : Finding.SHORTEST, best, states);
            }
            if (round.stopped() || (anyWillDo && best != null)) {
                return new SearchResult(best == null ? Finding.UNKNOWN : Finding.SOLVED, best, states);
            }
            // A solution that a wide round can't beat, and that is near the bound, is all but surely the shortest.
            // More rounds that drop positions would only delay its proof.
            boolean settled = found == null
                    && best != null
                    && width >= WIDE
                    && best.length() <= Estimate.atStart(puzzle) + NEAR_THE_BOUND;
            width = settled ? Integer.MAX_VALUE : width * WIDENING;
        }
    }
}
