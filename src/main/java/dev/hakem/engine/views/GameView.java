package dev.hakem.engine.views;

import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.platform.json.RawJson;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.annotation.JsonSerialize;

/** A game as one viewer may see it. {@link Views} makes them. The raw fields are JSON already. */
public record GameView(
        String id,
        String gameType,
        Status status,
        int version,
        String lobby,
        Visibility visibility,
        @Nullable String invite,
        boolean rated,

        @JsonSerialize(using = RawJson.class) @Nullable String metadata,

        int rulesVersion,
        int minPlayers,
        int maxPlayers,
        Map<Chair, @Nullable Occupant> seats,
        @Nullable Map<Chair, Integer> teams,
        @Nullable List<Chair> toAct,
        List<Chair> out,
        @JsonSerialize(using = RawJson.class) String options,

        @JsonSerialize(using = RawJson.class) @Nullable String state,

        @Nullable Chair drawOffer,
        @Nullable String rematchOf,
        @Nullable String challenged,
        @Nullable String arrangedBy,
        @Nullable String tournamentId,
        @Nullable Instant startsAt,
        @Nullable Instant deadline,
        boolean slow,
        boolean stalled,
        @Nullable Outcome result,
        @Nullable List<GameResult.Standing> standings,
        Instant createdAt,
        @Nullable Instant startedAt,
        Instant updatedAt,
        @Nullable Instant finishedAt) {

    /** Who may find and watch a game. */
    public enum Visibility {
        PUBLIC,
        PRIVATE
    }

    public record Outcome(
            GameResult.Outcome outcome, @Nullable Chair winner, String reason) {}
}
