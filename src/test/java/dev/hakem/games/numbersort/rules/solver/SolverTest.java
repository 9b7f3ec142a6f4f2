package dev.hakem.games.numbersort.rules.solver;

import static dev.hakem.games.numbersort.rules.Boards.EXAMPLE;
import static dev.hakem.games.numbersort.rules.Boards.LARGE;
import static dev.hakem.games.numbersort.rules.Boards.assertWins;
import static dev.hakem.games.numbersort.rules.Boards.puzzle;
import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;

class SolverTest {

    @Property(seed = "4096", tries = 2_000)
    void agreesWithAPlainBreadthFirstSearch(@ForAll("small") Puzzle puzzle) {
        int shortest = breadthFirst(puzzle);
        SearchResult answer = Solver.shortest(puzzle, Budget.QUICK);

        boolean sumAllowsIt = puzzle.fewestPieces()
                <= requireNonNullElse(puzzle.target(), puzzle.capacities().size());
        Statistics.collect(shortest > 5 ? "long" : shortest < 0 && sumAllowsIt ? "blocked" : "other");
        Statistics.coverage(seen -> {
            seen.check("long").count(count -> count > 100);
            seen.check("blocked").count(count -> count > 100);
        });
        assertThat(answer.finding()).isEqualTo(shortest < 0 ? Finding.UNSOLVABLE : Finding.SHORTEST);
        if (shortest > 0) {
            assertThat(answer.route().length()).isEqualTo(shortest);
            assertWins(puzzle, answer.route());
            assertThat(Solver.within(shortest - 1, puzzle, Budget.QUICK).finding())
                    .isEqualTo(Finding.UNSOLVABLE);
            assertThat(Solver.within(shortest, puzzle, Budget.QUICK).route().length())
                    .isEqualTo(shortest);
        }
    }

    /** On boards too large to search, greedy play gives a solution for each piece count that it reaches. */
    @Property(seed = "8192", tries = 300)
    void theBoundNeverExceedsAKnownSolution(@ForAll("anySize") Puzzle puzzle) {
        List<Board> boards = new ArrayList<>(List.of(puzzle.start()));
        for (int move = 0; move < 30; move++) {
            Board board = boards.get(move);
            Optional<Board> next = puzzle.legalSteps(board).stream()
                    .map(step -> board.move(step.from(), step.to()).board())
                    .filter(each -> !boards.contains(each))
                    .min(Comparator.comparingInt(Board::pieceCount));
            if (next.isEmpty()) {
                break;
            }
            boards.add(next.get());
        }

        for (int last = 1; last < boards.size(); last++) {
            int reached = boards.get(last).pieceCount();
            for (int first = 0; first <= last; first++) {
                assertThat(Estimate.atStart(new Puzzle(puzzle.capacities(), reached, boards.get(first))))
                        .isLessThanOrEqualTo(last - first);
            }
        }
        assertThat(Estimate.atStart(puzzle) == 0).isEqualTo(puzzle.solved(puzzle.start()));
    }

    @Test
    void theBoundCountsOnlyTheChainsThatCanHappen() {
        // Either 2 could grow to 8 where it lies, but there are 2s and 4s for one only.
        assertThat(Estimate.atStart(puzzle(1, "3:8,2 3:8,2 3:4 3:8"))).isEqualTo(4);
        assertThat(Estimate.atStart(puzzle(1, "3:4,2 3:2"))).isEqualTo(1);
        // Nothing can land in a full tube.
        assertThat(Estimate.atStart(puzzle(1, "2:4,2 3:2"))).isEqualTo(2);
    }

    @Property(seed = "16384", tries = 60)
    void solutionsOfTheLargestBoardsReplay(@ForAll("anySize") Puzzle puzzle) {
        SearchResult answer = Solver.any(puzzle, Budget.QUICK.withStates(30_000));

        boolean solved = answer.route() != null && answer.route().length() > 0;
        Statistics.collect(solved);
        Statistics.coverage(seen -> seen.check(true).count(count -> count > 20));
        if (solved) {
            assertWins(puzzle, answer.route());
        }
    }

    @Test
    void tubesOfDifferentCapacityAreNotInterchangeable() {
        assertThat(Solver.shortest(puzzle(1, "1:2 1:2 2:"), Budget.QUICK)
                        .route()
                        .length())
                .isEqualTo(2);
        assertThat(Solver.shortest(puzzle(1, "1:2 1:2 1:"), Budget.QUICK).finding())
                .isEqualTo(Finding.UNSOLVABLE);
    }

    @Test
    void aSmallBudgetGivesALesserAnswerNotAWrongOne() {
        SearchResult some = Solver.shortest(LARGE, Budget.QUICK.withStates(20_000));

        assertThat(some.finding()).isEqualTo(Finding.SOLVED);
        assertThat(some.states()).isBetween(20_000L, 20_100L);
        assertWins(LARGE, some.route());
        assertThat(Solver.shortest(LARGE, Budget.QUICK.withStates(50)).finding())
                .isEqualTo(Finding.UNKNOWN);
    }

    @Test
    void memoryEndsASearchToo() {
        SearchResult answer = Solver.shortest(LARGE, new Budget(Long.MAX_VALUE, 256 << 10));

        assertThat(answer.finding()).isEqualTo(Finding.SOLVED);
        assertThat(answer.states()).isLessThan(200_000);
    }

    @Test
    void anInterruptEndsASearchAndStaysSet() {
        Thread.currentThread().interrupt();
        SearchResult answer = Solver.shortest(EXAMPLE, Budget.THOROUGH);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(answer.finding()).isEqualTo(Finding.UNKNOWN);
    }

    @Provide
    Arbitrary<Puzzle> small() {
        return Boards.random(4, 4, 4);
    }

    @Provide
    Arbitrary<Puzzle> anySize() {
        return Boards.random(12, 12, 16);
    }

    /** The length of the shortest solution by the real rules, with no bound and no symmetry; -1 if there is none. */
    private static int breadthFirst(Puzzle puzzle) {
        Set<Board> seen = new HashSet<>(Set.of(puzzle.start()));
        List<Board> layer = List.of(puzzle.start());
        for (int depth = 0; !layer.isEmpty(); depth++) {
            if (layer.stream().anyMatch(puzzle::solved)) {
                return depth;
            }
            layer = layer.stream()
                    .flatMap(board -> puzzle.legalSteps(board).stream()
                            .map(step -> board.move(step.from(), step.to()).board()))
                    .filter(seen::add)
                    .toList();
        }
        return -1;
    }
}
