package dev.hakem.engine.types;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.play.GameRules;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.platform.json.Json;
import java.lang.reflect.Type;
import org.jspecify.annotations.Nullable;

/** An event's row, whose move, effect and deal are still text. {@code event} has none of the three. */
public record StoredEvent(
        Event event,
        @Nullable String move,
        @Nullable String effect,
        @Nullable String dealt) {

    public int version() {
        return event.version();
    }

    public long length() {
        return (long) length(move) + length(effect) + length(dealt);
    }

    /** Call it through the game's runner. {@code game} is any version of the event's game. */
    public Event read(Game game) {
        Play<?, ?, ?, ?> play = game.play();
        if (play == null) {
            return event;
        }
        GameRules<?, ?, ?, ?> shapes = play.rules();
        Event played = event.played(part(game.id(), move, shapes.move()), part(game.id(), effect, shapes.effect()));
        Object first = part(game.id(), dealt, shapes.state());
        return first == null ? played : played.dealing(first);
    }

    private static @Nullable Object part(String gameId, @Nullable String json, Type shape) {
        try {
            return json == null ? null : Json.read(json, shape);
        } catch (Throwable failure) {
            StoredGame.report(gameId, failure);
            return null;
        }
    }

    private static int length(@Nullable String json) {
        return json == null ? 0 : json.length();
    }
}
