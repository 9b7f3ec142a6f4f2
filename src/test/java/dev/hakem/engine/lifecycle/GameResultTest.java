package dev.hakem.engine.lifecycle;

import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static dev.hakem.rules.table.Chair.SEAT3;
import static dev.hakem.rules.table.Chair.SEAT4;
import static dev.hakem.rules.table.Chair.SEAT5;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class GameResultTest {

    private static final Seats SIX = seats(List.of());
    private static final Seats PAIRS = seats(List.of(1, 2, 3, 1, 2, 3));

    @Test
    void equalsShareARankAndOnlyAFirstPlaceOfAllIsADraw() {
        assertThat(told(
                        SIX,
                        Ending.byScore(
                                SIX.taken(), seat -> List.of(5, 9, 5, 1, 0, 0).get(seat.index()), "points")))
                .isEqualTo("WIN GUEST [2, 1, 2, 4, 5, 5]");
        assertThat(told(SIX, Ending.ranked(List.of(List.of(SEAT3, SEAT4)), "points")))
                .isEqualTo("WIN SEAT3 [3, 3, 1, 1, 3, 3]");
        assertThat(told(PAIRS, Ending.ranked(List.of(List.of(SEAT5, SEAT3)), "points")))
                .isEqualTo("WIN GUEST [3, 1, 1, 3, 1, 1]");
        assertThat(told(SIX, Ending.ranked(List.of(SIX.taken()), "points"))).isEqualTo("DRAW null [1, 1, 1, 1, 1, 1]");
    }

    @Test
    void thoseWhoWentRankBelowAllWhoStayAndAboveThoseWhoWentBefore() {
        assertThat(told(SIX.without(GUEST).without(HOST), Ending.win(GUEST, "points")))
                .isEqualTo("WIN SEAT3 [5, 6, 1, 1, 1, 1]");
    }

    @Test
    void aTeamSharesItsBestPlaceAndWinsThroughItsFirstSeat() {
        assertThat(told(PAIRS.without(GUEST), Ending.ranked(List.of(List.of(SEAT5), List.of(HOST)), "points")))
                .isEqualTo("WIN GUEST [2, 1, 3, 2, 1, 3]");
    }

    @Test
    void aTeamIsOutOnceAllOfItIs() {
        Seats seats = PAIRS.without(HOST).without(GUEST).without(SEAT5).without(SEAT3);
        assertThat(GameResult.of(seats, null, "resigned")).isNull();
        assertThat(told(seats.without(SEAT4), null)).isEqualTo("WIN SEAT3 [2, 3, 1, 2, 3, 1]");
    }

    @Test
    void aLoneTeamPlaysOnUntilAllHaveGone() {
        Seats seats = seats(Collections.nCopies(6, 1));
        for (Chair seat : seats.taken()) {
            assertThat(GameResult.of(seats, null, "resigned")).isNull();
            seats = seats.without(seat);
        }
        assertThat(told(seats, null)).startsWith("LOSS null");
    }

    private static String told(Seats seats, Ending ending) {
        GameResult result = GameResult.of(seats, ending, "resigned");
        return result.outcome() + " " + result.winner() + " "
                + seats.taken().stream().map(seat -> result.rankOf(seats, seat)).toList();
    }

    private static Seats seats(List<Integer> teams) {
        return new Seats(
                Chair.first(6).stream()
                        .map(seat -> new Occupant(seat.name(), null))
                        .toList(),
                List.of(),
                teams,
                List.of(),
                List.of());
    }
}
