package dev.hakem.rules;

import org.jspecify.annotations.Nullable;

/**
 * Advice for a solo player.
 *
 * @param solvable whether the game can still be won from here; null when the search could not tell
 * @param movesLeft the moves to the win along the advised way, this one included
 */
public record Hint<M>(
        @Nullable M move,
        @Nullable Boolean solvable,
        @Nullable Integer movesLeft) {}
