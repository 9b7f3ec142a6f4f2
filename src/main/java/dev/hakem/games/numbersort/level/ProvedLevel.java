package dev.hakem.games.numbersort.level;

import dev.hakem.games.numbersort.board.Route;

/** A level with the solution that proves it solvable, whose length is its par. */
public record ProvedLevel(Level level, Route solution, boolean parIsOptimal) {

    public int par() {
        return solution.length();
    }

    public Difficulty difficulty() {
        return Difficulty.ofPar(par());
    }
}
