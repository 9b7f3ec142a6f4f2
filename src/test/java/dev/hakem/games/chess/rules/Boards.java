package dev.hakem.games.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.OfflineDuel;
import java.util.StringJoiner;

/** Sets up chess games and plays moves written as "e2e4 e7e5". */
final class Boards {
    private Boards() {}

    static OfflineDuel<ChessOptions, ChessState, ChessMove, ChessMove.Effect> game(String options) {
        return new OfflineDuel<>(new Chess(), options, "seed");
    }

    static OfflineDuel<ChessOptions, ChessState, ChessMove, ChessMove.Effect> setUp(String fen) {
        return game("{'fen': '" + fen + "'}");
    }

    /** Returns the moves' SAN. Every move must be legal, and none may come after the end. */
    static String play(OfflineDuel<ChessOptions, ChessState, ChessMove, ChessMove.Effect> game, String moves) {
        StringJoiner san = new StringJoiner(" ");
        for (String move : moves.split(" ", -1)) {
            assertThat(game.result).as("the result before %s", move).isNull();
            assertThat(game.play(game.state.turn(), ChessMove.of(move)))
                    .as(move)
                    .isEqualTo("ok");
            san.add(game.effect.san());
        }
        return san.toString();
    }
}
