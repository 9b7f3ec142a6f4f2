package dev.hakem.engine.creation;

/** How many of a tournament's games play the same deal. */
public enum Deals {
    ONE_A_GAME,
    /** The first games of a round share one. */
    ONE_A_ROUND,
    /** Its options choose the deal. */
    ONE_FOR_ALL
}
