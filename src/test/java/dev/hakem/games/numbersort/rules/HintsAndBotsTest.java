package dev.hakem.games.numbersort.rules;

import static dev.hakem.games.numbersort.rules.Boards.EXAMPLE;
import static dev.hakem.games.numbersort.rules.Boards.LARGE;
import static dev.hakem.games.numbersort.rules.OfflineRace.DUEL;
import static dev.hakem.games.numbersort.rules.OfflineRace.SOLO;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.Hint;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.TableBot;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class HintsAndBotsTest {

    @Test
    void hintsFromTheStartFollowTheStoredSolutionWithNoSearch() {
        Route stored = Solver.any(LARGE, Budget.QUICK).route();
        OfflineRace table = OfflineRace.of(EXAMPLE, SOLO);
        table.race = Race.start(new ProvedLevel(Level.of(LARGE), stored, false), 1);

        for (int left = stored.length(); left > 0; left--) {
            assertThat(table.hint()).isEqualTo(new Hint<>(Move.of(stored.step(stored.length() - left)), true, left));
            table.play(HOST, table.hint().move());
        }
        assertThat(table.result).isEqualTo(Ending.win(HOST, "solved"));
    }

    @Test
    void hintsAfterADetourCountDownToTheWin() {
        OfflineRace table = OfflineRace.of(EXAMPLE, SOLO).play(HOST, 0, 4).play(HOST, 2, 0);

        for (int left = table.hint().movesLeft(); left > 0; left--) {
            assertThat(table.hint().movesLeft()).isEqualTo(left);
            table.play(HOST, table.hint().move());
        }
        assertThat(table.result).isEqualTo(Ending.win(HOST, "solved"));
    }

    @Test
    void adviceThatIsNotProvedShortestStillCountsDown() {
        Guide guide = new Guide(puzzle -> Solver.any(puzzle, Budget.QUICK));
        Route route = guide.from(LARGE).route();

        assertThat(LARGE.boardsAlong(route).subList(0, route.length()))
                .map(board -> guide.from(LARGE.from(board)).route())
                .isEqualTo(IntStream.range(0, route.length())
                        .mapToObj(route::after)
                        .toList());
    }

    @Test
    void aDeadBoardGetsToldToRestart() {
        OfflineRace table = OfflineRace.of(Boards.DEAD_END, SOLO).play(HOST, 2, 0);

        assertThat(table.hint()).isEqualTo(new Hint<>(Move.RESTART, false, null));
        assertThat(table.type
                        .bot()
                        .orElseThrow()
                        .choose(table.options, table.race, HOST, Bot.Level.HARD, new Chance("")))
                .isEqualTo(Move.RESTART);
    }

    @Test
    void everyBotFinishesAndTheBetterOnesSooner() {
        double easy = movesPerPar(Bot.Level.EASY);
        double medium = movesPerPar(Bot.Level.MEDIUM);
        double hard = movesPerPar(Bot.Level.HARD);

        assertThat(hard).isBetween(1.0, 1.15);
        assertThat(medium).isGreaterThan(hard + 0.05);
        assertThat(easy).isGreaterThan(medium + 0.2);
    }

    @Test
    void aHardBotMovesAboutEveryTwoSeconds() {
        OfflineRace table = OfflineRace.of(EXAMPLE, DUEL);
        TableBot<Options, Race, Move> bot = table.type.bot().orElseThrow();
        Chance chance = new Chance("pace");

        assertThat(Stream.generate(() -> bot.pause(table.options, table.race, GUEST, Bot.Level.HARD, chance)
                                .orElseThrow())
                        .limit(100))
                .allSatisfy(pause -> assertThat(pause).isBetween(1_500L, 2_500L));
    }

    private static double movesPerPar(Bot.Level level) {
        int moves = 0;
        int pars = 0;
        for (int game = 0; game < 25; game++) {
            Chance chance = new Chance("game " + game);
            OfflineRace table = OfflineRace.of(EXAMPLE, DUEL);
            table.race = table.type.deal(
                    new Options(Difficulty.MEDIUM, null, null, 300, false, null, null, null, null, null), DUEL, chance);
            for (int played = 0; table.result == null; played++, moves++) {
                assertThat(played).isLessThan(200);
                table.play(
                        GUEST, table.type.bot().orElseThrow().choose(table.options, table.race, GUEST, level, chance));
            }
            pars += table.race.course().solution().length();
        }
        return (double) moves / pars;
    }
}
