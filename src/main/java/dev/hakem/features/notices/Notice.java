package dev.hakem.features.notices;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Occupant;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.node.ObjectNode;

/**
 * A stored notice, as things stand when it is read.
 *
 * @param open whether it still waits for the player: an offer stands, a game goes on, or the turn is theirs
 */
record Notice(
        long id,
        String playerId,
        NoticeKind kind,
        Instant at,
        boolean read,
        boolean open,
        @Nullable String gameId,
        @Nullable String gameType,
        @Nullable Occupant from,
        ObjectNode details) {

    /** The game's, as of the notice. */
    int version() {
        return details.path("version").asInt(0);
    }

    /** Whether it is too late to wake a phone for it. */
    boolean isStale() {
        return read
                || (!open
                        && (kind == NoticeKind.CHALLENGE
                                || kind == NoticeKind.REMATCH
                                || kind == NoticeKind.YOUR_TURN));
    }

    ObjectNode view() {
        ObjectNode view = Json.object().put("id", id).put("kind", Words.of(kind));
        view.set("at", Json.tree(at));
        view.put("read", read).put("open", open).put("gameId", gameId).put("gameType", gameType);
        view.set(
                "from", from == null ? null : Json.object().put("id", from.id()).put("name", from.name()));
        return view.setAll(details);
    }
}
