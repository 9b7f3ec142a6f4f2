package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Solver;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Solves a file's levels out of one budget. Solvability comes before par and small searches before large ones, so
 * a few huge levels can't starve the rest.
 */
public final class Prover {
    private static final long SMALL_SEARCH = 20_000;

    private final Budget each;
    private final Map<Puzzle, SearchResult> answers = new LinkedHashMap<>();
    private long statesLeft;

    /** No search takes more than {@code each}, and all of them together no more than {@code statesLeft} states. */
    public Prover(Collection<Puzzle> puzzles, Budget each, long statesLeft) {
        this.each = each;
        this.statesLeft = statesLeft;
        puzzles.forEach(puzzle -> answers.put(puzzle, new SearchResult(Finding.UNKNOWN, null, 0)));
    }

    public void findSolutions() {
        search(Finding.UNKNOWN, Solver::any, SMALL_SEARCH);
        search(Finding.UNKNOWN, Solver::any, each.states());
    }

    /** Shortens the solutions found, for as long as the budget lasts. */
    public void provePars() {
        search(Finding.SOLVED, Solver::shortest, SMALL_SEARCH);
        search(Finding.SOLVED, Solver::shortest, 16 * SMALL_SEARCH);
        search(Finding.SOLVED, Solver::shortest, each.states());
    }

    public SearchResult answer(Puzzle puzzle) {
        return requireNonNull(answers.get(puzzle));
    }

    private void search(Finding open, BiFunction<Puzzle, Budget, SearchResult> solver, long states) {
        answers.replaceAll((puzzle, old) -> {
            if (old.finding() != open || statesLeft <= 0) {
                return old;
            }
            SearchResult fresh =
                    solver.apply(puzzle, each.withStates(Math.min(statesLeft, Math.min(states, each.states()))));
            statesLeft -= fresh.states();
            return fresh.finding() == Finding.UNKNOWN || fresh.longerThan(old) ? old : fresh;
        });
    }
}
