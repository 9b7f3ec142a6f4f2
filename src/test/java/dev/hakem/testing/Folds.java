package dev.hakem.testing;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Replay;
import java.util.List;

/** A game as its log alone makes it. */
public final class Folds {
    private Folds() {}

    /** {@code any} is any version of the game, for what never changes in it. */
    public static Game of(Game any, List<Event> log) {
        Game game = Replay.first(any, log.get(0));
        for (Event event : log.subList(1, log.size())) {
            game = Replay.after(game, event);
        }
        return game;
    }
}
