package dev.hakem.features.moderation;

/**
 * A solve that the server holds to be beyond a person.
 *
 * @param millis from the start of the game to the solving move
 * @param limitMillis the least that the rule lets pass
 */
public record Finding(Rule rule, int par, int moves, long millis, long limitMillis) {
    public enum Rule {
        /** Faster than the moves can be made. */
        TOO_FAST,
        /** The shortest solution of a new level, with no time to look for it. */
        NO_THOUGHT
    }
}
