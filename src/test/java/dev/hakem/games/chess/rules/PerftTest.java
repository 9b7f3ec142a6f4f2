package dev.hakem.games.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts are those of the Chess Programming Wiki's "Perft Results", reached through the FENs that games store. */
class PerftTest {

    @ParameterizedTest
    @CsvSource({
        "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1, 4, 197281",
        "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1, 3, 97862",
        "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1, 4, 43238",
        "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1, 3, 9467",
        "rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8, 3, 62379",
        "r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10, 3, 89890"
    })
    void countsThePublishedNumberOfPaths(String fen, int depth, long paths) {
        assertThat(perft(Position.of(Fen.checked(fen)), depth)).isEqualTo(paths);
    }

    private static long perft(Position position, int depth) {
        if (depth == 1) {
            return position.legalMoves().size();
        }
        return position.legalMoves().stream()
                .mapToLong(move -> perft(Position.play(position.fen(), move).position(), depth - 1))
                .sum();
    }
}
