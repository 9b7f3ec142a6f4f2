package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Event.Detail;
import dev.hakem.engine.lifecycle.Event.Kind;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.Command.Finish;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import dev.hakem.rules.table.Ruling;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Decides commands. {@link Deadlines} and {@link Rights} have had their say first. A game type's exception passes through. */
public record Lifecycle(Duration roomTtl, int movesPerSeat) {

    public List<Change> create(Command.Create command, Now now) {
        return WaitingRoom.create(command, roomTtl, now);
    }

    /** Whether deciding it calls the game's type. A duel can be resigned, and any game closed, without. */
    public static boolean needsRules(Game game, Command command) {
        if (game.result() != null) {
            return false;
        }
        if (command instanceof Command.Claim) {
            return game.status() == Status.ACTIVE;
        }
        if (command instanceof Command.Forfeit
                || (command instanceof Finish finish && finish.reason() == Finish.Reason.RESIGN)) {
            return game.status() == Status.ACTIVE && game.seats().outlastsAPlayer();
        }
        return command instanceof Command.Move
                || command instanceof Command.Upgrade
                || command instanceof Command.Join
                || command instanceof Command.AddBot
                || command instanceof Command.Start;
    }

    public Decision decide(Game game, Command command, Now now) {
        long at = now.forCommandOn(game);
        if (command instanceof Command.Move move) {
            return move(game, move, at);
        } else if (command instanceof Command.Join join) {
            return WaitingRoom.join(game, join.actor(), join.seat(), now);
        } else if (command instanceof Command.AddBot add) {
            return WaitingRoom.addBot(game, add, now);
        } else if (command instanceof Command.Leave leave) {
            boolean byHost = game.seatOf(leave.actor().id()) == Chair.HOST;
            return WaitingRoom.leave(game, seatOf(game, leave.actor(), leave.seat()), byHost, now);
        } else if (command instanceof Command.Decline decline) {
            return Declines.decide(game, decline.actor(), now);
        } else if (command instanceof Command.Start) {
            return WaitingRoom.start(game, now);
        } else if (command instanceof Command.Draw draw) {
            return draw(game, draw, at);
        } else if (command instanceof Command.Settle && game.status() == Status.FINISHING) {
            return change(game, Event.next(game, Kind.FINISHED, at, Detail.NONE));
        } else if (game.result() != null) {
            return new Decision.Unchanged();
        } else if (command instanceof Command.Upgrade upgrade) {
            return upgrade(game, upgrade, at);
        } else if (command instanceof Finish finish) {
            return Departures.finish(game, finish, at);
        } else if (command instanceof Command.Claim claim) {
            return Departures.claim(game, claim, at);
        } else if (command instanceof Command.CallOff) {
            return Departures.cancel(game, at);
        } else if (command instanceof Command.Forfeit forfeit) {
            return Departures.forfeit(game, game.seatOf(forfeit.playerId()), now);
        } else if (command instanceof Command.BotWaited waited) {
            return requireNonNullElse(Deadlines.creditBotsWait(game, waited.millis(), now), new Decision.Unchanged());
        } else if (command instanceof Command.BotFailed failed
                && failed.moves() == game.seats().movesOf(failed.seat())) {
            return Deadlines.abandon(game, now);
        }
        return new Decision.Unchanged();
    }

