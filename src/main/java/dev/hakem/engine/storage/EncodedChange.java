package dev.hakem.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Change;
import dev.hakem.platform.json.Json;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A change with its JSON, ready to store. It is serialised as it is decided, so that a type whose state can't be
 * written fails its own command and not the batch.
 *
 * @param state null when the stored state stays as it is
 * @param stateBytes its size as stored
 */
public record EncodedChange(
        Change change,
        @Nullable String state,
        int stateBytes,
        @Nullable String move,
        @Nullable String effect,
        @Nullable String dealt) {

    public static EncodedChange of(Change change) {
        Event event = change.event();
        byte[] bytes =
                event.changesState() ? Json.bytes(change.game().playable().state()) : null;
        String state = bytes == null ? null : new String(bytes, UTF_8);
        return new EncodedChange(
                change,
                state,
                bytes == null ? 0 : bytes.length,
                terse(event.move()),
                terse(event.effect()),
                event.dealt() == null ? null : state);
    }

    public static List<EncodedChange> ofAll(List<Change> changes) {
        List<EncodedChange> encoded = new ArrayList<>(changes.size());
        for (Change change : changes) {
            encoded.add(of(change));
        }
        return encoded;
    }

    public Event event() {
        return change.event();
    }

    public Game game() {
        return change.game();
    }

    @Nullable
    String detail() {
        return event().detail().equals(Event.Detail.NONE) ? null : terse(event().detail());
    }

    private static @Nullable String terse(@Nullable Object value) {
        return value == null ? null : Json.writeTerse(value);
    }
}
