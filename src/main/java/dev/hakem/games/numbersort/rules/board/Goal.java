package dev.hakem.games.numbersort.rules.board;

/** What solves a board. */
public enum Goal {
    PIECE_COUNT,
    ONE_PER_TUBE
}
