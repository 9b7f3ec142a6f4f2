package dev.hakem.referee;

import dev.hakem.lifecycle.Receipt;
import dev.hakem.platform.UserText;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Idempotency keys as clients send them. */
public final class Keys {
    public static final String HEADER = "Idempotency-Key";

    /** The route of a move, over HTTP and the socket alike, so that a retry may take either way. */
    public static final String MOVE = "move";

    private static final int MAX_LENGTH = 64;

    private Keys() {}

    public static @Nullable Receipt receipt(String field, @Nullable String key, String route, JsonNode body) {
        return key == null ? null : Receipt.of(UserText.line(field, key, MAX_LENGTH), route, body);
    }
}
