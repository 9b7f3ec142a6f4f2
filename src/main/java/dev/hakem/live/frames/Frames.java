package dev.hakem.live.frames;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.engine.commands.Reply;
import dev.hakem.engine.views.EventView;
import dev.hakem.engine.views.GameView;
import dev.hakem.platform.http.ErrorReplies;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.RawJson;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.table.Chair;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.annotation.JsonSerialize;

/** Everything that the server says on a socket, as whole frames that any number of sockets can share. */
public final class Frames {
    private static final int MAX_MISSED_BYTES = 256 * 1024;
    private static final byte WHOLE_TEXT = (byte) 0x81;
    private static final String EVENT_TYPE = "\"type\":\"event\",";

    record EventPush(String type, EventView event, GameView game) {}

    /** @param after the milliseconds since the game's last event */
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record PatchPush(
            String type,
            String gameId,
            int version,
            long after,
            @Nullable Chair seat,
            @JsonSerialize(using = RawJson.class) @Nullable String move,
            @JsonSerialize(using = RawJson.class) @Nullable String effect,
            @JsonSerialize(using = RawJson.class) String patch) {}

    record GamePush(String type, GameView game) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Ack(
            String type,
            @Nullable JsonNode id,
            @Nullable Integer version,
            @Nullable Boolean replayed) {}

    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Pong(String type, @Nullable JsonNode id, Instant at) {}

    record Snapshot(
            String type,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            JsonNode id,

            GameView game,
            @Nullable List<EventView> missed,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            Presence presence,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<?> chat) {}

    record TurnPush(String type, String gameId, int version) {}

    record PresencePush(
            String type, String gameId, @JsonUnwrapped Presence presence) {}

    /** Who is subscribed to a game: its seats, and how many others. */
    public record Presence(List<Chair> online, int watchers) {}

    private Frames() {}

    static byte[] event(EventView event, GameView game) {
        return frame(new EventPush("event", event, game));
    }

    /** The JSON in a frame of {@link #event}, less its first field. */
    static byte[] withoutType(byte[] event) {
        int header = switch (event[1]) {
            case 126 -> 4;
            case 127 -> 10;
            default -> 2;
        };
        byte[] json = Arrays.copyOfRange(event, header + EVENT_TYPE.length(), event.length);
        json[0] = '{';
        return json;
    }

    static byte[] patch(EventView event, long after, String patch) {
        return frame(new PatchPush(
                "patch", event.gameId(), event.version(), after, event.seat(), event.move(), event.effect(), patch));
    }

    /** A {@code lobby}, {@code matched} or {@code rematch} push. */
    public static byte[] game(String type, GameView game) {
        return frame(new GamePush(type, game));
    }

    public static byte[] turn(String gameId, int version) {
        return frame(new TurnPush("turn", gameId, version));
    }

    public static byte[] presence(String gameId, Presence presence) {
        return frame(new PresencePush("presence", gameId, presence));
    }

    public static byte[] ack(@Nullable JsonNode id) {
        return frame(new Ack("ack", id, null, null));
    }

    public static byte[] moveAck(@Nullable JsonNode id, Reply reply) {
        return frame(new Ack("ack", id, requireNonNull(reply.event()).version(), reply.replayed() ? true : null));
    }

    public static byte[] pong(@Nullable JsonNode id, Instant at) {
        return frame(new Pong("pong", id, at));
    }

    /** {@code missed} is null when there were too many to send. */
    public static byte[] snapshot(
            @Nullable JsonNode id,
            GameView game,
            @Nullable List<EventView> missed,
            @Nullable Presence presence,
            @Nullable List<?> chat) {
        boolean fits = missed != null && Json.bytes(missed).length <= MAX_MISSED_BYTES;
        return frame(new Snapshot("snapshot", id, game, fits ? missed : null, presence, chat));
    }

    public static byte[] error(@Nullable JsonNode id, Refusal refusal, Language language) {
        Map<String, Object> error = new LinkedHashMap<>();
        error.put("type", "error");
        if (id != null) {
            error.put("id", id);
        }
        error.put("httpStatus", refusal.httpStatus());
        ErrorReplies.body(refusal, language).forEach(error::putIfAbsent);
        return frame(error);
    }

    /** A text message as RFC 6455 frames it. */
    public static byte[] frame(Object message) {
        byte[] payload = Json.bytes(message);
        int length = payload.length;
        ByteBuffer frame;
        if (length < 126) {
            frame = ByteBuffer.allocate(2 + length).put(WHOLE_TEXT).put((byte) length);
        } else if (length < 65_536) {
            frame = ByteBuffer.allocate(4 + length)
                    .put(WHOLE_TEXT)
                    .put((byte) 126)
                    .putShort((short) length);
        } else {
            frame = ByteBuffer.allocate(10 + length)
                    .put(WHOLE_TEXT)
                    .put((byte) 127)
                    .putLong(length);
        }
        return frame.put(payload).array();
    }
}
