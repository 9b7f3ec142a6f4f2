package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Knockouts and round robins of every size, and the games of one match. */
class FormatsTest {
    private static final Map<String, Outcome> NAMED = Map.of(
            "FIRST",
            Outcome.FIRST,
            "SECOND",
            Outcome.SECOND,
            "DRAW",
            Outcome.DRAW,
            "VOID",
            Outcome.VOID,
            "NEITHER",
            Outcome.walkover(2, anyone -> true));

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void aKnockoutGivesByesToTheTopAndHalvesTheField(int size) {
        int rounds = Format.KNOCKOUT.rounds(size);
        Field favourites = new Field(Evening.names(size), Set.of(), new ArrayList<>(), rounds);
        for (int round = 1; round <= rounds; round++) {
            Format.KNOCKOUT
                    .pair(favourites, round)
                    .forEach(match ->
                            favourites.matches().add(match.outcome() == null ? match.ended(Outcome.FIRST) : match));
        }

        int places = 1 << rounds;
        assertThat(favourites.matches())
                .filteredOn(match -> match.players().size() == 1)
                .map(Match::winner)
                .containsExactlyInAnyOrderElementsOf(favourites.seeds().subList(0, places - size));
        assertThat(favourites.matches())
                .filteredOn(match -> match.players().size() == 2)
                .hasSize(size - 1)
                .allMatch(match ->
                        match.players().stream().mapToInt(Integer::parseInt).sum()
                                == (places >> (match.round() - 1)) + 1);
        assertThat(Format.KNOCKOUT.standings(favourites))
                .allMatch(each -> each.rank() == Integer.highestOneBit(Integer.parseInt(each.playerId()) - 1) + 1);

        Field upsets = new Evening(Format.KNOCKOUT, size, rounds, Field.DUELS, 1, true).play((field, round) -> {
            Set<String> beaten = new HashSet<>();
            field.matches()
                    .forEach(match -> match.players().stream()
                            .filter(player -> !player.equals(match.winner()))
                            .forEach(beaten::add));
            assertThat(Evening.playersOf(round))
                    .containsExactlyInAnyOrderElementsOf(field.remaining().stream()
                            .filter(player -> !beaten.contains(player))
                            .toList());
        });
        Map<String, Integer> ranks = Format.KNOCKOUT.standings(upsets).stream()
                .collect(Collectors.toMap(Standing::playerId, Standing::rank));
        assertThat(upsets.matches())
                .filteredOn(match -> match.players().size() == 2 && match.winner() != null)
                .allMatch(match -> ranks.get(match.winner())
                        < ranks.get(match.opponentsOf(match.winner()).get(0)));
    }

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void inARoundRobinAllMeetOnceAndHostAsOftenAsNot(int size) {
        Field field = new Evening(Format.ROUND_ROBIN, size, Format.ROUND_ROBIN.rounds(size), Field.DUELS, 1, true)
                .play((before, round) -> assertThat(Evening.playersOf(round)).doesNotHaveDuplicates());

        assertThat(field.matches().stream()
                        .map(match -> Set.copyOf(match.players()))
                        .collect(Collectors.toSet()))
                .hasSize(size * (size - 1) / 2)
                .hasSameSizeAs(field.matches());
        Function<String, List<Match>> histories = field.histories();
        assertThat(field.seeds())
                .allMatch(player -> Math.abs(histories.apply(player).stream()
                                .mapToInt(match -> 1 - 2 * match.players().indexOf(player))
                                .sum())
                        <= 1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            KNOCKOUT | 3 | FIRST                   | second hosts
            KNOCKOUT | 3 | FIRST FIRST             | FIRST
            KNOCKOUT | 3 | SECOND DRAW             | first hosts
            KNOCKOUT | 3 | SECOND DRAW DRAW        | SECOND
            KNOCKOUT | 3 | FIRST SECOND DRAW       | second hosts
            KNOCKOUT | 1 | DRAW SECOND             | SECOND
            KNOCKOUT | 1 | DRAW DRAW DRAW          | FIRST
            KNOCKOUT | 1 | VOID                    | first hosts
            KNOCKOUT | 1 | VOID VOID               | second hosts
            KNOCKOUT | 5 | SECOND NEITHER          | SECOND
            KNOCKOUT | 1 | NEITHER                 | NEITHER
            KNOCKOUT | 3 | FIRST SECOND NEITHER    | NEITHER
            SWISS    | 1 | VOID                    | first hosts
            SWISS    | 1 | VOID VOID               | DRAW
            SWISS    | 1 | VOID SECOND             | SECOND
            SWISS    | 1 | NEITHER                 | NEITHER
            """)
    void aMatchGoesOnUntilItIsDecided(Format format, int bestOf, String games, String expected) {
        Series series = series(format, bestOf, games, Set.of());

        if (series.outcome() == null) {
            assertThat(series.seats().get(0).equals("1") ? "first hosts" : "second hosts")
                    .isEqualTo(expected);
        } else {
            assertThat(List.of(series.outcome().pointsOf(0), series.outcome().pointsOf(1)))
                    .containsExactly(
                            NAMED.get(expected).pointsOf(0), NAMED.get(expected).pointsOf(1));
        }
    }

    @Test
    void withdrawingFromAReplayLosesButKeepsADrawThatWasPlayed() {
        assertThat(series(Format.SWISS, 1, "VOID VOID", Set.of("1")).outcome())
                .isEqualTo(Outcome.walkover(2, at -> at == 0));
        assertThat(series(Format.SWISS, 1, "DRAW", Set.of("1")).outcome()).isEqualTo(Outcome.DRAW);
    }

    private static Series series(Format format, int bestOf, String games, Set<String> withdrawn) {
        return Series.of(
                Match.between(1, 0, "1", "2"),
                Stream.of(games.split(" ", -1)).map(NAMED::get).toList(),
                format,
                bestOf,
                new Field(Evening.names(2), withdrawn, List.of(), 1));
    }
}
