package dev.hakem.lifecycle;

import dev.hakem.json.Json;
import dev.hakem.rules.Chance;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** An idempotency key, with a hash of the request that it first came with. */
public record Receipt(String key, long requestHash) {

    /** Key order, spacing and absent-as-null fields don't make a request another one. */
    public static Receipt of(String key, String route, JsonNode body) {
        return new Receipt(key, new Chance(route + Json.write(canonical(body))).nextLong());
    }

    private static Object canonical(JsonNode node) {
        if (node.isArray()) {
            return node.valueStream().map(Receipt::canonical).toList();
        }
        if (!node.isObject()) {
            return node;
        }
        Map<String, Object> sorted = new TreeMap<>();
        node.forEachEntry((name, value) -> {
            if (!value.isNull()) {
                sorted.put(name, canonical(value));
            }
        });
        return sorted;
    }
}
