package dev.hakem.games.numbersort.board;

/** What solves a board. */
public enum Goal {
    PIECE_COUNT,
    ONE_PER_TUBE
}
