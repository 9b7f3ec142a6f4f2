package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.Traps;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What the solver makes of a level. All but the status are null unless it is solvable, and {@code problem} is null if so.
 *
 * @param traps null too where the par is not proved, since a trap is a merge that loses the shortest solution
 */
record LevelVerdict(
        Status status,
        @Nullable String problem,
        @Nullable Integer par,
        @Nullable Boolean parIsOptimal,
        @Nullable Difficulty difficulty,
        @Nullable Integer traps,
        @Nullable Integer luck,
        @Nullable List<Step> solution) {

    /** Enough to prove the par of a crowded board of seven tubes, and under a second of one core on any board. */
    private static final Budget BUDGET = Budget.QUICK.withStates(1_000_000);

    /** An import or a game refuses any but {@code SOLVABLE}. */
    enum Status {
        SOLVABLE,
        STARTS_SOLVED,
        UNSOLVABLE,
        UNKNOWN
    }

    /** The draft must have a level. {@code language} picks the words of a problem. */
    static LevelVerdict on(LevelDraft draft, Function<Text, String> language) {
        Puzzle puzzle = requireNonNull(draft.level()).puzzle();
        if (puzzle.solved(puzzle.start())) {
            return refused(Status.STARTS_SOLVED, language.apply(LevelDraft.STARTS_SOLVED));
        }
        SearchResult answer = Solver.shortest(puzzle, BUDGET);
        Route route = answer.route();
        if (route == null) {
            return refused(
                    answer.finding() == SearchResult.Finding.UNSOLVABLE ? Status.UNSOLVABLE : Status.UNKNOWN,
                    language.apply(draft.unproved(answer).message()));
        }
        boolean proved = answer.finding() == SearchResult.Finding.SHORTEST;
        return new LevelVerdict(
                Status.SOLVABLE,
                null,
                route.length(),
                proved,
                Difficulty.ofPar(route.length()),
                proved ? Traps.count(puzzle, route) : null,
                Traps.luck(puzzle, route.length()),
                route.steps());
    }

    private static LevelVerdict refused(Status status, String problem) {
        return new LevelVerdict(status, problem, null, null, null, null, null, null);
    }
}
