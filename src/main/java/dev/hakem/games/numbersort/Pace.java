package dev.hakem.games.numbersort;

import dev.hakem.features.moderation.Finding;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import java.util.Optional;

/**
 * Judges a solve by its time since the start of the game, never by the gaps between its moves. A bad connection bunches
 * moves together, but can only make the last one later.
 */
final class Pace {
    /** Just over four moves a second, of two taps each. */
    private static final long HAND_MILLIS = 240;

    private static final long THOUGHT_MILLIS = 500;

    private Pace() {}

    /** @param unseen whether the level was dealt, so that nobody could have practised it */
    static Optional<Finding> judge(int par, int moves, long millis, boolean unseen) {
        // The first move is free: it may come the instant the board does.
        long byHand = (par - 1) * HAND_MILLIS;
        if (millis < byHand) {
            return Optional.of(new Finding(Finding.Rule.TOO_FAST, par, moves, millis, byHand));
        }
        long withThought = par * THOUGHT_MILLIS;
        if (unseen && Difficulty.ofPar(par) != Difficulty.EASY && moves <= par && millis < withThought) {
            return Optional.of(new Finding(Finding.Rule.NO_THOUGHT, par, moves, millis, withThought));
        }
        return Optional.empty();
    }
}
