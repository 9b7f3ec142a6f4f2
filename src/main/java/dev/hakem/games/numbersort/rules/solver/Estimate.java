package dev.hakem.games.numbersort.rules.solver;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import java.util.Arrays;

/**
 * A lower bound on the moves left, kept up to date as a move is tried and taken back.
 *
 * <p>Each piece over the target takes a merge, and a merge takes a move unless a chain sets it off. A chain needs a
 * <i>perch</i>: a piece that lies on a larger one. Making a perch takes a move too, so only those on the board come
 * free. To set off its merge, a perched piece has to grow where it lies until it equals the one below, which uses up one
 * merge of each value on the way. The counts of the pieces limit those merges, so only some perches can pay off. One
 * that fills its tube never does, since nothing can land on it.
 */
final class Estimate {
    private final Layout layout;
    private final boolean onePerTube;
    private final int target;
    private final int[] counts = new int[Tubes.POWERS];

    /** By the lower piece's power and then the upper's. */
    private final int[][] perches = new int[Tubes.POWERS][Tubes.POWERS];

    /** For each power, a bit for each power that is perched on it. */
    private final int[] perched = new int[Tubes.POWERS];

    /** For each power, how many more perched pieces could grow from it to the next. */
    private final int[] spare = new int[Tubes.POWERS];

    private int smallest;
    private int pieces;

    /** The pieces that lie on nothing larger, which only a move gets rid of. */
    private int bases;

    private int occupied;
    private int crowded;

    Estimate(Puzzle puzzle, Layout layout) {
        this.layout = layout;
        onePerTube = puzzle.target() == null;
        target = requireNonNullElse(puzzle.target(), puzzle.capacities().size());
    }

    static int atStart(Puzzle puzzle) {
        Layout layout = new Layout(puzzle);
        Estimate estimate = new Estimate(puzzle, layout);
        estimate.reset(layout.arrange(puzzle.start()));
        return estimate.movesLeft();
    }

    void reset(long[] tubes) {
        Arrays.fill(counts, 0);
        for (int lower = 0; lower < Tubes.POWERS; lower++) {
            if (perched[lower] != 0) {
                Arrays.fill(perches[lower], 0);
                perched[lower] = 0;
            }
        }
        pieces = bases = occupied = crowded = 0;
        smallest = Tubes.POWERS - 1;
        for (int place = 0; place < tubes.length; place++) {
            for (long tube = tubes[place]; tube != 0; tube = Tubes.pop(tube)) {
                countTop(place, tube, 1);
                smallest = Math.min(smallest, Tubes.top(tube));
            }
        }
    }

    /** Counts a tube's top piece in (1) or out (-1). */
    void countTop(int place, long tube, int sign) {
        int piece = Tubes.top(tube);
        long below = Tubes.pop(tube);
        counts[piece] += sign;
        pieces += sign;
        int lower = Tubes.top(below);
        if (lower <= piece) {
            bases += sign;
        } else if (!layout.full(place, tube)) {
            perches[lower][piece] += sign;
            perched[lower] = perches[lower][piece] == 0 ? perched[lower] & ~(1 << piece) : perched[lower] | 1 << piece;
        }
        if (below == 0) {
            occupied += sign;
        } else if (Tubes.pop(below) == 0) {
            crowded += sign;
        }
    }

    /** Counts a landing, with its chain, in (1) or out (-1). */
    void countLanding(int place, long before, long after, int sign) {
        for (long rest = Tubes.pop(after); before != rest; before = Tubes.pop(before)) {
            countTop(place, before, -sign);
        }
        countTop(place, after, sign);
    }

    boolean solved() {
        return onePerTube ? crowded == 0 : pieces <= target;
    }

    /** 0 exactly when the board is solved. */
    int movesLeft() {
        if (solved()) {
            return 0;
        }
        int bound = Math.max(1, pieces - target - freeMerges());
        // With one piece per tube no base may stay on another piece, and a move tidies two tubes at most.
        return onePerTube ? Math.max(bound, Math.max(bases - occupied, (crowded + 1) / 2)) : bound;
    }

    /** How promising the board looks; lower is better. Unlike the bound, this may be wrong. */
    int rank(int movesLeft) {
        return movesLeft + bases + 2 * pieces;
    }

    /** The most perches that can pay off. They are intervals of powers, so taking the earliest end first is best. */
    private int freeMerges() {
        int free = 0;
        for (int power = smallest, carried = 0, left = pieces; left > 0; power++) {
            int merges = (counts[power] + carried) >> 1;
            // A piece that has grown to this power merges again: with the one below, or to grow on.
            spare[power - 1] = Math.min(carried, merges);
            free += perched[power] == 0 ? 0 : payOff(power);
            carried = merges;
            left -= counts[power];
        }
        return free;
    }

    /** Grows as many as it can of the pieces that are perched on this power, the largest first. */
    private int payOff(int lower) {
        int paid = 0;
        int room = Integer.MAX_VALUE;
        int lowest = Integer.numberOfTrailingZeros(perched[lower]);
        for (int upper = lower - 1; upper >= lowest && room > 0; upper--) {
            room = Math.min(room, spare[upper]);
            int grown = Math.min(room, perches[lower][upper]);
            for (int on = upper; grown > 0 && on < lower; on++) {
                spare[on] -= grown;
            }
            room -= grown;
            paid += grown;
        }
        return paid;
    }
}
