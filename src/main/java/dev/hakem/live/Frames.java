package dev.hakem.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.json.Json;
import dev.hakem.lifecycle.Change;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.platform.ErrorReplies;
import dev.hakem.referee.EventView;
import dev.hakem.referee.GameView;
import dev.hakem.referee.Reply;
import dev.hakem.referee.Views;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The JSON of everything that the server sends on a socket. */
final class Frames {
    private static final int MAX_MISSED_BYTES = 256 * 1024;

    private record EventFrame(String type, EventView event, GameView game) {}

    private record GameFrame(String type, GameView game) {}

    private Frames() {}

    static String event(Change change, Views.Sight sight) {
        return Json.write(new EventFrame(
                "event", Views.event(change.game().id(), change.event(), sight), Views.game(change.game(), sight)));
    }

    /** A {@code lobby}, {@code matched} or {@code rematch} push. */
    static String game(String type, GameView game) {
        return Json.write(new GameFrame(type, game));
    }

    static String ack(@Nullable JsonNode id) {
        return Json.write(reply("ack", id));
    }

    static String moveAck(@Nullable JsonNode id, Reply reply) {
        Map<String, @Nullable Object> frame = reply("ack", id);
        frame.put("version", requireNonNull(reply.event()).version());
        if (reply.replayed()) {
            frame.put("replayed", true);
        }
        return Json.write(frame);
    }

    static String pong(@Nullable JsonNode id, Instant at) {
        Map<String, @Nullable Object> frame = reply("pong", id);
        frame.put("at", at);
        return Json.write(frame);
    }

    /** {@code missed} is null when there were too many to send. */
    static String snapshot(@Nullable JsonNode id, GameView game, @Nullable List<EventView> missed) {
        Map<String, @Nullable Object> frame = reply("snapshot", id);
        frame.put("game", game);
        frame.put(
                "missed",
                missed == null || Json.write(missed).getBytes(UTF_8).length > MAX_MISSED_BYTES ? null : missed);
        return Json.write(frame);
    }

    static String error(@Nullable JsonNode id, Refusal refusal, boolean turkish) {
        Map<String, @Nullable Object> frame = reply("error", id);
        frame.put("httpStatus", refusal.httpStatus());
        ErrorReplies.body(refusal, turkish).forEach(frame::putIfAbsent);
        return Json.write(frame);
    }

    private static Map<String, @Nullable Object> reply(String type, @Nullable JsonNode id) {
        Map<String, @Nullable Object> frame = new LinkedHashMap<>();
        frame.put("type", type);
        if (id != null) {
            frame.put("id", id);
        }
        return frame;
    }
}
