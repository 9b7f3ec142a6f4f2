package dev.hakem.engine.scripts;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.table.TurnClock;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A package's options: any object, of which the server reads one field. */
public record ScriptOptions(@JsonValue ObjectNode json) implements TurnClock {
    private static final String CLOCK = "turnSeconds";

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ScriptOptions {}

    /** Only once they are {@link #withClock checked}. */
    @Override
    public Integer turnSeconds() {
        return json.path(CLOCK).asInt();
    }

    /** With their own {@code turnSeconds}, or else the creator's, or else the usual. */
    ScriptOptions withClock(ScriptOptions requested) {
        JsonNode given = json.hasNonNull(CLOCK) ? json.get(CLOCK) : requested.json.get(CLOCK);
        TurnClock clock = Json.bind(Json.object().set(CLOCK, given), TurnClock.Only.class);
        return new ScriptOptions(json.deepCopy().put(CLOCK, clock.turnSeconds()));
    }
}
