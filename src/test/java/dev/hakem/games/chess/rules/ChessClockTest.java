package dev.hakem.games.chess.rules;

import static dev.hakem.games.chess.rules.Boards.game;
import static dev.hakem.games.chess.rules.Boards.play;
import static dev.hakem.games.chess.rules.Boards.setUp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.OfflineDuel;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ChessClockTest {

    @Test
    void onlyTheMoversClockRunsAndEachMoveAddsTheIncrement() {
        var game = game("{'baseSeconds': 10, 'incrementSeconds': 2, 'hostColor': 'black'}");
        game.elapsed = 3_000;
        play(game, "e2e4");
        game.elapsed = 4_500;
        assertThat(game.view().get("clocks")).isEqualTo(OfflineDuel.tree("{'host': 8500, 'guest': 9000}"));
        assertThat(game.deadline()).isEqualTo(13_000);
    }

    @Test
    void withDaysPerMoveEachMoveHasThemAfresh() {
        long day = 86_400_000;
        var game = game("{'daysPerMove': 3}");
        game.elapsed = 2 * day;
        play(game, "e2e4 e7e5");
        game.elapsed = 4 * day;

        assertThat(game.view().get("clocks")).isEqualTo(OfflineDuel.tree("{'host': 86400000, 'guest': 259200000}"));
        assertThat(game.deadline()).isEqualTo(5 * day);
        game.runOutOfTime();
        assertThat(game.result).isEqualTo(Ending.win(Chair.GUEST, "timeout"));
    }

    @Test
    void aSideThatNeverMovedAbortsTheGame() {
        var white = game("{}");
        white.runOutOfTime();
        assertThat(white.result).isEqualTo(Ending.voided("aborted"));

        var black = game("{}");
        play(black, "e2e4");
        black.runOutOfTime();
        assertThat(black.result).isEqualTo(Ending.voided("aborted"));
    }

    @Test
    void aFallenFlagStopsBothClocks() {
        var game = game("{}");
        play(game, "e2e4 e7e5");
        game.runOutOfTime();
        game.elapsed += 5_000;
        assertThat(game.result).isEqualTo(Ending.win(Chair.GUEST, "timeout"));
        assertThat(game.view().get("clocks")).isEqualTo(OfflineDuel.tree("{'host': 0, 'guest': 182000}"));
    }

    /** White, with the pieces on the third rank, runs out of time against Black's on the sixth. */
    @ParameterizedTest
    @CsvSource({
        "7Q, 8, DRAW",
        "7Q, 7n, DRAW",
        "7R, 7n, WIN",
        "7P, 7n, WIN",
        "7Q, 6nn, WIN",
        "7R, 7b, DRAW",
        "7N, 7b, WIN",
        "7B, 7b, WIN",
        "7Q, 7p, WIN"
    })
    void aTimeoutWinsOnlyForPiecesThatCouldMate(String white, String black, String outcome) {
        var game = setUp("k7/8/" + black + "/8/8/" + white + "/8/K7 w - - 0 1");
        play(game, "a1b1 a8b8");
        game.runOutOfTime();
        assertThat(game.result.places().isEmpty() ? "DRAW" : "WIN").isEqualTo(outcome);
        assertThat(game.result.reason()).isEqualTo("timeout");
    }
}
