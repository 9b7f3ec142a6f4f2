package dev.hakem.engine.views;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.engine.lifecycle.DrawAction;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.json.RawJson;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonSerialize;

/** An event as one viewer may see it. What doesn't apply is left out, and what is hidden is the JSON {@code null}. */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record EventView(
        String gameId,
        int version,
        Event.Kind kind,
        Status status,
        Instant at,
        @Nullable Chair seat,

        @JsonSerialize(using = RawJson.class) @Nullable String move,

        @JsonSerialize(using = RawJson.class) @Nullable String effect,

        @Nullable DrawAction action,
        @Nullable Long millis,
        @Nullable Chair out,
        @Nullable Map<Chair, @Nullable Occupant> seats) {}
