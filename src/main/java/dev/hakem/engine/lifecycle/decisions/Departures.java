package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Event.Detail;
import dev.hakem.engine.lifecycle.Event.Kind;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Command.Finish;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Moment;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Ruling;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides the ways out of an undecided game that are not play: resigning, cancelling, rulings, bans and claims. */
final class Departures {

    private Departures() {}

    static Decision finish(Game game, Finish command, long at) {
        if (command.forcesClose(game)) {
            return forceClose(game, command, at);
        }
        boolean waiting = game.status() == Status.WAITING;
        if (command.reason() == Finish.Reason.CANCEL) {
            return waiting
                    ? cancel(game, at)
                    : new Decision.Denied(Refusal.of(
                            409,
                            "game_started",
                            "The game has started, so it can't be cancelled: resign or offer a draw",
                            "Oyun başladığı için iptal edilemez: çekilin ya da beraberlik önerin"));
        }
        if (waiting) {
            return new Decision.Denied(GameRefusals.transition(Status.WAITING, Status.FINISHING));
        }
        if (command.reason() != Finish.Reason.RESIGN) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "server_result_pending",
                    "The server decides the result. To resign, send {\"reason\": \"resign\"}",
                    "Sonucu sunucu belirler. Çekilmek için {\"reason\": \"resign\"} gönderin"));
        }
        return resign(game, requireNonNull(game.seatOf(command.actor().id())), "resigned", at);
    }

    static Change cancel(Game game, long at) {
        return Lifecycle.close(game, GameResult.voided("cancelled"), at);
    }

    /** An arranged game's seats never change. Unless it is compulsory, it is forfeited once it has started. */
    static Decision forfeit(Game game, @Nullable Chair seat, Now now) {
        long at = now.forCommandOn(game);
        if (seat == null || (game.isScheduled() && !game.room().isCompulsory())) {
            return new Decision.Unchanged();
        }
        if (game.status() == Status.WAITING) {
            return seat == Chair.HOST || game.isScheduled()
                    ? cancel(game, at)
                    : WaitingRoom.leave(game, seat, false, now);
        }
        return game.seats().outlastsAPlayer()
                ? resign(game, seat, "forfeited", at)
                : Lifecycle.close(game, lostBy(game, seat, "forfeited"), at);
    }

    static Decision claim(Game game, Command.Claim claim, long at) {
        if (game.status() == Status.WAITING) {
            return new Decision.Denied(GameRefusals.transition(Status.WAITING, Status.FINISHING));
        }
        if (claim.absent().size() == game.seats().size()) {
            return Lifecycle.close(game, GameResult.voided(GameResult.ABANDONED), at);
        }
        List<Change> changes = new ArrayList<>();
        Game latest = game;
        for (Chair seat : claim.absent()) {
            if (latest.result() == null && resign(latest, seat, GameResult.ABANDONED, at) instanceof Change gone) {
                changes.add(gone);
                latest = gone.game();
            }
        }
        return changes.isEmpty()
                ? new Decision.Denied(Refusal.of(
                        409,
                        "opponent_present",
                        "No opponent has been away for long enough",
                        "Yeterince uzun süredir ortada olmayan bir rakip yok"))
                : new Decision.Several(changes);
    }

    private static Decision forceClose(Game game, Finish command, long at) {
        String reason = command.actor().admin() ? "admin_closed" : GameResult.ORGANISER_CLOSED;
        Chair winner = command.winner();
        if (winner == null) {
            return Lifecycle.close(game, GameResult.voided(reason), at);
        }
        if (game.status() == Status.WAITING) {
            return new Decision.Denied(Refusal.of(new InvalidInput(
                    "winner",
                    new Text("a game that has not started has no winner", "başlamamış oyunun kazananı olmaz"))));
        }
        if (game.occupant(winner) == null) {
            return new Decision.Denied(
                    Refusal.of(new InvalidInput("winner", new Text("that seat is empty", "o koltuk boş"))));
        }
        return Lifecycle.close(game, GameResult.won(game.seats(), winner, reason), at);
    }

    private static Decision resign(Game game, Chair seat, String reason, long at) {
        if (!game.seats().outlastsAPlayer()) {
            GameResult result = reason.equals(GameResult.ABANDONED) ? deserted(game, seat) : lostBy(game, seat, reason);
            Event event = Event.next(game, Kind.RESIGNED, at, Detail.of(result, null));
            return Lifecycle.change(game, event.by(seat, game.occupant(seat), null));
        }
        Play<?, ?, ?, ?> play = game.playable();
        if (game.seats().out().contains(seat) || play.hasFinished(seat)) {
            return new Decision.Unchanged();
        }
        Ruling.Accepted<?, ?> rest = play.dropOut(seat, game.moment(at));
        Ending ending = rest.ending();
        if (ending != null && reason.equals(GameResult.ABANDONED)) {
            ending = new Ending(ending.kind(), ending.places(), reason);
        }
        Event event = Event.next(game, Kind.RESIGNED, at, Lifecycle.consequences(game, ending, seat, reason))
                .by(seat, game.occupant(seat), null)
                .played(null, rest.effect());
        return new Change(event, game.after(event, play.withState(rest.state())));
    }

    /** A claim only saves the wait for the absent player's flag, so it wins nothing that the flag would not. */
    private static GameResult deserted(Game duel, Chair absent) {
        Moment flagFalls = duel.moment(requireNonNull(duel.timing().deadlineAt()));
        Ending ending = List.of(absent).equals(duel.toAct())
                ? duel.playable().timeout(flagFalls).ending()
                : null;
        GameResult byFlag = GameResult.of(duel.seats(), ending, GameResult.ABANDONED);
        if (byFlag == null || byFlag.winner() != null || SittingOut.forfeits(duel, absent, byFlag)) {
            return lostBy(duel, absent, GameResult.ABANDONED);
        }
        return byFlag.outcome() == GameResult.Outcome.DRAW ? GameResult.drawn(GameResult.ABANDONED) : byFlag;
    }

    private static GameResult lostBy(Game game, Chair loser, String reason) {
        return requireNonNull(GameResult.of(game.seats().without(loser), null, reason));
    }
}
