package dev.hakem.engine.lifecycle.decisions;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.util.List;

/** Decides the refusal of a challenge or a rematch. */
final class Declines {
    private static final GameResult DECLINED = GameResult.voided("declined");

    private Declines() {}

    /** The room is void once everyone who was asked has refused. Until then, a refusal frees one seat for good. */
    static Decision decide(Game game, Actor actor, Now now) {
        List<String> gone = game.seats().barred();
        if (gone.contains(actor.id()) || DECLINED.equals(game.result())) {
            return new Decision.Unchanged();
        }
        if (game.result() != null) {
            return new Decision.Denied(GameRefusals.transition(game.status(), Status.FINISHED));
        }
        if (game.status() == Status.ACTIVE) {
            return new Decision.Denied(Refusal.of(
                    409,
                    "game_started",
                    "The game has started, so it can't be declined",
                    "Oyun başladığı için reddedilemez"));
        }
        List<String> asked = game.room().keptFor();
        long at = now.forCommandOn(game);
        if (asked.stream().filter(Occupant::isPerson).allMatch(id -> id.equals(actor.id()) || gone.contains(id))) {
            return Lifecycle.close(game, DECLINED, at);
        }
        Chair kept = Chair.at(asked.indexOf(actor.id()) + 1);
        Chair seat = requireNonNullElse(
                game.seatOf(actor.id()),
                game.occupant(kept) == null ? kept : requireNonNull(game.seats().lowestFree()));
        return Lifecycle.change(
                game, Event.next(game, Event.Kind.LEFT, at, Event.Detail.BARRED).by(seat, actor.occupant(), null));
    }
}
