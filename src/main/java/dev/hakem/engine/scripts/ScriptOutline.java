package dev.hakem.engine.scripts;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.json.Json;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/**
 * What a package's default export says of itself. It is stored with the package, so that listing it needs no worker.
 *
 * @param functions the names of those that it has
 */
public record ScriptOutline(String id, String name, List<Integer> playerCounts, Set<String> functions) {
    /** Loads the rules. */
    public static ScriptOutline of(Script script) {
        JsonNode said = requireNonNull(script.call("outline").ask(Script.Shape.of(JsonNode.class)));
        JsonNode counts = said.path("playerCounts");
        if (!said.path("id").isString() || !said.path("name").isString()) {
            throw new ScriptFailure("The default export needs an id and a name, as strings", null);
        }
        if (!counts.isArray() || !counts.valueStream().allMatch(JsonNode::isInt)) {
            throw new ScriptFailure("The default export needs playerCounts, as a list of numbers such as [2, 3]", null);
        }
        return Json.bind(said, ScriptOutline.class);
    }

    public boolean has(String function) {
        return functions.contains(function);
    }

    public boolean hasBot() {
        return has("legalMoves") || has("choose");
    }
}
