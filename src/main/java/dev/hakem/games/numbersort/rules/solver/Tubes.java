package dev.hakem.games.numbersort.rules.solver;

import dev.hakem.games.numbersort.rules.board.Board;
import java.util.List;

/** A tube packed in a long: five bits a piece, holding its power of two, with the top piece lowest. Empty is 0. */
final class Tubes {
    static final int PIECE_BITS = 5;
    static final int POWERS = 1 << PIECE_BITS;

    private Tubes() {}

    static long[] of(Board board) {
        List<List<Integer>> pieces = board.tubes();
        long[] tubes = new long[pieces.size()];
        for (int i = 0; i < tubes.length; i++) {
            for (int value : pieces.get(i)) {
                tubes[i] = tubes[i] << PIECE_BITS | Integer.numberOfTrailingZeros(value);
            }
        }
        return tubes;
    }

    /** 0 for an empty tube. */
    static int top(long tube) {
        return (int) tube & (POWERS - 1);
    }

    static long pop(long tube) {
        return tube >>> PIECE_BITS;
    }

    static int height(long tube) {
        return (Long.SIZE - Long.numberOfLeadingZeros(tube) + PIECE_BITS - 1) / PIECE_BITS;
    }

    /** The tube after a piece has landed and its chain has run. */
    static long land(long tube, int piece) {
        while (top(tube) == piece) {
            tube = pop(tube);
            piece++;
        }
        return tube << PIECE_BITS | piece;
    }
}
