package dev.hakem.games.numbersort.rules.board;

/** The top piece of one tube goes to another. Tubes count from 0. */
public record Step(int from, int to) {}
