package dev.hakem.games.chess.rules;

import static dev.hakem.games.chess.rules.Boards.setUp;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.Bot.Level;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Ending;
import dev.hakem.testing.Eventually;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ChessBotTest {
    private final Chance chance = new Chance("bot");

    @ParameterizedTest
    @EnumSource(Level.class)
    void matesInOne(Level level) {
        var game = setUp("6k1/5ppp/8/8/8/8/8/Rn5K w - - 0 1");
        game.playBot(HOST, level, chance);
        assertThat(game.result).isEqualTo(Ending.win(HOST, "checkmate"));
    }

    @Test
    void mediumLeavesAGuardedPawnAlone() {
        var game = setUp("4k3/8/2p5/3p4/8/8/8/3QK3 w - - 0 1");
        game.playBot(HOST, Level.MEDIUM, chance);
        assertThat(game.effect.san()).doesNotContain("x");
    }

    @Test
    void hardGivesItsQueenForASmotheredMate() {
        var game = setUp("5r1k/6pp/7N/3Q4/8/8/8/6K1 w - - 0 1");
        game.playBot(HOST, Level.HARD, chance);
        assertThat(game.effect.san()).isEqualTo("Qg8+");
    }

    @Test
    void mediumMatesEasy() {
        var game = Boards.game("{}");
        while (game.result == null) {
            game.playBot(game.state.turn(), game.state.turn() == GUEST ? Level.MEDIUM : Level.EASY, chance);
        }
        assertThat(game.result).isEqualTo(Ending.win(GUEST, "checkmate"));
    }

    @Test
    void waitsOnlyOnItsOwnTurnAndHurriesWhenShortOfTime() {
        var game = Boards.game("{'baseSeconds': 2}");
        assertThat(new ChessBot().pause(game.options, game.state, GUEST, Level.HARD, chance))
                .isEmpty();
        assertThat(new ChessBot()
                        .pause(game.options, game.state, HOST, Level.HARD, chance)
                        .orElseThrow())
                .isLessThan(50);
    }

    @Test
    void aSearchThatWouldTakeYearsGivesItsBestMoveWhenItsTimeIsUp() {
        ChessState start = Boards.game("{}").state;
        Search endless = new Search(start, new Search.Style(40, true, 1, Integer.MAX_VALUE), Integer.MAX_VALUE);

        assertThat(CompletableFuture.supplyAsync(() -> endless.best(new Chance("bot"))))
                .succeedsWithin(Eventually.PATIENCE)
                .isIn(start.legalMoves());
    }
}
