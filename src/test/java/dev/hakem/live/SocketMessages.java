package dev.hakem.live;

import dev.hakem.json.Json;
import dev.hakem.lifecycle.Refusal;
import dev.hakem.referee.Keys;
import dev.hakem.rules.InvalidInput;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** What {@link Conversation} does with a message before it needs a server, for fuzzing. */
public final class SocketMessages {
    private SocketMessages() {}

    public static byte[] answer(String text) {
        JsonNode id = null;
        try {
            ObjectNode json = Json.parse(text, Json.DEFAULT_DEPTH);
            id = Message.takeId(json);
            if (Json.bind(json, Message.takeType(json).shape()) instanceof Message.Move move) {
                Keys.receipt("key", move.key(), Keys.MOVE, move.move());
            }
            return Frames.ack(id);
        } catch (InvalidInput refused) {
            return Frames.error(id == null ? Json.salvage(text, "id") : id, Refusal.of(refused), false);
        }
    }
}
