package dev.hakem.features.packages;

import static java.util.Objects.requireNonNull;

import dev.hakem.contract.BrokenPromise;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.lifecycle.decisions.Deadlines;
import dev.hakem.engine.lifecycle.decisions.Decision;
import dev.hakem.engine.lifecycle.decisions.Lifecycle;
import dev.hakem.engine.lifecycle.decisions.Now;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Bot;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game that goes through the lifecycle step by step, with nothing stored and no clock running. A seed and steps repeat it. */
final class Rehearsal {
    private static final Lifecycle LIFECYCLE = new Lifecycle(Duration.ofMinutes(30), Integer.MAX_VALUE);
    private static final int MOST_STAND_INS = 1000;

    /** Those that stood. A bot's are the moves that it chose. */
    final List<PlayStep> steps = new ArrayList<>();

    final List<Event> events = new ArrayList<>();

    private Game game;
    private long now;
    private @Nullable PlayStep attempt;

    /** Deals, and starts the game. */
    Rehearsal(GameRules<?, ?, ?, ?> rules, Object options, int players, int seed, long startedAt) {
        now = startedAt;
        Room room = new Room(
                "rehearsal",
                rules.game().id(),
                rules.game().rulesVersion(),
                "seed " + seed,
                "main",
                null,
                false,
                null,
                null,
                List.of(),
                players,
                players,
                null);
        List<@Nullable Occupant> seated = Chair.first(players).stream()
                .<@Nullable Occupant>map(seat -> actorAt(seat).occupant())
                .toList();
        var dealt = rules.deal(options, players, room.chance("deal", 1));
        game = keep(LIFECYCLE.create(new Command.Create(room, seated, dealt, null), time()));
    }

    static Actor actorAt(Chair seat) {
        return new Actor(seat.name(), Words.of(seat), false);
    }

    Game game() {
        return game;
    }

    /** The awaited seats for which a bot has a move. */
    List<Chair> botsToMove() {
        Play<?, ?, ?, ?> play = game.playable();
        return game.awaited().stream()
                .filter(seat -> play.type().bot().isPresent()
                        && play.botPause(seat, Bot.Level.EASY, game.room().chance("pause", game.version())) != null)
                .toList();
    }

    /** The steps, with the one that has failed. */
    List<PlayStep> tried() {
        List<PlayStep> tried = new ArrayList<>(steps);
        if (attempt != null) {
            tried.add(attempt);
        }
        return tried;
    }

    /** A step that is refused is a {@link BrokenPromise}. */
    void take(PlayStep asked) {
        Chair seat = asked.seat();
        require(game.result() == null, "The game is over");
        require(seat == null || game.occupant(seat) != null, "The game has no such seat");
        PlayStep step = seat == null || asked.bot() == null ? asked : PlayStep.move(seat, choice(seat, asked.bot()));
        attempt = step;
        if (seat == null) {
            runOutOfTime();
        } else {
            Command command = step.move() == null
                    ? new Command.Finish(actorAt(seat), Command.Finish.Reason.RESIGN, null, null)
                    : new Command.Move(actorAt(seat), step.move(), null);
            Decision decision = LIFECYCLE.decide(game, command, time());
            if (decision instanceof Decision.Denied denied) {
                require(
                        false,
                        "The move " + Json.write(step.move()) + " of " + Words.of(seat) + " is refused: "
                                + denied.refusal().message().english() + " "
                                + Json.write(denied.refusal().details()));
            }
            game = keep(decision.changes());
        }
        for (int left = MOST_STAND_INS;
                left > 0 && game.result() == null && game.awaited().isEmpty();
                left--) {
            runOutOfTime();
        }
        steps.add(step);
        attempt = null;
    }

    private Object choice(Chair seat, Bot.Level level) {
        require(game.playable().type().bot().isPresent(), "The game has no bot: it needs legalMoves or choose");
        require(botsToMove().contains(seat), "The bot of " + Words.of(seat) + " has no move to make");
        return game.playable().botMove(seat, level, game.room().chance("bot " + Words.of(seat), game.version()));
    }

    private void runOutOfTime() {
        now = Math.max(now, requireNonNull(game.timing().deadlineAt()));
        game = keep(Deadlines.next(game, time()));
    }

    private Game keep(List<Change> changes) {
        changes.forEach(change -> events.add(change.event()));
        return changes.isEmpty() ? game : changes.get(changes.size() - 1).game();
    }

    private Now time() {
        return new Now(now, now, 0);
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new BrokenPromise(BrokenPromise.Kind.RULES, otherwise);
        }
    }
}
