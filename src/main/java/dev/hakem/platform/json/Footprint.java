package dev.hakem.platform.json;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** About how many bytes of heap JSON takes once it is read. A tree of small objects takes some 25 times its text. */
public final class Footprint {
    private static final int OBJECT = 120;
    private static final int ARRAY = 80;
    private static final int FIELD = 56;
    private static final int VALUE = 32;

    /** A table, since every move's state is weighed, and a switch is mispredicted at each mark. */
    private static final int[] MARKS = new int[256];

    static {
        MARKS['{'] = OBJECT;
        MARKS['['] = ARRAY;
        MARKS[':'] = FIELD;
        MARKS[','] = VALUE;
    }

    private Footprint() {}

    public static long of(@Nullable String json) {
        if (json == null) {
            return 0;
        }
        long bytes = json.length();
        for (int i = 0; i < json.length(); i++) {
            char c = json.charAt(i);
            bytes += c < MARKS.length ? MARKS[c] : 0;
        }
        return bytes;
    }

    public static long of(JsonNode tree) {
        long bytes = VALUE;
        if (tree.isObject()) {
            bytes += OBJECT;
            for (Map.Entry<String, JsonNode> field : tree.properties()) {
                bytes += FIELD + field.getKey().length() + of(field.getValue());
            }
        } else if (tree.isArray()) {
            bytes += ARRAY;
            for (JsonNode item : tree) {
                bytes += of(item);
            }
        } else if (tree.isString()) {
            bytes += tree.stringValue().length();
        } else if (tree.isBigDecimal() || tree.isBigInteger()) {
            bytes += tree.decimalValue().precision();
        }
        return bytes;
    }
}
