package dev.hakem.games.chess.rules;

import dev.hakem.rules.table.Chair;
import java.util.List;

/**
 * All that the next move and every view need, so that neither replays the game.
 *
 * @param legalMoves empty once the board or a clock has ended the game
 * @param seen fingerprints of the positions since the last capture or pawn move, the present one included
 * @param plies the moves made in this game, whatever the FEN's own counter says
 * @param clocks as they stood at {@code turnBegan}
 */
record ChessState(
        String fen,
        Chair white,
        Chair turn,
        boolean check,
        List<String> legalMoves,
        List<Long> seen,
        int plies,
        Clocks clocks,
        long turnBegan) {

    /** Milliseconds left. */
    record Clocks(long host, long guest) {
        long of(Chair seat) {
            return seat == Chair.HOST ? host : guest;
        }

        Clocks plus(Chair seat, long millis) {
            long left = Math.max(0, of(seat) + millis);
            return seat == Chair.HOST ? new Clocks(left, guest) : new Clocks(host, left);
        }
    }

    record View(String fen, Chair white, Chair turn, boolean check, List<String> legalMoves, Clocks clocks) {}

    Clocks clocksAt(long elapsed) {
        return legalMoves.isEmpty() ? clocks : clocks.plus(turn, -Math.max(0, elapsed - turnBegan));
    }

    long flagFalls() {
        return turnBegan + clocks.of(turn);
    }

    ChessState stoppedAt(long elapsed) {
        return new ChessState(fen, white, turn, check, List.of(), seen, plies, clocksAt(elapsed), elapsed);
    }

    View viewAt(long elapsed) {
        return new View(fen, white, turn, check, legalMoves, clocksAt(elapsed));
    }
}
