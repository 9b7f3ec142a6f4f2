package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hakem.features.ratings.Rating.Score;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class RatingTest {
    @Test
    void glickmansWorkedExample() {
        Rating after = new Rating(1500, 200, 0.06)
                .after(List.of(
                        new Score(new Rating(1400, 30, 0.06), 1),
                        new Score(new Rating(1550, 100, 0.06), 0),
                        new Score(new Rating(1700, 300, 0.06), 0)));

        assertThat(after.rating()).isCloseTo(1464.05, within(0.01));
        assertThat(after.deviation()).isCloseTo(151.52, within(0.01));
        assertThat(after.volatility()).isCloseTo(0.05999, within(0.00001));
    }

    @Test
    void timeAwayWidensTheDeviationUpToANewPlayers() {
        Rating known = new Rating(1800, 200, 0.06);

        assertThat(known.afterIdle(0)).isEqualTo(known);
        assertThat(known.afterIdle(1).deviation()).isCloseTo(200.2714, within(0.0001));
        assertThat(known.afterIdle(3650)).isEqualTo(new Rating(1800, 350, 0.06));
    }

    @Property(seed = "7", tries = 500)
    void aWinIsWorthMoreThanADrawAndADrawMoreThanALoss(
            @ForAll @DoubleRange(min = 0, max = 4000) double mine,
            @ForAll @DoubleRange(min = 0, max = 4000) double theirs,
            @ForAll @IntRange(min = 30, max = 350) int deviation) {
        Rating me = new Rating(mine, deviation, 0.06);
        Rating them = new Rating(theirs, 380 - deviation, 0.06);
        List<Rating> after = Stream.of(0.0, 0.5, 1.0)
                .map(score -> me.after(List.of(new Score(them, score))))
                .toList();

        assertThat(after).extracting(Rating::rating).isSorted();
        assertThat(mine).isBetween(after.get(0).rating(), after.get(2).rating());
        assertThat(after).allSatisfy(rating -> assertThat(rating.deviation()).isBetween(1.0, 350.0));
    }

    @Test
    void longStreaksThatSwingBackStayFinite() {
        Rating ada = Rating.START;
        Rating ece = Rating.START;
        for (int game = 0; game < 20_000; game++) {
            int score = game / 500 % 2;
            Rating before = ada;
            ada = ada.after(List.of(new Score(ece, score)));
            ece = ece.after(List.of(new Score(before, 1 - score)));
        }

        assertThat(ada.rating()).isBetween(1500.0, 4000.0);
        assertThat(ada.rating() + ece.rating()).isCloseTo(3000, within(0.01));
    }
}
