package dev.hakem.engine.lifecycle;

import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.table.Chair;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a game's log.
 *
 * @param kind what happened. A void ending keeps its cause here, for replays, though clients are told {@code finished}
 * @param status the status after it
 * @param player who moved, joined, left, seated a bot or acted on a draw
 * @param dealt the first state, in a {@code CREATED} event, and again in the {@code STARTED} of a room that was not full
 */
public record Event(
        int version,
        Kind kind,
        Status status,
        long at,
        @Nullable Chair seat,
        @Nullable Occupant player,
        @Nullable Object move,
        @Nullable Object effect,
        @Nullable Object dealt,
        Detail detail,
        @Nullable Receipt receipt) {

    /** The kinds of event. */
    public enum Kind {
        CREATED,
        JOINED,
        LEFT,
        STARTED,
        MOVE,
        DRAW,
        RESIGNED,
        TIMEOUT,
        CLOSED,
        TIME_CREDITED,
        STALLED,
        UPGRADED,
        FINISHED
    }

    /**
     * What only a few events have.
     *
     * @param millis the time credited, or how long a new room waits
     * @param outage the running total of outages, when a game starts or is credited
     * @param out the seat that drops out
     * @param bot the level of the bot that is seated
     * @param teams each seat's team, at the start
     * @param barred true when the host frees a person's seat, or they decline it
     * @param rulesVersion what the game is upgraded to
     */
    public record Detail(
            @Nullable DrawAction action,
            @Nullable Long millis,
            @Nullable Long outage,
            @Nullable GameResult result,
            @Nullable Chair out,
            Bot.@Nullable Level bot,
            @Nullable List<Integer> teams,
            @Nullable Boolean barred,
            @Nullable Integer rulesVersion) {

        public static final Detail NONE = new Detail(null, null, null, null, null, null, null, null, null);
        public static final Detail BARRED = new Detail(null, null, null, null, null, null, null, true, null);

        public static Detail of(@Nullable GameResult result, @Nullable Chair out) {
            return result == null && out == null
                    ? NONE
                    : new Detail(null, null, null, result, out, null, null, null, null);
        }

        public static Detail ofTime(long millis, @Nullable Long outage) {
            return new Detail(null, millis, outage, null, null, null, null, null, null);
        }

        public static Detail ofDraw(DrawAction action) {
            return new Detail(
                    action,
                    null,
                    null,
                    action == DrawAction.ACCEPT ? GameResult.drawn("draw_agreed") : null,
                    null,
                    null,
                    null,
                    null,
                    null);
        }

        public static Detail ofBot(Bot.@Nullable Level bot) {
            return new Detail(null, null, null, null, null, bot, null, null, null);
        }

        public static Detail ofUpgrade(int rulesVersion) {
            return new Detail(null, null, null, null, null, null, null, null, rulesVersion);
        }

        public Detail starting(long outageNow, List<Integer> sides) {
            return new Detail(null, null, outageNow, null, null, bot, sides.isEmpty() ? null : sides, null, null);
        }
    }

    /** The next event of a game, with nothing of a player's in it. */
    public static Event next(Game game, Kind kind, long at, Detail detail) {
        GameResult result = detail.result();
        Status status;
        if (kind == Kind.FINISHED || (result != null && result.outcome() == GameResult.Outcome.VOID)) {
            status = Status.FINISHED;
        } else if (kind == Kind.JOINED || kind == Kind.LEFT || kind == Kind.UPGRADED) {
            status = game.status();
        } else {
            status = result == null ? Status.ACTIVE : Status.FINISHING;
        }
        return new Event(game.version() + 1, kind, status, at, null, null, null, null, null, detail, null);
    }

    public Event by(Chair seat, @Nullable Occupant player, @Nullable Receipt receipt) {
        return new Event(version, kind, status, at, seat, player, move, effect, dealt, detail, receipt);
    }

    public Event played(@Nullable Object move, @Nullable Object effect) {
        return new Event(version, kind, status, at, seat, player, move, effect, dealt, detail, receipt);
    }

    public Event dealing(Object state) {
        return new Event(version, kind, status, at, seat, player, move, effect, state, detail, receipt);
    }

    /** Whether the game type's own state is made anew by this event. */
    public boolean changesState() {
        return kind == Kind.MOVE || kind == Kind.TIMEOUT || dealt != null || detail.out() != null;
    }

    /** Whether the game came into being with this event, changed its status, or had a seat taken or freed. */
    public boolean changesStatus() {
        return kind == Kind.STARTED || status != Status.ACTIVE;
    }
}
