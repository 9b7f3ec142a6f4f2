package dev.hakem.engine.lifecycle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Moment;
import dev.hakem.rules.table.Chair;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game as of one version: the fold of its events.
 *
 * @param play null when the game's type is missing or its stored state can't be read. Such a game can still be closed
 * @param toAct the seats whose move is awaited; null where the type doesn't say
 */
public record Game(
        Room room,
        Seats seats,
        int version,
        Status status,
        @Nullable Play<?, ?, ?, ?> play,
        @Nullable List<Chair> toAct,
        @Nullable Chair drawOffer,
        @Nullable GameResult result,
        Timing timing) {

    /** The game as of its {@code CREATED} event. Of these players, only the host is seated by then, unless it is arranged. */
    public static Game created(
            Room room, List<@Nullable Occupant> players, @Nullable Play<?, ?, ?, ?> play, Event event) {
        Timing timing = new Timing(
                event.at(), null, event.at(), null, 0, event.detail().millis(), List.of(), 0, null, List.of(), false);
        Seats seats = Seats.room(room.arrangement() == null ? players.subList(0, 1) : players, room.maxPlayers());
        return new Game(room, seats, 1, Status.WAITING, play, List.of(), null, null, timing);
    }

    public String id() {
        return room.id();
    }

    public Occupant host() {
        return requireNonNull(seats.at(Chair.HOST));
    }

    public @Nullable Occupant occupant(Chair seat) {
        return seats.at(seat);
    }

    public @Nullable Chair seatOf(@Nullable String playerId) {
        return seats.of(playerId);
    }

    public boolean visibleTo(@Nullable Actor actor, @Nullable String invite) {
        String own = room.invite();
        if (own == null || (invite != null && MessageDigest.isEqual(own.getBytes(UTF_8), invite.getBytes(UTF_8)))) {
            return true;
        }
        return actor != null
                && (actor.admin()
                        || seatOf(actor.id()) != null
                        || room.keptFor().contains(actor.id())
                        || room.isOrganisedBy(actor.id()));
    }

    /** Where the type doesn't say, everyone is. */
    public List<Chair> awaited() {
        return toAct == null ? seats.taken() : toAct;
    }

    /** Whether it is an arranged game that has yet to start, which its deadline then does. */
    public boolean isScheduled() {
        return status == Status.WAITING && room.arrangement() != null;
    }

    /** Whether its type's code is called when its deadline passes. */
    public boolean needsRulesAtDeadline() {
        return status == Status.ACTIVE || isScheduled();
    }

    /** When the server must next look at this game of its own accord; null once it is finished. */
    public @Nullable Long wakeAt() {
        if (status == Status.FINISHING) {
            return timing.updatedAt();
        }
        Long deadline = timing.deadlineAt();
        Long bot = timing.botMovesAt();
        return deadline != null && bot != null && bot < deadline ? bot : deadline;
    }

    /** The rules and state, for work that can't do without them. */
    public Play<?, ?, ?, ?> playable() {
        if (play == null) {
            throw new IllegalStateException("The type " + room.gameType() + " is missing, or can't read game " + id());
        }
        return play;
    }

    /** The same game, with any of its players who are among these under their new names. */
    public Game renamed(Map<String, Occupant> players) {
        return new Game(room, seats.renamed(players), version, status, play, toAct, drawOffer, result, timing);
    }

    /** The same game, as if its type were missing. */
    public Game withoutPlay() {
        return with(null);
    }

    public Game with(@Nullable Play<?, ?, ?, ?> other) {
        return new Game(room, seats, version, status, other, toAct, drawOffer, result, timing);
    }

    /** The same game under another version of its rules. Call it through the runner. */
    public Game under(int rulesVersion) {
        return new Game(
                room.under(rulesVersion),
                seats,
                version,
                status,
                play == null ? null : play.under(rulesVersion),
                toAct,
                drawOffer,
                result,
                timing);
    }

    public RuleRunner runner() {
        return play == null ? RuleRunner.DIRECT : play.rules().runner();
    }

    public Moment moment(long at) {
        return room.moment(version + 1, timing.elapsedAt(at), at);
    }

    /** The one step of the fold. {@code next} is what the rules made of the event. */
    public Game after(Event event, @Nullable Play<?, ?, ?, ?> next) {
        return Fold.step(this, event, next);
    }
}
