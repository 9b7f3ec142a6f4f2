package dev.hakem.lifecycle;

import dev.hakem.rules.Result;
import dev.hakem.rules.Seat;
import org.jspecify.annotations.Nullable;

/**
 * One line of a game's log.
 *
 * @param kind what happened. A void ending keeps its cause here, for replays, though clients are told {@code finished}
 * @param status the status after it
 * @param player who moved, joined or acted on a draw
 * @param dealt the first state, in a {@code CREATED} event
 */
public record Event(
        int version,
        Kind kind,
        Status status,
        long at,
        @Nullable Seat seat,
        @Nullable Occupant player,
        @Nullable Object move,
        @Nullable Object effect,
        @Nullable Object dealt,
        Detail detail,
        @Nullable Receipt receipt) {

    /** The kinds of event. */
    public enum Kind {
        CREATED,
        STARTED,
        MOVE,
        DRAW,
        RESIGNED,
        TIMEOUT,
        CLOSED,
        TIME_CREDITED,
        FINISHED
    }

    /**
     * What only a few events have.
     *
     * @param millis the time credited, or how long a new room waits
     * @param outage the running total of outages, when a game starts or is credited
     */
    public record Detail(
            @Nullable DrawAction action,
            @Nullable Long millis,
            @Nullable Long outage,
            @Nullable Result result) {
        public static final Detail NONE = new Detail(null, null, null, null);

        static Detail of(@Nullable Result result) {
            return result == null ? NONE : new Detail(null, null, null, result);
        }
    }

    /** The next event of a game, with nothing of a player's in it. */
    static Event next(Game game, Kind kind, long at, Detail detail) {
        Result result = detail.result();
        Status status;
        if (kind == Kind.FINISHED || (result != null && result.outcome() == Result.Outcome.VOID)) {
            status = Status.FINISHED;
        } else {
            status = result == null ? Status.ACTIVE : Status.FINISHING;
        }
        return new Event(game.version() + 1, kind, status, at, null, null, null, null, null, detail, null);
    }

    Event by(Seat seat, @Nullable Occupant player, @Nullable Receipt receipt) {
        return new Event(version, kind, status, at, seat, player, move, effect, dealt, detail, receipt);
    }

    Event played(@Nullable Object move, @Nullable Object effect) {
        return new Event(version, kind, status, at, seat, player, move, effect, dealt, detail, receipt);
    }

    /** Whether the game came into being, or changed its status, with this event. */
    public boolean changesStatus() {
        return kind == Kind.STARTED || status != Status.ACTIVE;
    }
}
