package dev.hakem.features.tournaments.formats;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ArenaRulesTest {
    private static final List<Outcome> RESULTS = List.of(
            Outcome.FIRST,
            Outcome.FIRST,
            Outcome.SECOND,
            Outcome.SECOND,
            Outcome.DRAW,
            Outcome.walkover(2, at -> at == 1));

    private final Map<String, Arena.Tally> kept = new HashMap<>();

    @ParameterizedTest
    @MethodSource("dev.hakem.features.tournaments.formats.Evening#sizes")
    void theFreeArePairedAtOnceAndScoresFollowTheGames(int size) {
        Random random = new Random(size);
        Field field = new Field(new ArrayList<>(Evening.names(size)), new HashSet<>(), new ArrayList<>(), 0);
        for (long now = 1; now <= 60; now++) {
            List<String> free = field.remaining().stream()
                    .filter(player -> !field.busy().contains(player))
                    .toList();
            List<Match> paired = Arena.pair(field, this::tally, field.matches().size(), now);

            assertThat(Evening.playersOf(paired))
                    .doesNotHaveDuplicates()
                    .hasSize(free.size() / 2 * 2)
                    .isSubsetOf(free);
            for (Match match : paired) {
                boolean forced = free.size() <= 4
                        && match.players().stream()
                                .anyMatch(one ->
                                        free.stream().allMatch(other -> one.equals(other) || justMet(one, other)));
                assertThat(forced
                                || !justMet(
                                        match.players().get(0), match.players().get(1)))
                        .isTrue();
            }
            field.matches().addAll(paired);
            for (Match match : List.copyOf(field.matches())) {
                if (match.outcome() == null && random.nextInt(3) == 0) {
                    end(field, match.ended(RESULTS.get(random.nextInt(RESULTS.size()))), now, now);
                }
            }
            String someone = field.seeds().get(random.nextInt(field.seeds().size()));
            if (!field.withdrawn().remove(someone) && random.nextInt(4) == 0) {
                field.withdrawn().add(someone);
            }
            if (random.nextInt(20) == 0) {
                field.seeds().add(String.valueOf(field.seeds().size() + 1));
            }
            correctOne(field, random);
        }

        List<Standing> table = Arena.standings(field, this::tally);
        assertThat(table).allMatch(each -> each.points() == score(done(field, each.playerId()), each.playerId()));
        assertThat(table)
                .isSortedAccordingTo(
                        Comparator.comparingDouble(Standing::points).reversed());
    }

    @Test
    void neighboursInTheTableMeet() {
        IntStream.rangeClosed(1, 6)
                .forEach(player ->
                        kept.put("" + player, new Arena.Tally(player % 3 * 10 + player, 0, 0, 1, 0, null, 0, 0)));

        assertThat(Arena.pair(new Field(Evening.names(6), Set.of(), List.of(), 0), this::tally, 0, 1))
                .map(Match::players)
                .containsExactly(List.of("5", "2"), List.of("4", "1"), List.of("6", "3"));
    }

    @Test
    void twoWhoHaveOnlyEachOtherWaitAMomentForAnotherTable() {
        Field field = new Field(
                Evening.names(4),
                Set.of(),
                new ArrayList<>(List.of(Match.between(1, 0, "1", "2"), Match.between(1, 1, "3", "4"))),
                0);
        end(field, field.matches().get(0).ended(Outcome.FIRST), 0, 100_000);

        assertThat(Arena.pair(field, this::tally, 2, 109_999)).isEmpty();
        assertThat(Arena.pair(field, this::tally, 2, 110_000))
                .map(Match::players)
                .containsExactly(List.of("2", "1"));
    }

    private Arena.Tally tally(String player) {
        return kept.getOrDefault(player, Arena.Tally.NONE);
    }

    private boolean justMet(String one, String other) {
        return other.equals(tally(one).lastOpponent())
                || one.equals(tally(other).lastOpponent());
    }

    private void end(Field field, Match match, long startedAt, long now) {
        field.matches().set(match.board(), match);
        match.players().forEach(player -> kept.put(player, tally(player).after(match, player, startedAt, now)));
    }

    private void correctOne(Field field, Random random) {
        Match match = field.matches().get(random.nextInt(field.matches().size()));
        if (match.outcome() != null) {
            field.matches()
                    .set(
                            match.board(),
                            match.ended(RESULTS.get(random.nextInt(5)).by(Outcome.How.RULED)));
            match.players().forEach(player -> kept.put(player, tally(player).recounted(done(field, player), player)));
        }
    }

    private static List<Match> done(Field field, String player) {
        return field.histories().apply(player).stream()
                .filter(match -> match.outcome() != null)
                .toList();
    }

    private static int score(List<Match> matches, String player) {
        int score = 0;
        String form = "";
        for (Match match : matches) {
            boolean won = player.equals(match.winner());
            score += (won ? 2 : match.outcome().drawn() ? 1 : 0) * (form.endsWith("ww") ? 2 : 1);
            form += won ? "w" : "-";
        }
        return score;
    }
}
