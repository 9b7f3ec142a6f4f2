package dev.hakem.games.numbersort.rules.solver;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One breadth-first search for a solution shorter than a limit, which keeps only the most promising positions at each
 * depth. If it never had to drop one it was exhaustive, and what it found, or didn't, is a proof.
 */
final class Round {
    /** Depths without a better rank, after which a narrow round is taken to be shuffling in a dead end. */
    private static final int PATIENCE = 24;

    private static final int MOVES_PER_STATE = 4;

    private final Puzzle puzzle;
    private final int width;
    private final int limit;
    private final Budget budget;
    private final Layout layout;
    private final Estimate estimate;
    private final Positions positions;
    private final long[] tubes;
    private Candidates candidates = new Candidates();
    private long work;
    private int bestRank = Integer.MAX_VALUE;
    private int bestRankDepth;
    private boolean dropped;
    private boolean stopped;

    Round(Puzzle puzzle, int width, int limit, Budget budget) {
        this.puzzle = puzzle;
        this.width = width;
        this.limit = limit;
        this.budget = budget;
        layout = new Layout(puzzle);
        estimate = new Estimate(puzzle, layout);
        tubes = layout.arrange(puzzle.start());
        positions = new Positions(tubes.length, puzzle.start().pieceCount());
        positions.add(tubes, 0);
    }

    @Nullable
    Route search() {
        int first = 0;
        for (int depth = 1; first < positions.size(); depth++) {
            int end = positions.size();
            candidates = new Candidates();
            for (int position = first; position < end; position++) {
                if (overBudget()) {
                    return null;
                }
                if (weighMoves(position, depth)) {
                    return routeThrough(position);
                }
            }
            keepBest(depth);
            if (stopped || (dropped && depth - bestRankDepth > PATIENCE)) {
                return null;
            }
            first = end;
        }
        return null;
    }

    boolean exhaustive() {
        return !dropped && !stopped;
    }

    /** Whether the budget, or an interrupt, cut it short. */
    boolean stopped() {
        return stopped;
    }

    long states() {
        return work / MOVES_PER_STATE;
    }

    /** Lists the moves that might beat the limit. True if one of them solves the board. */
    private boolean weighMoves(int position, int depth) {
        positions.read(position, tubes);
        estimate.reset(tubes);
        work += MOVES_PER_STATE;
        for (int from = 0; from < tubes.length; from++) {
            if (tubes[from] == 0) {
                continue;
            }
            int piece = Tubes.top(tubes[from]);
            estimate.countTop(from, tubes[from], -1);
            for (int to = 0; to < tubes.length; to++) {
                if (!worthTrying(from, to, piece)) {
                    continue;
                }
                work++;
                long landed = Tubes.land(tubes[to], piece);
                estimate.countLanding(to, tubes[to], landed, 1);
                int movesLeft = estimate.movesLeft();
                if (depth + movesLeft < limit) {
                    if (movesLeft == 0) {
                        return true;
                    }
                    candidates.add(estimate.rank(movesLeft), position, from, to);
                }
                estimate.countLanding(to, tubes[to], landed, -1);
            }
            estimate.countTop(from, tubes[from], 1);
        }
        return false;
    }

    /** Legal, and more than a lone piece changing between tubes of one size. */
    private boolean worthTrying(int from, int to, int piece) {
        return layout.legal(tubes, from, to)
                && !(tubes[to] == 0 && tubes[from] == piece && layout.interchangeable(from, to));
    }

    private void keepBest(int depth) {
        long full = (long) positions.size() + width;
        for (int rank = 0; rank < candidates.ranks(); rank++) {
            for (int i = 0; i < candidates.size(rank); i++) {
                if (positions.size() == full) {
                    dropped = true;
                    return;
                }
                if (overBudget()) {
                    return;
                }
                if (rank < bestRank) {
                    bestRank = rank;
                    bestRankDepth = depth;
                }
                int parent = candidates.position(rank, i);
                int from = candidates.from(rank, i);
                int to = candidates.to(rank, i);
                positions.read(parent, tubes);
                tubes[to] = Tubes.land(tubes[to], Tubes.top(tubes[from]));
                tubes[from] = Tubes.pop(tubes[from]);
                layout.sort(tubes);
                positions.add(tubes, parent);
                work += MOVES_PER_STATE / 2;
            }
        }
    }

    private boolean overBudget() {
        stopped = states() > budget.states()
                || positions.bytes() + candidates.bytes() > budget.bytes()
                || Thread.currentThread().isInterrupted();
        return stopped;
    }

    /** Positions forget which tube is which, so the steps are found again by playing them on the real board. */
    private Route routeThrough(int last) {
        Deque<Predicate<Board>> waypoints = new ArrayDeque<>();
        waypoints.push(puzzle::solved);
        for (int position = last; position != 0; position = positions.parent(position)) {
            long[] wanted = new long[tubes.length];
            positions.read(position, wanted);
            waypoints.push(board -> Arrays.equals(layout.arrange(board), wanted));
        }
        List<Step> steps = new ArrayList<>();
        Board board = puzzle.start();
        for (Predicate<Board> waypoint : waypoints) {
            Board before = board;
            Step step = puzzle.legalSteps(before).stream()
                    .filter(each ->
                            waypoint.test(before.move(each.from(), each.to()).board()))
                    .findFirst()
                    .orElseThrow();
            steps.add(step);
            board = before.move(step.from(), step.to()).board();
        }
        return Route.of(steps);
    }
}
