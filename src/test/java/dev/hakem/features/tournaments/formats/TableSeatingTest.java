package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class TableSeatingTest {
    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void everyoneIsSeatedAtAsFewAndAsEvenTablesAsCanBe(int size) {
        int largest = 3 + size % 6;
        List<Integer> allowed = IntStream.rangeClosed(2, largest).boxed().toList();
        new Evening(Format.SWISS, size, 3, allowed, 1, true).play((field, round) -> {
            int players = field.remaining().size();
            assertThat(Evening.playersOf(round))
                    .containsExactlyInAnyOrderElementsOf(players < 2 ? List.of() : field.remaining());
            if (players > 1) {
                int tables = (players + largest - 1) / largest;
                assertThat(round)
                        .hasSize(tables)
                        .allMatch(match -> Math.abs(match.players().size() - (double) players / tables) < 1);
            }
        });
    }

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void aTypeForFourAloneSharesItsByesOut(int size) {
        Field field = new Evening(Format.SWISS, size + 2, 4, List.of(4), 1, false)
                .play((before, round) -> assertThat(round)
                        .filteredOn(match -> match.players().size() != 4)
                        .hasSize((size + 2) % 4)
                        .allMatch(match -> match.winner() != null));

        List<Long> byes = field.seeds().stream()
                .map(player -> field.matches().stream()
                        .filter(match -> match.players().equals(List.of(player)))
                        .count())
                .toList();
        assertThat(Collections.max(byes) - Collections.min(byes)).isLessThanOrEqualTo(1);
    }

    /** In the order of the aims: repeated opponents, then scores. */
    @ParameterizedTest
    @CsvSource({"6, 3", "8, 4", "9, 3", "12, 4"})
    void noOtherSeatingIsBetter(int size, int tableSize) {
        for (int seed = 0; seed < 3; seed++) {
            new Evening(Format.SWISS, size, 4, List.of(tableSize), seed, false).play((field, round) -> {
                Map<List<String>, Double> costs = new HashMap<>();
                Function<List<String>, Double> cost = table -> costs.computeIfAbsent(table, any -> cost(field, table));
                assertThat(round.stream()
                                .map(Match::players)
                                .mapToDouble(cost::apply)
                                .sum())
                        .isCloseTo(least(field.seeds(), List.of(), tableSize, cost), within(0.3));
            });
        }
    }

    @ParameterizedTest
    @CsvSource({"16, 4, 2", "32, 4, 4", "64, 4, 6", "64, 8, 2"})
    void nobodyMeetsTwiceWhileThereIsRoom(int size, int tableSize, int rounds) {
        Field field = new Evening(Format.SWISS, size, rounds, List.of(tableSize), 1, false).play((before, round) -> {});

        assertThat(field.seeds())
                .allMatch(player -> field.histories().apply(player).stream()
                                .flatMap(match -> match.opponentsOf(player).stream())
                                .distinct()
                                .count()
                        == (long) rounds * (tableSize - 1));
    }

    private static double cost(Field field, List<String> table) {
        double cost = 0;
        for (String one : table) {
            for (String other : table.subList(0, table.indexOf(one))) {
                cost += 1e4
                                * field.matches().stream()
                                        .filter(match -> match.players().containsAll(List.of(one, other)))
                                        .count()
                        + Math.pow(
                                (double) (field.points().applyAsLong(one)
                                                - field.points().applyAsLong(other))
                                        / Outcome.POINT,
                                2);
            }
        }
        return cost;
    }

    /** By trying every seating of the rest, with {@code table} begun. */
    private static double least(List<String> rest, List<String> table, int size, Function<List<String>, Double> cost) {
        if (table.size() == size) {
            return cost.apply(table) + (rest.isEmpty() ? 0 : least(rest, List.of(), size, cost));
        }
        return (table.isEmpty()
                        ? Stream.of(rest.get(0))
                        : rest.stream()
                                .filter(next -> Integer.parseInt(next) > Integer.parseInt(table.get(table.size() - 1))))
                .mapToDouble(next -> least(
                        rest.stream().filter(each -> !each.equals(next)).toList(),
                        Stream.concat(table.stream(), Stream.of(next)).toList(),
                        size,
                        cost))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }
}
