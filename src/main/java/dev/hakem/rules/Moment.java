package dev.hakem.rules;

/**
 * All that the rules may know of the world when they judge.
 *
 * @param elapsed milliseconds of play since the game started
 * @param chance the same on every replay of this version of this game
 */
public record Moment(long elapsed, Chance chance) {}
