package dev.hakem.games.numbersort.rules.level;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.rules.Chance;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GeneratorTest {

    @ParameterizedTest
    @CsvSource({
        // difficulty, levels, tubes, values, most empty tubes, par, fewest traps, most luck
        "EASY,   40, 3, 4, 2, 3, 2,  5,  7,  1, 5",
        "MEDIUM, 20, 5, 6, 3, 4, 1,  9, 12,  4, 1",
        "HARD,    5, 6, 7, 4, 5, 1, 14, 19, 10, 0"
    })
    void dealtLevelsHaveTheirDifficultysShapeParAndTraps(
            Difficulty difficulty,
            int levels,
            int minTubes,
            int maxTubes,
            int minValues,
            int maxValues,
            int maxEmpty,
            int minPar,
            int maxPar,
            int traps,
            int luck) {
        Set<Puzzle> seen = new HashSet<>();
        for (int i = 0; i < levels; i++) {
            ProvedLevel proved = Generator.generate(Recipe.of(difficulty), new Chance("deal " + i));
            Puzzle puzzle = proved.level().puzzle();
            List<List<Integer>> tubes = puzzle.start().tubes();

            assertThat(seen.add(puzzle)).isTrue();
            assertThat(tubes).hasSizeBetween(minTubes, maxTubes);
            assertThat(tubes.stream().flatMap(List::stream).distinct()).hasSizeBetween(minValues, maxValues);
            assertThat(tubes).filteredOn(List::isEmpty).hasSizeBetween(1, maxEmpty);
            assertThat(proved.difficulty()).isEqualTo(difficulty);
            assertThat(proved.par())
                    .isBetween(minPar, maxPar)
                    .isEqualTo(Solver.shortest(puzzle, Budget.QUICK).route().length());
            assertThat(Traps.count(puzzle, proved.solution())).isGreaterThanOrEqualTo(traps);
            assertThat(Traps.luck(puzzle, proved.par())).isLessThanOrEqualTo(luck);
            Boards.assertWins(puzzle, proved.solution());
        }
    }

    @Test
    void theSameChanceGivesTheSameLevel() {
        Recipe recipe = Recipe.ofPar(6).with(Goal.ONE_PER_TUBE);
        ProvedLevel proved = Generator.generate(recipe, new Chance("same"));

        assertThat(proved).isEqualTo(Generator.generate(recipe, new Chance("same")));
        assertThat(proved.par()).isEqualTo(6);
        assertThat(proved.level().goal()).isEqualTo(Goal.ONE_PER_TUBE);
    }

    @Test
    void aLevelWithOneObviousMoveHasNoTrapsAndAllTheLuck() {
        Puzzle obvious = Boards.puzzle(1, "2:2 2:2");

        assertThat(Traps.count(obvious, Solver.shortest(obvious, Budget.QUICK).route()))
                .isZero();
        assertThat(Traps.luck(obvious, 1)).isEqualTo(100);
    }

    @Test
    void anInterruptStopsIt() {
        Thread.currentThread().interrupt();

        assertThatThrownBy(() -> Generator.generate(Recipe.of(Difficulty.HARD), new Chance("")))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
    }
}
