package dev.hakem.contract;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Onlooker;
import dev.hakem.rules.table.TurnBasedGame;
import dev.hakem.rules.table.TurnClock;
import dev.hakem.rules.table.Turns;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The default bots play without peeking, and the contract finds a game that lets a secret out. */
class HiddenThingsTest {
    private static final TurnClock.Only OPTIONS = new TurnClock.Only(10);

    record Riddle(int secret, List<Integer> tried, Chair finder) {}

    record Try(Integer number) {}

    /** Whoever names the secret number wins. */
    static class Hunt extends TurnBasedGame<TurnClock.Only, Riddle, Try> {
        Hunt() {
            super("hunt", "Hunt", 2, 3);
        }

        @Override
        protected Riddle setUp(TurnClock.Only options, List<Chair> seats, Chance chance) {
            return new Riddle(chance.below(8), List.of(), null);
        }

        @Override
        protected List<Try> legalMoves(Riddle riddle, Chair seat) {
            return IntStream.range(0, 8).mapToObj(Try::new).toList();
        }

        @Override
        protected Riddle play(Riddle riddle, Chair seat, Try move, Chance chance) {
            List<Integer> tried = new ArrayList<>(riddle.tried);
            tried.add(move.number);
            return new Riddle(riddle.secret, tried, move.number == riddle.secret ? seat : null);
        }

        @Override
        protected Ending ending(Riddle riddle) {
            return riddle.finder == null ? null : Ending.win(riddle.finder, "found");
        }

        @Override
        protected Object view(Riddle riddle, Onlooker viewer) {
            return riddle.tried;
        }
    }

    static class Guessing extends Hunt {
        @Override
        protected Riddle guess(Riddle riddle, Chair seat, Chance chance) {
            List<Integer> left = IntStream.range(0, 8)
                    .filter(number -> !riddle.tried.contains(number))
                    .boxed()
                    .toList();
            return new Riddle(chance.pick(left), riddle.tried, null);
        }
    }

    @ParameterizedTest
    @EnumSource
    void aDefaultBotChoosesAlikeWhateverTheSecretIs(Bot.Level level) {
        for (Hunt game : List.of(new Hunt(), new Guessing())) {
            assertThat(IntStream.range(0, 8)
                            .mapToObj(secret -> choice(game, new Riddle(secret, List.of(), null), level, "bot"))
                            .distinct())
                    .hasSize(1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MEDIUM", "HARD"})
    void givenGuessesItUsesWhatItsSeatKnows(Bot.Level level) {
        Riddle oneLeft = new Riddle(5, List.of(0, 1, 2, 3, 4, 6, 7), null);
        Riddle twoLeft = new Riddle(5, List.of(0, 1, 2, 3, 4, 6), null);

        assertThat(Stream.of("a", "b", "c")).allSatisfy(seed -> {
            assertThat(choice(new Guessing(), oneLeft, level, seed)).isEqualTo(5);
            assertThat(choice(new Guessing(), twoLeft, Bot.Level.MEDIUM, seed)).isIn(5, 7);
        });
    }

    @Test
    void gamesThatKeepTheirSecretsKeepTheContract() {
        assertThat(TableContract.of(new Hunt()).verify(30).endings()).contains("found");
        assertThat(TableContract.of(new Guessing()).verify(30).endings()).contains("found");
    }

    @Test
    void aViewThatGivesTheSecretAwayIsFound() {
        assertLeak("its view", new Guessing() {
            @Override
            protected Object view(Riddle riddle, Onlooker viewer) {
                return List.of(riddle.tried, riddle.secret % 2);
            }
        });
    }

    @Test
    void legalMovesThatGiveItAwayAreFound() {
        assertLeak("its legal moves", new Guessing() {
            @Override
            protected List<Try> legalMoves(Riddle riddle, Chair seat) {
                return IntStream.rangeClosed(0, riddle.secret)
                        .mapToObj(Try::new)
                        .toList();
            }
        });
    }

    @Test
    void aBotThatPeeksIsFoundWithGuessesOrWithout() {
        assertLeak("its bot's choice", new Guessing() {
            @Override
            protected Try choose(Turns<Riddle> state, Chair seat, List<Try> moves, Bot.Level level, Chance chance) {
                return level == Bot.Level.HARD ? new Try(state.board().secret) : chance.pick(moves);
            }
        });
        assertLeak("its bot's choice", new Hunt() {
            @Override
            protected Try choose(Turns<Riddle> state, Chair seat, List<Try> moves, Bot.Level level, Chance chance) {
                return level == Bot.Level.HARD ? new Try(state.board().secret) : chance.pick(moves);
            }
        });
    }

    @Test
    void aGuessThatKnowsTheSecretIsFound() {
        assertLeak("its guess", new Hunt() {
            @Override
            protected Riddle guess(Riddle riddle, Chair seat, Chance chance) {
                return riddle;
            }
        });
    }

    private static void assertLeak(String through, Hunt game) {
        assertThatThrownBy(() -> TableContract.of(game).verify(30))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("hunt, game ", "two states", through);
    }

    private static int choice(Hunt game, Riddle riddle, Bot.Level level, String seed) {
        Turns<Riddle> state = new Turns<>(riddle, 2, Chair.HOST, 0, List.of());
        return game.bot()
                .orElseThrow()
                .choose(OPTIONS, state, Chair.HOST, level, new Chance(seed))
                .number();
    }
}
