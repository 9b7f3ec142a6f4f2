package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole tournaments of every size, with seeded results, draws and withdrawals. */
class FormatsTest {

    static IntStream sizes() {
        return IntStream.rangeClosed(2, 64);
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void aKnockoutGivesByesToTheTopAndHalvesTheField(int size) {
        Field favourites = play(Format.KNOCKOUT, size, 0, match -> Outcome.FIRST, (field, round) -> {});
        int places = 1 << Format.KNOCKOUT.rounds(size);
        assertThat(favourites.matches())
                .filteredOn(match -> match.second() == null)
                .map(Match::first)
                .containsExactlyInAnyOrderElementsOf(favourites.seeds().subList(0, places - size));
        assertThat(favourites.matches())
                .filteredOn(match -> match.second() != null)
                .hasSize(size - 1)
                .allMatch(match -> seed(match.first()) + seed(match.second()) == (places >> (match.round() - 1)) + 1);
        assertThat(Format.KNOCKOUT.standings(favourites))
                .allMatch(each -> each.rank()
                        == (seed(each.playerId()) == 1 ? 1 : Integer.highestOneBit(seed(each.playerId()) - 1) + 1));

        Random random = new Random(size);
        Field upsets = play(
                Format.KNOCKOUT,
                size,
                0.1,
                match -> random.nextBoolean() ? Outcome.FIRST : Outcome.SECOND,
                (field, round) -> {
                    Set<String> beaten = new HashSet<>();
                    field.matches()
                            .forEach(match -> match.players().stream()
                                    .filter(player -> !player.equals(match.winner()))
                                    .forEach(beaten::add));
                    assertThat(playersOf(round))
                            .containsExactlyInAnyOrderElementsOf(field.remaining().stream()
                                    .filter(player -> !beaten.contains(player))
                                    .toList());
                });
        Map<String, Integer> ranks = Format.KNOCKOUT.standings(upsets).stream()
                .collect(Collectors.toMap(Standing::playerId, Standing::rank));
        assertThat(upsets.matches())
                .filteredOn(match -> match.second() != null && match.winner() != null)
                .allMatch(match -> ranks.get(match.winner()) < ranks.get(match.opponentOf(match.winner())));
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void aSwissRepeatsNoPairOrByeAndSharesTheFirstMove(int size) {
        Field field = play(
                Format.SWISS,
                size,
                0.03,
                anyResult(size),
                (before, round) ->
                        assertThat(playersOf(round)).containsExactlyInAnyOrderElementsOf(before.remaining()));

        assertThat(field.matches()).map(match -> Set.copyOf(match.players())).doesNotHaveDuplicates();
        assertThat(field.seeds()).allMatch(player -> Math.abs(hostings(field, player)) <= 2);
        checkTable(Format.SWISS, field);
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8, 10})
    void aSwissPairsScoresAsCloselyAsAnyPairingCouldAndStopsOnlyWhenNoneIsLeft(int size) {
        for (int seed = 0; seed < 25; seed++) {
            Function<Match, Outcome> results = anyResult(seed);
            List<Match> matches = new ArrayList<>();
            Field field = new Field(names(size), Set.of(), matches);
            for (int number = 1; number <= size; number++) {
                List<Match> round = Format.SWISS.pair(field, number);
                double closest = closest(field, field.seeds(), true);
                assertThat(round.isEmpty()).isEqualTo(Double.isInfinite(closest(field, field.seeds(), false)));
                if (Double.isFinite(closest)) {
                    assertThat(round.stream()
                                    .mapToDouble(match -> apart(field, match.first(), match.second()))
                                    .sum())
                            .isEqualTo(closest);
                }
                round.forEach(match -> matches.add(match.ended(results.apply(match))));
            }
        }
    }

    @ParameterizedTest
    @MethodSource("sizes")
    void inARoundRobinAllMeetOnceAndHostAsOftenAsNot(int size) {
        Field field = play(
                Format.ROUND_ROBIN,
                size,
                0.01,
                anyResult(size),
                (before, round) -> assertThat(playersOf(round)).doesNotHaveDuplicates());

        assertThat(field.matches().stream()
                        .map(match -> Set.copyOf(match.players()))
                        .collect(Collectors.toSet()))
                .hasSize(size * (size - 1) / 2)
                .hasSameSizeAs(field.matches());
        assertThat(field.seeds()).allMatch(player -> Math.abs(hostings(field, player)) <= 1);
        checkTable(Format.ROUND_ROBIN, field);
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
        Series series = Series.of(
                Match.between(1, 0, "1", "2"),
                Stream.of(games.split(" ", -1)).map(Outcome::valueOf).toList(),
                format,
                bestOf,
                Set.of());

        assertThat(
                        series.outcome() != null
                                ? series.outcome().name()
                                : series.firstHosts() ? "first hosts" : "second hosts")
                .isEqualTo(expected);
    }

    @Test
    void withdrawingFromAReplayLosesButKeepsADrawThatWasPlayed() {
        Match match = Match.between(1, 0, "1", "2");

        assertThat(Series.of(match, List.of(Outcome.VOID, Outcome.VOID), Format.SWISS, 1, Set.of("1"))
                        .outcome())
                .isEqualTo(Outcome.SECOND);
        assertThat(Series.of(match, List.of(Outcome.DRAW), Format.SWISS, 1, Set.of("1"))
                        .outcome())
                .isEqualTo(Outcome.DRAW);
    }

    private static Field play(
            Format format,
            int size,
            double leaving,
            Function<Match, Outcome> results,
            BiConsumer<Field, List<Match>> check) {
        Random random = new Random(-size);
        Field field = new Field(names(size), new HashSet<>(), new ArrayList<>());
        for (int number = 1; number <= format.rounds(size); number++) {
            List<Match> round = format.pair(field, number);
            if (round.isEmpty()) {
                break;
            }
            check.accept(field, round);
            field.seeds().stream()
                    .filter(player -> random.nextDouble() < leaving)
                    .forEach(field.withdrawn()::add);
            for (Match match : round) {
                Outcome walkover = match.outcome() != null
                        ? match.outcome()
                        : Series.of(match, List.of(), format, 1, field.withdrawn())
                                .outcome();
                field.matches().add(match.ended(walkover == null ? results.apply(match) : walkover));
            }
        }
        return field;
    }

    private static void checkTable(Format format, Field field) {
        List<Standing> table = format.standings(field);
        Map<String, Double> points = table.stream().collect(Collectors.toMap(Standing::playerId, Standing::points));
        field.histories().forEach((player, matches) -> {
            Standing own = table.stream()
                    .filter(each -> each.playerId().equals(player))
                    .findFirst()
                    .orElseThrow();
            assertThat(own.points())
                    .isEqualTo(matches.stream()
                            .mapToDouble(match -> match.pointsOf(player))
                            .sum());
            assertThat(own.tiebreak())
                    .isEqualTo(matches.stream()
                            .filter(match -> match.second() != null)
                            .mapToDouble(match -> points.get(match.opponentOf(player))
                                    * (format == Format.SWISS ? 1 : match.pointsOf(player)))
                            .sum());
            assertThat(own.rank() - 1L)
                    .isEqualTo(table.stream()
                            .filter(other -> other.points() > own.points()
                                    || (other.points() == own.points() && other.tiebreak() > own.tiebreak()))
                            .count());
        });
    }

    /** By trying every pairing. Infinite where there is none. */
    private static double closest(Field field, List<String> unpaired, boolean fairToHosts) {
        if (unpaired.isEmpty()) {
            return 0;
        }
        String first = unpaired.get(0);
        return unpaired.stream()
                .skip(1)
                .filter(other -> field.matches().stream()
                        .noneMatch(match -> match.players().containsAll(List.of(first, other))))
                .filter(other -> !fairToHosts || Math.max(hostings(field, first), hostings(field, other)) > -2)
                .filter(other -> !fairToHosts || Math.min(hostings(field, first), hostings(field, other)) < 2)
                .mapToDouble(other -> apart(field, first, other)
                        + closest(
                                field,
                                unpaired.stream()
                                        .skip(1)
                                        .filter(each -> !each.equals(other))
                                        .toList(),
                                fairToHosts))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static double apart(Field field, String one, String other) {
        return Math.pow(field.points().applyAsDouble(one) - field.points().applyAsDouble(other), 2);
    }

    private static int hostings(Field field, String player) {
        return field.matches().stream()
                .filter(match -> match.second() != null)
                .mapToInt(match ->
                        match.first().equals(player) ? 1 : match.second().equals(player) ? -1 : 0)
                .sum();
    }

    private static Function<Match, Outcome> anyResult(long seed) {
        Random random = new Random(seed);
        return match -> List.of(Outcome.FIRST, Outcome.FIRST, Outcome.SECOND, Outcome.SECOND, Outcome.DRAW)
                .get(random.nextInt(5));
    }

    private static List<String> playersOf(List<Match> round) {
        return round.stream().flatMap(match -> match.players().stream()).toList();
    }

    private static List<String> names(int size) {
        return IntStream.rangeClosed(1, size).mapToObj(String::valueOf).toList();
    }

    private static int seed(String player) {
        return Integer.parseInt(player);
    }
}
