package dev.hakem.features.tournaments;

import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.players.identity.Actor;
import org.jspecify.annotations.Nullable;

/**
 * A tournament's own row. Times are milliseconds from the epoch.
 *
 * @param rounds null until it starts, unless the organiser chose. An arena has none
 * @param round the latest to be paired; 0 before the start
 * @param endsAt when an arena that has started pairs no more
 * @param readAt the database's time when this was read
 */
record Tournament(
        String id,
        long seq,
        Terms terms,
        Stage stage,
        @Nullable CancelReason cancelReason,
        @Nullable EndReason endReason,
        @Nullable Integer rounds,
        int round,
        boolean paused,
        int entrantCount,
        long version,
        long createdAt,
        @Nullable Long endsAt,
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
        /** Its time came with too few entrants for a game. */
        TOO_FEW_PLAYERS,
        /** Nobody started it. */
        EXPIRED
    }

    /** Why it finished before its last round, or its time. */
    enum EndReason {
        /** Any pairing would repeat a game or a bye. */
        NO_PAIRING,
        TOO_FEW_PLAYERS,
        /** An arena has had {@link ArenaSteps#MOST_MATCHES}. */
        MATCH_LIMIT
    }

    boolean isArena() {
        return terms.format() == Format.ARENA;
    }

    boolean isTimeUp() {
        return endsAt != null && endsAt <= readAt;
    }

    boolean takesEntrants() {
        return stage == Stage.WAITING
                || (stage == Stage.ACTIVE && terms.lateJoin() && !isTimeUp() && (rounds == null || round < rounds));
    }

    boolean isOver() {
        return stage == Stage.FINISHED || stage == Stage.CANCELLED;
    }

    boolean isRunBy(Actor actor) {
        return actor.admin() || actor.id().equals(terms.organiser().id());
    }
}
