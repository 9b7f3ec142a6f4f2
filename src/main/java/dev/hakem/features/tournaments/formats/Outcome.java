package dev.hakem.features.tournaments.formats;

/** How a match, or one of its games, ended for its first and second player. */
public enum Outcome {
    FIRST,
    SECOND,
    DRAW,
    /** Both lost, by not being there. */
    NEITHER,
    /** Of a game only. */
    VOID
}
