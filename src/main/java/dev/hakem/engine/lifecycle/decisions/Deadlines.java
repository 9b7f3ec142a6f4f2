package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Event.Detail;
import dev.hakem.engine.lifecycle.Event.Kind;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.rules.table.Ruling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the passing of time does to a game. It comes before any command. */
public final class Deadlines {
    private Deadlines() {}

    /** What is due next, if anything. An outage is credited before a deadline is looked at. */
    public static List<Change> next(Game game, Now now) {
        Change credit = creditOutage(game, now);
        return credit != null ? List.of(credit) : overdueBy(game, now) >= 0 ? apply(game, now) : List.of();
    }

    public static @Nullable Change creditOutage(Game game, Now now) {
        long owed = now.outage() - game.timing().outage();
        return game.status() == Status.ACTIVE && owed > 0 ? credit(game, owed, now.outage(), now) : null;
    }

    /** The milliseconds since the deadline; negative before it, and where there is none. */
    public static long overdueBy(Game game, Now now) {
        Long deadline = game.timing().deadlineAt();
        return deadline == null ? -1 : now.forCommandOn(game) - deadline;
    }

    /** Whether a bot was due to move before the deadline. If it hasn't, that is the server's fault. */
    public static boolean waitsForBot(Game game) {
        Timing timing = game.timing();
        Long botDue = timing.botDue();
        return botDue != null && timing.due() != null && Math.max(botDue, timing.elapsed()) < timing.due();
    }

    /** Gives back up to so much of the time since the bot was due to move. Null when there is none. */
    public static @Nullable Change creditBotsWait(Game game, long atMost, Now now) {
        Long due = game.timing().botMovesAt();
        long millis = due == null ? 0 : Math.min(atMost, now.at() - due);
        return millis > 0 && now.at() > game.timing().updatedAt() ? credit(game, millis, null, now) : null;
    }

    /** Applies a deadline that has passed. Unless a room expires, that calls the rules. */
    private static List<Change> apply(Game game, Now now) {
        long at = now.forCommandOn(game);
        if (game.status() == Status.WAITING) {
            return List.of(
                    game.isScheduled()
                            ? WaitingRoom.begin(game, now)
                            : Lifecycle.close(game, GameResult.voided("expired"), at));
        }
        List<Change> changes = new ArrayList<>();
        for (Game latest = game; overdueBy(latest, now) >= 0; ) {
            if (changes.size() == game.seats().size()) {
                throw new IllegalStateException(
                        "A timeout of " + game.room().gameType() + " neither ended the game nor moved its deadline");
            }
            Change change = timeout(latest, at);
            changes.add(change);
            latest = change.game();
        }
        return changes;
    }

    private static Change timeout(Game game, long at) {
        Play<?, ?, ?, ?> play = game.playable();
        Ruling.Accepted<?, ?> ruling = play.timeout(game.moment(at));
        Event event = Event.next(
                        game, Kind.TIMEOUT, at, Lifecycle.consequences(game, ruling.ending(), ruling.out(), "timeout"))
                .played(null, ruling.effect());
        return new Change(event, game.after(event, play.withState(ruling.state())));
    }

    /** Tells an active game's players that its rules fail at its deadline. */
    public static Change stall(Game game, Now now) {
        return Lifecycle.change(game, Event.next(game, Kind.STALLED, now.forCommandOn(game), Detail.NONE));
    }

    /** Ends a game whose type or bot can't go on, so that even that game ends. */
    public static Change abandon(Game game, Now now) {
        return Lifecycle.close(game, GameResult.voided("error"), now.forCommandOn(game));
    }

    /** Ends a game in which nobody moves any more. */
    public static Change desert(Game game, Now now) {
        return Lifecycle.close(game, GameResult.voided(GameResult.ABANDONED), now.forCommandOn(game));
    }

    private static Change credit(Game game, long owed, @Nullable Long outage, Now now) {
        long at = Math.max(now.at(), game.timing().updatedAt());
        // Time of play never runs backwards.
        long millis = Math.min(owed, at - game.timing().updatedAt());
        return Lifecycle.change(game, Event.next(game, Kind.TIME_CREDITED, at, Detail.ofTime(millis, outage)));
    }
}
