package dev.hakem.engine.lifecycle;

import java.util.Map;
import tools.jackson.databind.JsonNode;

/** An idempotency key, with a hash of the request that it first came with. */
public record Receipt(String key, long requestHash) {
    /**
     * Key order, spacing and absent-as-null fields don't make a request another one. The hash is stored, so it must
     * never change. It needn't resist an attacker, who could only have their own retry misread.
     */
    public static Receipt of(String key, String route, JsonNode body) {
        return new Receipt(key, hash(hash(0, route), body));
    }

    /** For a key that must be unique among all callers', as one that makes something is. The form is stored. */
    public Receipt ofCaller(String callerId) {
        return new Receipt(callerId + ":" + key, requestHash);
    }

    private static long hash(long seed, JsonNode node) {
        if (node.isObject()) {
            long sum = 0;
            for (Map.Entry<String, JsonNode> field : node.properties()) {
                sum += field.getValue().isNull() ? 0 : hash(hash(seed, field.getKey()), field.getValue());
            }
            return mix(mix(seed, '{'), sum);
        }
        if (node.isArray()) {
            long hash = mix(seed, '[');
            for (JsonNode item : node) {
                hash = hash(hash, item);
            }
            return mix(hash, ']');
        }
        return hash(mix(seed, node.isString() ? '"' : '#'), node.isNull() ? "null" : node.asString());
    }

    private static long hash(long seed, String text) {
        long hash = mix(seed, text.length());
        for (int i = 0; i < text.length(); i++) {
            hash = mix(hash, text.charAt(i));
        }
        return hash;
    }

    private static long mix(long hash, long value) {
        long mixed = (hash + value + 1) * 0x9E3779B97F4A7C15L;
        return mixed ^ (mixed >>> 32);
    }
}
