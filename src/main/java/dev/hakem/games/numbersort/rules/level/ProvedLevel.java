package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.solver.SearchResult;

/** A level with the solution that proves it solvable, whose length is its par. */
public record ProvedLevel(Level level, Route solution, boolean parIsOptimal) {

    /** The answer must have a route. */
    public static ProvedLevel of(Level level, SearchResult answer) {
        return new ProvedLevel(
                level, requireNonNull(answer.route()), answer.finding() == SearchResult.Finding.SHORTEST);
    }

    public int par() {
        return solution.length();
    }

    public Difficulty difficulty() {
        return Difficulty.ofPar(par());
    }
}
