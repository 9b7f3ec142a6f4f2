package dev.hakem.games.numbersort.rules.solver;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;

/** One order for the tubes, by capacity and then by content, so that boards which only swap equal tubes are one. */
final class Layout {
    private final int[] order;
    private final int[] capacities;

    Layout(Puzzle puzzle) {
        order = IntStream.range(0, puzzle.capacities().size())
                .boxed()
                .sorted(Comparator.comparing(puzzle.capacities()::get))
                .mapToInt(Integer::intValue)
                .toArray();
        capacities = Arrays.stream(order).map(puzzle.capacities()::get).toArray();
    }

    long[] arrange(Board board) {
        long[] packed = Tubes.of(board);
        long[] tubes = new long[order.length];
        Arrays.setAll(tubes, i -> packed[order[i]]);
        sort(tubes);
        return tubes;
    }

    /** An insertion sort, as a move leaves all but two tubes in place. */
    void sort(long[] tubes) {
        for (int i = 1; i < tubes.length; i++) {
            long tube = tubes[i];
            int at = i;
            for (; at > 0 && capacities[at - 1] == capacities[i] && tubes[at - 1] > tube; at--) {
                tubes[at] = tubes[at - 1];
            }
            tubes[at] = tube;
        }
    }

    boolean legal(long[] tubes, int from, int to) {
        return from != to
                && tubes[from] != 0
                && (tubes[to] == 0 || Tubes.top(tubes[to]) >= Tubes.top(tubes[from]))
                && !full(to, tubes[to]);
    }

    boolean full(int place, long tube) {
        return tube >>> (Tubes.PIECE_BITS * (capacities[place] - 1)) != 0;
    }

    boolean interchangeable(int one, int other) {
        return capacities[one] == capacities[other];
    }
}
