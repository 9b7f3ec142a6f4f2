package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import java.util.List;

/**
 * An event, and the game as of that event.
 *
 * @param footprint about how many bytes of heap the game's options and state take; 0 until it is stored
 */
public record Change(Event event, Game game, long footprint) implements Decision {
    public Change(Event event, Game game) {
        this(event, game, 0);
    }

    @Override
    public List<Change> changes() {
        return List.of(this);
    }
}
