package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.engine.lifecycle.Game;

/**
 * The time of a decision.
 *
 * @param arrivedAt when the command reached the server: a wait in the queue is not the player's
 * @param at when it is being decided
 * @param outage the running total of milliseconds in which no node could store moves
 */
public record Now(long arrivedAt, long at, long outage) {

    /** Events never go back in time. */
    long forCommandOn(Game game) {
        return Math.max(arrivedAt, game.timing().updatedAt());
    }
}
