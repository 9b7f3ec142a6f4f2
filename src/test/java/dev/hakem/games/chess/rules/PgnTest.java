package dev.hakem.games.chess.rules;

import static dev.hakem.games.chess.rules.Boards.game;
import static dev.hakem.games.chess.rules.Boards.play;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PgnTest {

    @Test
    void aNameCannotLeaveItsTag() {
        var game = game("{'hostColor': 'black'}");
        play(game, "f2f3 e7e5 g2g4 d8h4");
        assertThat(game.export(Map.of(Chair.HOST, "Ş\"]\n[Result \"1-0\\"))).isEqualTo("""
                [Event "Hakem game g1"]
                [Site "?"]
                [Date "2027.01.05"]
                [Round "-"]
                [White "?"]
                [Black "Ş\\"] [Result \\"1-0\\\\"]
                [Result "0-1"]
                [Termination "normal"]
                [TimeControl "180+2"]

                1. f3 e5 2. g4 Qh4# 0-1

                """);
    }

    @Test
    void aStartFromFenKeepsItsMoveNumbers() {
        var game = Boards.setUp("k7/8/8/8/8/8/8/K6R b - - 3 40");
        play(game, "a8b8 h1h2 b8c8");
        assertThat(game.export(Map.of()))
                .contains("[SetUp \"1\"]\n[FEN \"k7/8/8/8/8/8/8/K6R b - - 3 40\"]", "40... Kb8 41. Rh2 Kc8 *");
    }

    @ParameterizedTest
    @CsvSource({
        "resigned, normal",
        "draw_agreed, normal",
        "stalemate, normal",
        "timeout, time forfeit",
        "aborted, abandoned",
        "abandoned, abandoned",
        "cancelled, abandoned",
        "forfeited, abandoned",
        "admin_closed, adjudication",
        "organiser_closed, adjudication",
        "error, emergency"
    })
    void eachReasonHasTheStandardsTermination(String reason, String termination) {
        assertThat(Pgn.termination(Ending.voided(reason))).isEqualTo(termination);
    }

    @Test
    void aLongGameIsWrapped() {
        var game = game("{}");
        Chance chance = new Chance("long");
        for (int i = 0; i < 60; i++) {
            play(game, chance.pick(game.state.legalMoves()));
        }
        assertThat(game.export(Map.of()).lines()).hasSizeGreaterThan(13).allMatch(line -> line.length() < 80);
    }
}
