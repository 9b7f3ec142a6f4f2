package dev.hakem.platform.json;

import java.lang.reflect.Type;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Compares a value with one that was stored, perhaps before its records gained some fields. */
public final class StoredValues {

    private StoredValues() {}

    /** Both are read as the shape first, so that neither the order of a set nor the kind of a number matters. */
    public static boolean agree(String stored, Object value, Type shape) {
        Object was = Json.read(stored, shape);
        return was.equals(value)
                || agree(
                        Json.read(stored, JsonNode.class),
                        Json.tree(was),
                        Json.tree(Json.read(Json.write(value), shape)));
    }

    /** A field that {@code was} has and its text {@code raw} lacks is a new one, which may hold anything. */
    private static boolean agree(JsonNode raw, JsonNode was, JsonNode is) {
        if (was.isObject() && is.isObject() && was.size() == is.size()) {
            return was.propertyStream()
                    .allMatch(field -> is.has(field.getKey())
                            && ((raw.isObject() && !raw.has(field.getKey()))
                                    || agree(raw.path(field.getKey()), field.getValue(), is.get(field.getKey()))));
        }
        if (was.isArray() && is.isArray() && was.size() == is.size()) {
            return IntStream.range(0, was.size()).allMatch(i -> agree(raw.path(i), was.get(i), is.get(i)));
        }
        return was.equals(is);
    }
}
