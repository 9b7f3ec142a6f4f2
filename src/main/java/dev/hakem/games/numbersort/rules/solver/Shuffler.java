package dev.hakem.games.numbersort.rules.solver;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import java.util.SplittableRandom;

/** Plays legal moves at random, to measure how far no thought at all gets. A puzzle always gets the same games. */
public final class Shuffler {
    private final Layout layout;
    private final Estimate estimate;
    private final long[] start;
    private final int[] legal;
    private final SplittableRandom random;

    public Shuffler(Puzzle puzzle) {
        layout = new Layout(puzzle);
        estimate = new Estimate(puzzle, layout);
        start = layout.arrange(puzzle.start());
        legal = new int[start.length * start.length];
        random = new SplittableRandom(puzzle.start().text().hashCode());
    }

    /** Plays one more game from the start. */
    public boolean solvesWithin(int moves) {
        long[] tubes = start.clone();
        estimate.reset(tubes);
        for (int move = 0; move < moves && !estimate.solved(); move++) {
            int choices = listMoves(tubes);
            if (choices == 0) {
                break;
            }
            int choice = legal[random.nextInt(choices)];
            int from = choice / tubes.length;
            int to = choice % tubes.length;
            long landed = Tubes.land(tubes[to], Tubes.top(tubes[from]));
            estimate.countTop(from, tubes[from], -1);
            estimate.countLanding(to, tubes[to], landed, 1);
            tubes[from] = Tubes.pop(tubes[from]);
            tubes[to] = landed;
        }
        return estimate.solved();
    }

    private int listMoves(long[] tubes) {
        int count = 0;
        for (int from = 0; from < tubes.length; from++) {
            for (int to = 0; to < tubes.length; to++) {
                if (layout.legal(tubes, from, to)) {
                    legal[count++] = from * tubes.length + to;
                }
            }
        }
        return count;
    }
}
