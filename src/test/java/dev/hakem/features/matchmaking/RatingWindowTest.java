package dev.hakem.features.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.features.matchmaking.RatingWindow.Seeker;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class RatingWindowTest {
    private final RatingWindow window = new RatingWindow(100, 50);

    @Test
    void theEarliestTakesTheNearestAndHosts() {
        Seeker ada = new Seeker("ada", 1, 1500, 0, Set.of());
        Seeker ece = new Seeker("ece", 2, 1590, 0, Set.of());
        Seeker can = new Seeker("can", 3, 1480, 0, Set.of());
        Seeker naz = new Seeker("naz", 4, 1520, 0, Set.of());

        assertThat(window.gather(List.of(naz, can, ece, ada), 2)).containsExactly(List.of(ada, can), List.of(ece, naz));
    }

    @Test
    void itWidensWithWaiting() {
        Seeker newcomer = new Seeker("ece", 2, 1800, 0, Set.of());

        assertThat(window.gather(List.of(new Seeker("ada", 1, 1500, 3.9, Set.of()), newcomer), 2))
                .isEmpty();
        assertThat(window.gather(List.of(new Seeker("ada", 1, 1500, 4, Set.of()), newcomer), 2))
                .hasSize(1);
    }

    @Property(seed = "11", tries = 300)
    void nobodyIsPairedTwiceOrTooFarAndNoPossiblePairIsLeft(
            @ForAll @Size(max = 40) List<@IntRange(min = 0, max = 60) Integer> steps) {
        List<Seeker> queue = IntStream.range(0, steps.size())
                .mapToObj(i -> new Seeker("p" + i, i, 50.0 * steps.get(i), (steps.size() - i) / 10.0, Set.of()))
                .toList();
        List<Seeker> left = new ArrayList<>(queue);

        for (List<Seeker> pair : window.gather(queue, 2)) {
            assertThat(left.remove(pair.get(0)) && left.remove(pair.get(1))).isTrue();
            assertThat(mayHost(pair.get(0), pair.get(1))).isTrue();
        }
        left.forEach(host -> assertThat(left).noneMatch(guest -> mayHost(host, guest)));
    }

    @Property(seed = "12", tries = 300)
    void tablesAreFullAndGatheredByOneOfThemAndNoneIsLeftToGather(
            @ForAll @Size(max = 60) List<@IntRange(min = 0, max = 20) Integer> steps,
            @ForAll @IntRange(min = 3, max = 16) int players) {
        List<Seeker> queue = IntStream.range(0, steps.size())
                .mapToObj(i -> new Seeker("p" + i, i, 50.0 * steps.get(i), (steps.size() - i) / 10.0, Set.of()))
                .toList();
        List<Seeker> left = new ArrayList<>(queue);
        for (List<Seeker> table : window.gather(queue, players)) {
            assertThat(table)
                    .hasSize(players)
                    .allMatch(left::remove)
                    .anyMatch(first -> withinReach(first, table) == players);
        }
        assertThat(left).noneMatch(first -> withinReach(first, left) >= players);
    }

    private static long withinReach(Seeker first, List<Seeker> others) {
        return others.stream()
                .filter(other -> Math.abs(first.rating() - other.rating()) <= 100 + 50 * first.waitedSeconds())
                .count();
    }

    private static boolean mayHost(Seeker host, Seeker guest) {
        return host.place() < guest.place()
                && Math.abs(host.rating() - guest.rating()) <= 100 + 50 * host.waitedSeconds();
    }
}
