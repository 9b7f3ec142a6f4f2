package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** FIDE's basic rules for a Swiss, held against searches of every pairing. */
class SwissPairingTest {
    private static final String BYE = "bye";

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void anEventfulSwissKeepsTheBasicRules(int size) {
        for (int seed = 0; seed < 4; seed++) {
            new Evening(Format.SWISS, size, Format.SWISS.rounds(size) + 1, Field.DUELS, seed, true)
                    .play((field, round) -> {
                        if (round.isEmpty()) {
                            assertThat(field.remaining().size() < 2 || !canPlay(field, 1))
                                    .isTrue();
                            return;
                        }
                        assertThat(Evening.playersOf(round)).containsExactlyInAnyOrderElementsOf(field.remaining());
                        assertThat(round)
                                .allMatch(
                                        match -> mayMeet(field, match.players().get(0), other(match)));
                        assertThat(round)
                                .filteredOn(match -> other(match).equals(BYE))
                                .hasSize(field.remaining().size() % 2);
                        if (field.remaining().size() > 12) {
                            assertThat(round)
                                    .allMatch(match ->
                                            breaches(field, match.players().get(0), other(match)) == 0);
                        }
                    });
        }
    }

    @Test
    void nobodyOfSixteenHasOneColourThreeTimesRunningInFiveRounds() {
        for (int seed = 0; seed < 200; seed++) {
            Field field = new Evening(Format.SWISS, 16, 5, Field.DUELS, seed, false).play((before, round) -> {});
            assertThat(field.seeds())
                    .map(player -> colours(field, player))
                    .allMatch(each -> each.matches("(?!.*(WWW|BBB)).{5}"));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void upToTwelvePlayAsManyRoundsAsARoundRobinHas(int size) {
        int most = Format.ROUND_ROBIN.rounds(size);
        for (int seed = 0; seed < (size < 9 ? 30 : 6); seed++) {
            int rounds = Math.max(1, most - seed % 3);
            assertThat(new Evening(Format.SWISS, size, rounds, Field.DUELS, seed, false)
                            .play((field, round) -> {})
                            .round())
                    .isEqualTo(rounds);
        }
    }

    /** In the order of the aims: the later rounds, then colours, then scores. */
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 8})
    void noOtherPairingIsBetter(int size) {
        for (int seed = 0; seed < 30; seed++) {
            int rounds = size - 1 - seed % 3;
            new Evening(Format.SWISS, size, rounds, Field.DUELS, seed, false).play((field, round) -> {
                int later = rounds - field.round() - 1;
                double best = pairings(field.remaining(), (one, other) -> mayMeet(field, one, other))
                        .filter(pairs -> canPlay(with(field, pairs), later))
                        .mapToDouble(pairs -> pairs.stream()
                                .mapToDouble(pair -> Math.min(
                                        cost(field, pair.get(0), pair.get(1)), cost(field, pair.get(1), pair.get(0))))
                                .sum())
                        .min()
                        .orElseThrow();
                assertThat(round.stream()
                                .mapToDouble(
                                        match -> cost(field, match.players().get(0), other(match)))
                                .sum())
                        .isEqualTo(best);
            });
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 5, 6})
    void theLaterRoundsStayPossibleWhateverHasHappened(int size) {
        for (int seed = 0; seed < 40; seed++) {
            new Evening(Format.SWISS, size, size, Field.DUELS, seed, true).play((field, round) -> {
                int left = size - field.round();
                if (field.remaining().size() > 1 && field.remaining().size() <= 8 && canPlay(field, left)) {
                    assertThat(round).isNotEmpty();
                    assertThat(canPlay(
                                    with(
                                            field,
                                            round.stream()
                                                    .map(match -> List.of(
                                                            match.players().get(0), other(match)))
                                                    .toList()),
                                    left - 1))
                            .isTrue();
                }
            });
        }
    }

    @Test
    void theFirstRoundFoldsTheSeedsAndGivesTheByeToTheLast() {
        assertThat(Format.SWISS.pair(new Field(Evening.names(7), Set.of(), List.of(), 3), 1))
                .map(match -> String.join("-", match.players()))
                .containsExactly("1-4", "5-2", "3-6", "7");
    }

    private static String other(Match match) {
        return match.players().size() == 1 ? BYE : match.players().get(1);
    }

    private static boolean wasPlayed(Match match) {
        return match.players().size() == 2 && match.outcome().absent().isEmpty();
    }

    private static boolean mayMeet(Field field, String one, String other) {
        return field.matches().stream()
                .filter(match -> match.players().contains(one))
                .noneMatch(match -> other.equals(BYE)
                        ? !wasPlayed(match) && one.equals(match.winner())
                        : wasPlayed(match) && match.players().contains(other));
    }

    private static String colours(Field field, String player) {
        return field.matches().stream()
                .filter(match -> wasPlayed(match) && match.players().contains(player))
                .map(match -> match.players().get(0).equals(player) ? "W" : "B")
                .collect(Collectors.joining());
    }

    private static long breaches(Field field, String white, String black) {
        return black.equals(BYE) ? 0 : breaches(colours(field, white), 'W') + breaches(colours(field, black), 'B');
    }

    private static long breaches(String before, char next) {
        long same = before.chars().filter(colour -> colour == next).count() + 1;
        return (before.endsWith("" + next + next) ? 1L : 0L) + (2 * same - before.length() - 1 > 2 ? 1 : 0);
    }

    private static double cost(Field field, String white, String black) {
        double apart =
                (double) (field.points().applyAsLong(white) - field.points().applyAsLong(black)) / Outcome.POINT;
        return 1000 * breaches(field, white, black) + apart * apart;
    }

    private static boolean canPlay(Field field, int rounds) {
        List<String> players = new ArrayList<>(field.remaining());
        if (players.size() % 2 == 1) {
            players.add(BYE);
        }
        return rounds == 0
                || pairings(players, (one, other) -> mayMeet(field, one, other))
                        .anyMatch(pairs -> canPlay(with(field, pairs), rounds - 1));
    }

    private static Field with(Field field, List<List<String>> pairs) {
        List<Match> matches = new ArrayList<>(field.matches());
        pairs.forEach(pair -> matches.add(
                pair.get(1).equals(BYE) ? Match.bye(0, 0, pair.get(0)) : new Match(0, 0, pair, Outcome.DRAW)));
        return new Field(field.seeds(), field.withdrawn(), matches, field.rounds());
    }

    private static Stream<List<List<String>>> pairings(List<String> players, BiPredicate<String, String> allowed) {
        if (players.isEmpty()) {
            return Stream.of(List.of());
        }
        String first = players.get(0);
        return players.stream()
                .skip(1)
                .filter(other -> allowed.test(first, other))
                .flatMap(other -> pairings(
                                players.stream()
                                        .skip(1)
                                        .filter(each -> !each.equals(other))
                                        .toList(),
                                allowed)
                        .map(rest -> Stream.concat(Stream.of(List.of(first, other)), rest.stream())
                                .toList()));
    }
}
