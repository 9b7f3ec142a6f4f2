package dev.hakem.games.numbersort.rules.solver;

/**
 * How far a search may go. It counts work, not time, so an answer is the same on every machine.
 *
 * @param states positions that may be expanded, over all rounds; four moves weighed, or two stored, count as one more
 * @param bytes memory that the search may hold at once
 */
public record Budget(long states, long bytes) {
    /** For an answer that somebody is waiting for: an inline level or a hint. */
    public static final Budget QUICK = new Budget(800_000, 48L << 20);

    /** For imports and the command line. */
    public static final Budget THOROUGH = new Budget(16_000_000, 160L << 20);

    public Budget withStates(long limit) {
        return new Budget(limit, bytes);
    }
}
