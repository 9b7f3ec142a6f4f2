package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TiebreaksTest {
    private static final List<Integer> FOURS = List.of(2, 3, 4);

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void anEventfulTableIsWhatItsMatchesGive(int size) {
        check(Format.SWISS, new Evening(Format.SWISS, size, Format.SWISS.rounds(size) + 1, Field.DUELS, 1, true));
        check(Format.SWISS, new Evening(Format.SWISS, size, 4, FOURS, 2, true));
        check(
                Format.ROUND_ROBIN,
                new Evening(
                        Format.ROUND_ROBIN,
                        size / 2 + 1,
                        Format.ROUND_ROBIN.rounds(size / 2 + 1),
                        Field.DUELS,
                        3,
                        true));
    }

    @Test
    void eachKindOfUnplayedRoundHasItsRule() {
        // 5 comes late, 2 stays away from the second round, and 3 withdraws after it.
        List<Match> matches = List.of(
                Match.between(1, 0, "1", "3").ended(Outcome.FIRST),
                Match.between(1, 1, "4", "2").ended(Outcome.SECOND),
                Match.between(2, 0, "2", "1").ended(Outcome.walkover(2, at -> at == 0)),
                Match.between(2, 1, "3", "4").ended(Outcome.FIRST),
                Match.bye(2, 2, "5"),
                Match.between(3, 0, "5", "1").ended(Outcome.SECOND),
                Match.between(3, 1, "2", "4").ended(Outcome.DRAW));

        assertThat(Format.SWISS.standings(new Field(Evening.names(5), Set.of("3"), matches, 3)))
                .map(each -> each.playerId() + ": " + each.points() + " " + each.tiebreak() + " " + each.part())
                .containsExactly(
                        "1: 3.0 4.0 ALL", "2: 1.5 2.5 ALL", "5: 1.0 5.0 ALL", "3: 1.0 4.5 SOME", "4: 0.5 4.5 ALL");
    }

    private static void check(Format format, Evening evening) {
        Field field = evening.play((before, round) -> {});
        List<Standing> table = format.standings(field);
        assertThat(table).map(Standing::playerId).containsExactlyInAnyOrderElementsOf(field.seeds());
        Comparator<Standing> order = Comparator.<Standing, Boolean>comparing(each -> each.part() == Standing.Part.NONE)
                .thenComparing(Standing::points, Comparator.reverseOrder())
                .thenComparing(Standing::part)
                .thenComparing(Standing::tiebreak, Comparator.reverseOrder());
        assertThat(table).isSortedAccordingTo(order);
        for (Standing own : table) {
            String player = own.playerId();
            assertThat(own.points()).isCloseTo(points(field, player), within(1e-9));
            assertThat(own.tiebreak())
                    .isCloseTo(
                            format == Format.SWISS ? buchholz(field, player) : sonnebornBerger(field, player),
                            within(1e-9));
            assertThat(own.rank() - 1L)
                    .isEqualTo(table.stream()
                            .filter(other -> other.rank() < own.rank())
                            .count());
            List<Match> due = matchesOf(field, player)
                    .filter(match -> match.players().size() > 1)
                    .toList();
            if (!due.isEmpty()) {
                assertThat(own.part() == Standing.Part.NONE)
                        .isEqualTo(due.stream().allMatch(match -> isAbsent(match, player)));
            }
            List<Standing> level = table.stream()
                    .filter(other -> !other.equals(own) && order.compare(other, own) == 0)
                    .toList();
            assertThat(table)
                    .filteredOn(other -> other.rank() == own.rank())
                    .allMatch(other -> order.compare(other, own) == 0);
            if (level.size() == 1 && field.tableSizes().equals(Field.DUELS)) {
                String rival = level.get(0).playerId();
                double lead = due.stream()
                        .filter(match -> match.players().contains(rival)
                                && (format == Format.ROUND_ROBIN
                                        || match.outcome().absent().isEmpty()))
                        .mapToDouble(match -> taken(match, player) - taken(match, rival))
                        .sum();
                assertThat(Integer.signum(level.get(0).rank() - own.rank())).isEqualTo((int) Math.signum(lead));
            }
        }
    }

    private static Stream<Match> matchesOf(Field field, String player) {
        return field.matches().stream().filter(match -> match.players().contains(player));
    }

    private static Stream<String> others(Match match, String player) {
        return match.players().stream().filter(other -> !other.equals(player));
    }

    private static boolean isAbsent(Match match, String player) {
        return match.outcome().absent().contains(match.players().indexOf(player));
    }

    private static double taken(Match match, String player) {
        Function<String, Integer> rank =
                each -> match.outcome().ranks().get(match.players().indexOf(each));
        return isAbsent(match, player)
                ? 0
                : others(match, player)
                        .mapToDouble(other -> 0.5 + 0.5 * Integer.signum(rank.apply(other) - rank.apply(player)))
                        .average()
                        .orElse(1);
    }

    private static double points(Field field, String player) {
        return matchesOf(field, player)
                .mapToDouble(match -> taken(match, player))
                .sum();
    }

    private static double sonnebornBerger(Field field, String player) {
        return matchesOf(field, player)
                .mapToDouble(match -> taken(match, player)
                        * others(match, player)
                                .mapToDouble(other -> points(field, other))
                                .sum())
                .sum();
    }

    private static double adjusted(Field field, String player) {
        double score = points(field, player);
        for (int round = field.round(); round > 0; round--) {
            Match match = inRound(field, player, round);
            if (match != null && !isAbsent(match, player)) {
                break;
            }
            score += match == null ? 0.5 : 0;
        }
        return score;
    }

    private static double buchholz(Field field, String player) {
        double sum = 0;
        for (int round = 1; round <= field.round(); round++) {
            Match match = inRound(field, player, round);
            if (match == null || match.players().size() == 1) {
                sum += Math.min(points(field, player), field.round() / 2.0);
            } else {
                double theirs = others(match, player)
                        .mapToDouble(other -> adjusted(field, other))
                        .average()
                        .orElseThrow();
                boolean unplayed =
                        isAbsent(match, player) || others(match, player).allMatch(other -> isAbsent(match, other));
                sum += unplayed ? Math.min(points(field, player), theirs) : theirs;
            }
        }
        return sum;
    }

    private static Match inRound(Field field, String player, int round) {
        return matchesOf(field, player)
                .filter(match -> match.round() == round)
                .findFirst()
                .orElse(null);
    }
}
