package dev.hakem.testing;

import dev.hakem.platform.json.Json;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** A client's side of lean frames. */
public final class Patches {

    private final Map<String, JsonNode> games = new HashMap<>();

    /** Gives a {@code patch} as the {@code event} that it stands for, and any other frame as it is. */
    public JsonNode expand(JsonNode frame) {
        JsonNode whole = frame.path("type").asString("").equals("patch") ? spell((ObjectNode) frame) : frame;
        if (whole.path("type").asString("").equals("event")) {
            JsonNode game = whole.get("game");
            games.compute(
                    game.get("id").asString(),
                    (id, before) -> game.get("status").asString().equals("finished") ? null : game);
        }
        return whole;
    }

    private JsonNode spell(ObjectNode patch) {
        JsonNode before = games.get(patch.get("gameId").asString());
        JsonNode at = Json.tree(Instant.parse(before.get("updatedAt").asString())
                .plusMillis(patch.get("after").longValue()));
        ObjectNode event = patch.deepCopy()
                .remove(List.of("type", "after", "patch"))
                .put("kind", "move")
                .put("status", "active")
                .set("at", at);
        ObjectNode game = ((ObjectNode) apply(before, patch.get("patch")))
                .set("version", patch.get("version"))
                .set("updatedAt", at);
        return Json.object().put("type", "event").set("event", event).set("game", game);
    }

    public static JsonNode apply(JsonNode value, JsonNode patch) {
        if (!patch.isObject()) {
            return patch.isArray() ? patch.get(0) : patch;
        }
        JsonNode copy = value.deepCopy();
        patch.forEachEntry((key, part) -> {
            if (copy instanceof ArrayNode items) {
                items.set(Integer.parseInt(key), apply(items.get(Integer.parseInt(key)), part));
            } else {
                ((ObjectNode) copy).set(key, apply(copy.required(key), part));
            }
        });
        return copy;
    }
}
