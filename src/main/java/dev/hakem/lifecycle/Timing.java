package dev.hakem.lifecycle;

import org.jspecify.annotations.Nullable;

/**
 * A game's times, in milliseconds. Those that end in "At" count from the epoch; the others are times of play, which
 * stand still during an outage and once the game is decided.
 *
 * @param elapsed the time of play at {@code updatedAt}
 * @param due when the deadline falls, or the room expires
 * @param botDue when the bot moves next
 * @param outage how much of the server's running total of outages this game has accounted for
 */
public record Timing(
        long createdAt,
        @Nullable Long startedAt,
        long updatedAt,
        @Nullable Long finishedAt,
        long elapsed,
        @Nullable Long due,
        @Nullable Long botDue,
        long outage) {

    long elapsedAt(long at) {
        return elapsed + at - updatedAt;
    }

    public @Nullable Long deadlineAt() {
        return due == null ? null : updatedAt + due - elapsed;
    }

    public @Nullable Long botMovesAt() {
        return botDue == null ? null : updatedAt + botDue - elapsed;
    }
}
