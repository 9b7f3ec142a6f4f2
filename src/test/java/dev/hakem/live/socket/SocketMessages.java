package dev.hakem.live.socket;

import dev.hakem.engine.commands.IdempotencyKeys;
import dev.hakem.live.frames.Frames;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.languages.Language;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.rules.InvalidInput;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What {@link MessageHandler} does with a message before it needs a server, for fuzzing. */
public final class SocketMessages {
    private static final Map<String, Class<?>> SHAPES = Map.of(
            "move", Message.Move.class,
            "auth", Message.Auth.class,
            "subscribe", Message.Subscribe.class,
            "subscribe_lobby", Message.SubscribeLobby.class);

    private SocketMessages() {}

    public static byte[] answer(String text) {
        JsonNode id = null;
        try {
            ObjectNode json = Json.parse(text, Json.DEFAULT_DEPTH);
            id = Message.takeId(json);
            JsonNode type = json.remove("type");
            Class<?> shape = SHAPES.getOrDefault(type == null ? "" : type.asString(""), Message.Ping.class);
            if (Json.bind(json, shape) instanceof Message.Move move) {
                IdempotencyKeys.receipt("key", move.key(), IdempotencyKeys.MOVE, move.move());
            }
            return Frames.ack(id);
        } catch (InvalidInput refused) {
            return Frames.error(id == null ? Json.salvage(text, "id") : id, Refusal.of(refused), Language.ENGLISH);
        }
    }
}
