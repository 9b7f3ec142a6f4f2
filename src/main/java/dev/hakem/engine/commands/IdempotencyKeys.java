package dev.hakem.engine.commands;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.platform.text.UserText;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Idempotency keys as clients send them. */
public final class IdempotencyKeys {
    public static final String HEADER = "Idempotency-Key";

    /** The header of a reply that repeats an earlier one. */
    public static final String REPLAYED = "Idempotent-Replayed";

    /** The route of a move, over HTTP and the socket alike, so that a retry may take either way. */
    public static final String MOVE = "move";

    private static final int MAX_LENGTH = 64;

    private IdempotencyKeys() {}

    /** Tomcat reads a header as Latin-1. One that is UTF-8 must equal the same key sent over the socket. */
    public static @Nullable Receipt fromHeader(@Nullable String header, String route, JsonNode body) {
        String decoded = header == null ? null : new String(header.getBytes(StandardCharsets.ISO_8859_1), UTF_8);
        return receipt(HEADER, decoded == null || decoded.indexOf('\uFFFD') >= 0 ? header : decoded, route, body);
    }

    public static @Nullable Receipt receipt(String field, @Nullable String key, String route, JsonNode body) {
        return key == null ? null : Receipt.of(UserText.line(field, key, MAX_LENGTH), route, body);
    }
}
