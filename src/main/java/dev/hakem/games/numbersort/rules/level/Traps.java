package dev.hakem.games.numbersort.rules.level;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Shuffler;
import dev.hakem.games.numbersort.rules.solver.Solver;
import java.util.List;

/** How much a level punishes play without thought. */
public final class Traps {
    private static final int SHUFFLES = 100;
    private static final int SHUFFLE_MOVES_PER_PAR = 2;
    private static final Budget GLANCE = Budget.QUICK.withStates(5_000);

    /** For all of a level's searches, so that counting never takes much longer than proving the par. */
    private static final long STATES_PER_LEVEL = 400_000;

    private Traps() {}

    /** The merges on offer along a solution that look good, but after which a short search proves par out of reach. */
    public static int count(Puzzle puzzle, Route solution) {
        return count(puzzle, solution, Integer.MAX_VALUE);
    }

    /** Counts from the end, where the searches are smallest, and stops at {@code enough}. */
    static int count(Puzzle puzzle, Route solution, int enough) {
        List<Board> boards = puzzle.boardsAlong(solution);
        int traps = 0;
        long states = 0;
        for (int played = solution.length() - 1; played >= 0 && traps < enough && states < STATES_PER_LEVEL; played--) {
            Board board = boards.get(played);
            int movesLeft = solution.length() - played - 1;
            for (Step step : puzzle.legalSteps(board)) {
                Board.Landing landing = board.move(step.from(), step.to());
                if (!landing.merges().isEmpty() && !step.equals(solution.step(played))) {
                    SearchResult answer = Solver.within(movesLeft, puzzle.from(landing.board()), GLANCE);
                    traps += answer.finding() == Finding.UNSOLVABLE ? 1 : 0;
                    states += answer.states();
                }
            }
        }
        return traps;
    }

    /** How many of a hundred games of random moves, each twice as long as par, solve the level. */
    public static int luck(Puzzle puzzle, int par) {
        return luck(puzzle, par, SHUFFLES);
    }

    static int luck(Puzzle puzzle, int par, int enough) {
        Shuffler shuffler = new Shuffler(puzzle);
        int wins = 0;
        for (int game = 0; game < SHUFFLES && wins < enough; game++) {
            wins += shuffler.solvesWithin(SHUFFLE_MOVES_PER_PAR * par) ? 1 : 0;
        }
        return wins;
    }
}
