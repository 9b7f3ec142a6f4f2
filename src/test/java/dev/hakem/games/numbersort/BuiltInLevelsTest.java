package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Solver;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BuiltInLevelsTest {
    private final List<ProvedLevel> levels =
            BuiltInLevels.load().stream().map(CatalogueLevel::proved).toList();

    @Test
    void theLevelsAreNamedDistinctAndInRisingOrder() {
        assertThat(levels).as("imported levels are numbered from 67").hasSize(66);
        assertThat(levels).map(each -> each.level().name()).doesNotContainNull().doesNotHaveDuplicates();
        assertThat(levels).map(each -> each.level().puzzle()).doesNotHaveDuplicates();
        assertThat(levels).map(ProvedLevel::par).isSorted().startsWith(1).endsWith(22);
        assertThat(levels)
                .map(each -> each.level().id().toString())
                .isEqualTo(IntStream.rangeClosed(1, levels.size())
                        .mapToObj(String::valueOf)
                        .toList());
    }

    @Test
    void eachShippedSolutionWinsAndNoneIsShorter() {
        assertThat(levels).allSatisfy(each -> {
            Boards.assertWins(each.level().puzzle(), each.solution());
            assertThat(Solver.within(each.par() - 1, each.level().puzzle(), Budget.QUICK)
                            .finding())
                    .isEqualTo(Finding.UNSOLVABLE);
        });
    }
}
