package dev.hakem.features.tournaments;

import dev.hakem.players.identity.Actor;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's own row. Times are milliseconds from the epoch.
 *
 * @param rounds null until it starts, unless the organiser chose
 * @param round the latest to be paired; 0 before the start
 * @param readAt the database's time when this was read
 */
record Tournament(
        String id,
        long seq,
        Terms terms,
        Stage stage,
        @Nullable CancelReason cancelReason,
        @Nullable Integer rounds,
        int round,
        boolean paused,
        int entrantCount,
        long version,
        long createdAt,
        @Nullable Long finishedAt,
        long readAt) {
    /** Its {@code status}. */
    enum Stage {
        WAITING,
        ACTIVE,
        FINISHED,
        CANCELLED
    }

    /** Why it was cancelled. */
    enum CancelReason {
        /** By its organiser, or an admin. */
        CALLED_OFF,
        /** Its time came with under two entrants. */
        TOO_FEW_PLAYERS,
        /** Nobody started it. */
        EXPIRED
    }

    boolean isOver() {
        return stage == Stage.FINISHED || stage == Stage.CANCELLED;
    }

    boolean isRunBy(Actor actor) {
        return actor.admin() || actor.id().equals(terms.organiser().id());
    }
}
