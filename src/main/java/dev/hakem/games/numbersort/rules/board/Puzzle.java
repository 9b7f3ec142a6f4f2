package dev.hakem.games.numbersort.rules.board;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The rules of one level, and its identity: levels with equal puzzles are the same level.
 *
 * @param target the piece count to reach; null when the goal is one piece per tube
 */
public record Puzzle(List<Integer> capacities, @Nullable Integer target, Board start) {

    public Goal goal() {
        return target == null ? Goal.ONE_PER_TUBE : Goal.PIECE_COUNT;
    }

    /** The same tubes and goal, from another position. */
    public Puzzle from(Board board) {
        return new Puzzle(capacities, target, board);
    }

    /** Null when the step is legal. */
    public @Nullable Obstacle refusal(Board board, int from, int to) {
        if (from < 0 || to < 0 || from >= capacities.size() || to >= capacities.size()) {
            return Obstacle.NO_SUCH_TUBE;
        }
        if (from == to) {
            return Obstacle.SAME_TUBE;
        }
        if (board.height(from) == 0) {
            return Obstacle.EMPTY_TUBE;
        }
        int height = board.height(to);
        if (height >= capacities.get(to)) {
            return Obstacle.TUBE_FULL;
        }
        return height > 0 && board.top(to) < board.top(from) ? Obstacle.PIECE_TOO_LARGE : null;
    }

    public List<Step> legalSteps(Board board) {
        List<Step> steps = new ArrayList<>();
        for (int from = 0; from < capacities.size(); from++) {
            for (int to = 0; to < capacities.size(); to++) {
                if (refusal(board, from, to) == null) {
                    steps.add(new Step(from, to));
                }
            }
        }
        return steps;
    }

    /** Whether an unsolved board has no legal step. */
    public boolean stuck(Board board) {
        for (int to = 0; to < capacities.size(); to++) {
            for (int from = 0; from < capacities.size(); from++) {
                if (refusal(board, from, to) == null) {
                    return false;
                }
            }
        }
        return !solved(board);
    }

    public boolean solved(Board board) {
        if (target != null) {
            return board.pieceCount() <= target;
        }
        for (int tube = 0; tube < capacities.size(); tube++) {
            if (board.height(tube) > 1) {
                return false;
            }
        }
        return true;
    }

    /** The sum of the values never changes, so there are always as many pieces as it has 1 bits. */
    public int fewestPieces() {
        return Integer.bitCount(start.tubes().stream()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .sum());
    }

    /** The start, and the board after each step of a legal route. */
    public List<Board> boardsAlong(Route route) {
        List<Board> boards = new ArrayList<>(List.of(start));
        for (Step step : route.steps()) {
            boards.add(
                    boards.get(boards.size() - 1).move(step.from(), step.to()).board());
        }
        return boards;
    }
}
