package dev.hakem.rules;

/**
 * All that the rules may know of the world when they judge.
 *
 * @param elapsed milliseconds of play since the game started
 * @param chance the same on every replay of this version of this game
 * @param at milliseconds since the epoch, which a replay gives again too
 */
public record Moment(long elapsed, Chance chance, long at) {
    /** In a game that started at the epoch. */
    public Moment(long elapsed, Chance chance) {
        this(elapsed, chance, elapsed);
    }
}