    private Decision move(Game game, Command.Move command, long at) {
        if (game.status() != Status.ACTIVE) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        Chair seat = seatOf(game, command.actor(), command.seat());
        int missed = game.timing().missOf(seat).version();
        if (command.seen() != null && command.seen() < missed) {
            return new Decision.Denied(Refusal.of(
                            409,
                            "stale_move",
                            "Your time ran out before this move arrived, and the game has gone on",
                            "Bu hamle ulaşmadan süreniz doldu ve oyun devam etti")
                    .with("version", missed));
        }
        if (game.seats().out().contains(seat)) {
            return new Decision.Denied(
                    Refusal.of(409, "not_your_turn", "You are out of this game", "Bu oyundan çıktınız"));
        }
        Play<?, ?, ?, ?> play = game.playable();
        Object move;
        Ruling<?, ?> ruling;
        try {
            move = Json.bind(command.move(), play.rules().move());
            ruling = play.judge(seat, move, game.moment(at));
        } catch (InvalidInput malformed) {
            return new Decision.Denied(Refusal.of(malformed));
        }
        if (game.seats().movesOf(seat) >= movesPerSeat && !finishesPart(play, seat, ruling)) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "move_limit",
                    "A seat may make %d moves in one game (hakem.limits.moves-per-seat)",
                    "Bir oyuncu bir oyunda en çok %d hamle yapabilir (hakem.limits.moves-per-seat)",
                    movesPerSeat));
        }
        if (ruling instanceof Ruling.Illegal<?, ?> illegal) {
            return new Decision.Denied(
                    new Refusal(422, "illegal_move", illegal.message(), Map.of("reason", illegal.reason())));
        }
        if (ruling instanceof Ruling.OutOfTurn) {
            return new Decision.Denied(Refusal.of(409, "not_your_turn", "It is not your turn", "Sıra sizde değil"));
        }
        Ruling.Accepted<?, ?> accepted = (Ruling.Accepted<?, ?>) ruling;
        Event event = Event.next(
                        game, Kind.MOVE, at, consequences(game, accepted.ending(), accepted.out(), "eliminated"))
                .by(seat, game.occupant(seat), command.receipt())
                .played(move, accepted.effect());
        return new Change(event, game.after(event, play.withState(accepted.state())));
    }

    private static Decision upgrade(Game game, Command.Upgrade command, long at) {
        int to = command.rulesVersion();
        return game.room().rulesVersion() != to && command.replaysAlike().test(game)
                ? change(game.under(to), Event.next(game, Kind.UPGRADED, at, Detail.ofUpgrade(to)))
                : new Decision.Unchanged();
    }

    private static boolean finishesPart(Play<?, ?, ?, ?> play, Chair seat, Ruling<?, ?> ruling) {
        return ruling instanceof Ruling.Accepted<?, ?> accepted
                && !play.hasFinished(seat)
                && play.withState(accepted.state()).hasFinished(seat);
    }

    private static Decision draw(Game game, Command.Draw command, long at) {
        if (game.status() != Status.ACTIVE) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.ACTIVE));
        }
        if (game.seats().size() > 2) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "no_draw_offer",
                    "A game of over two can't be drawn by agreement",
                    "İkiden çok oyunculu bir oyunda beraberlik önerilemez"));
        }
        Chair seat = seatOf(game, command.actor(), null);
        Chair offer = game.drawOffer();
        DrawAction action = command.action();
        if (action == DrawAction.OFFER) {
            if (offer == seat) {
                return new Decision.Unchanged();
            }

            action = offer == null ? DrawAction.OFFER : DrawAction.ACCEPT;
        } else if (action == DrawAction.CANCEL && offer != seat) {
            return new Decision.Denied(
                    Refusal.of(409, "no_draw_offer", "You have not offered a draw", "Beraberlik önermediniz"));
        } else if (action != DrawAction.CANCEL && (offer == null || offer == seat)) {
            return new Decision.Denied(Refusal.of(
                    409, "no_draw_offer", "Your opponent has not offered a draw", "Rakibiniz beraberlik önermedi"));
        }
        Detail detail = Detail.ofDraw(action);
        return change(game, Event.next(game, Kind.DRAW, at, detail).by(seat, game.occupant(seat), command.receipt()));
    }

    private static Chair seatOf(Game game, Actor actor, @Nullable Chair named) {
        return named != null ? named : requireNonNull(game.seatOf(actor.id()));
    }

    /** What a ruling comes to for the table. {@code reason} is the result's, if a seat's going leaves one side. */
    static Detail consequences(Game game, @Nullable Ending ending, @Nullable Chair out, String reason) {
        Chair going =
                out == null || game.occupant(out) == null || game.seats().out().contains(out) ? null : out;
        return Detail.of(GameResult.of(game.seats().without(going), ending, reason), going);
    }

    static Change close(Game game, GameResult result, long at) {
        return change(game, Event.next(game, Kind.CLOSED, at, Detail.of(result, null)));
    }

    /** An event that leaves the game type's own state as it is. */
    static Change change(Game game, Event event) {
        return new Change(event, game.after(event, game.play()));
    }
}
