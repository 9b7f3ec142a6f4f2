package dev.hakem.games.numbersort.solver;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.board.Puzzle;
import java.util.Arrays;

/**
 * A lower bound on the moves left, kept up to date as a move is tried and taken back.
 *
 * <p>A <i>base</i> is a piece on a tube's floor or on a smaller piece. It never merges downwards, so only lifting it
 * gets rid of it. Split the pieces at any value. Each base from that value up costs a move, unless it is among the
 * pieces left at the end. Below the split, a merge costs a move unless a merge of half its value sets it off, and a
 * piece that finds no partner takes up one of the target's places. The bound is the best split's.
 */
final class Estimate {
    private final boolean onePerTube;
    private final int target;
    private final int[] counts = new int[Tubes.POWERS];
    private final int[] bases = new int[Tubes.POWERS];
    private int smallest;
    private int pieces;
    private int allBases;
    private int occupied;
    private int crowded;

    Estimate(Puzzle puzzle) {
        onePerTube = puzzle.target() == null;
        target = requireNonNullElse(puzzle.target(), puzzle.capacities().size());
    }

    void reset(long[] tubes) {
        Arrays.fill(counts, 0);
        Arrays.fill(bases, 0);
        pieces = allBases = occupied = crowded = 0;
        smallest = Tubes.POWERS - 1;
        for (long tube : tubes) {
            for (; tube != 0; tube = Tubes.pop(tube)) {
                countTop(tube, 1);
                smallest = Math.min(smallest, Tubes.top(tube));
            }
        }
    }

    /** Counts a tube's top piece in (1) or out (-1). */
    void countTop(long tube, int sign) {
        int piece = Tubes.top(tube);
        long below = Tubes.pop(tube);
        counts[piece] += sign;
        pieces += sign;
        if (Tubes.top(below) < piece) {
            bases[piece] += sign;
            allBases += sign;
        }
        if (below == 0) {
            occupied += sign;
        } else if (Tubes.pop(below) == 0) {
            crowded += sign;
        }
    }

    /** Counts a landing, with its chain, in (1) or out (-1). */
    void countLanding(long before, long after, int sign) {
        for (long rest = Tubes.pop(after); before != rest; before = Tubes.pop(before)) {
            countTop(before, -sign);
        }
        countTop(after, sign);
    }

    boolean solved() {
        return onePerTube ? crowded == 0 : pieces <= target;
    }

    /** 0 exactly when the board is solved. */
    int movesLeft() {
        if (solved()) {
            return 0;
        }
        int best = allBases;
        int split = allBases;
        for (int power = smallest, carried = 0, left = pieces; left > 0; power++) {
            int equals = counts[power] + carried;
            split += Math.max(0, (equals >> 1) - carried) + (equals & 1) - bases[power];
            best = Math.max(best, split);
            carried = equals >> 1;
            left -= counts[power];
        }
        int bound = Math.max(1, best - target);
        // With one piece per tube no base may stay on another piece, and a move tidies two tubes at most.
        return onePerTube ? Math.max(bound, Math.max(allBases - occupied, (crowded + 1) / 2)) : bound;
    }

    /** How promising the board looks; lower is better. Unlike the bound, this may be wrong. */
    int rank(int movesLeft) {
        return 2 * movesLeft + allBases + pieces;
    }
}
