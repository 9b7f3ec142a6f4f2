package dev.hakem.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.util.ByteArrayBuilder;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.annotation.JsonDeserialize;
import tools.jackson.databind.annotation.JsonSerialize;

/** A value that the server only passes on, kept as text: a tree takes many times the memory. */
@JsonSerialize(using = JsonText.Out.class)
@JsonDeserialize(using = JsonText.In.class)
public record JsonText(String json) {
    /** Well within what can be stored and read again, inside a state or a frame. */
    public static final int MAX_DEPTH = 200;

    public static final JsonText NULL = new JsonText("null");

    static final class Out extends ValueSerializer<JsonText> {
        private static final RawJson RAW = new RawJson();

        @Override
        public void serialize(JsonText value, JsonGenerator out, SerializationContext context) {
            RAW.serialize(value.json, out, context);
        }
    }

    static class In extends ValueDeserializer<JsonText> {
        @Override
        public JsonText deserialize(JsonParser in, DeserializationContext context) {
            try (ByteArrayBuilder bytes = new ByteArrayBuilder()) {
                try (JsonGenerator out = Json.generator(bytes)) {
                    int depth = 0;
                    do {
                        JsonToken token = in.currentToken();
                        depth = deeper(depth, token);
                        if (token.isNumeric()) {
                            out.writeNumber(in.getString());
                        } else {
                            out.copyCurrentEvent(in);
                        }
                    } while (depth > 0 && in.nextToken() != null);
                }
                return new JsonText(new String(bytes.toByteArray(), UTF_8));
            }
        }

        @Override
        public JsonText getNullValue(DeserializationContext context) {
            return NULL;
        }
    }

    /**
     * Checks an object or an array that is read from bytes, and keeps it as it was written, in half the time. Equal values
     * may then differ as text, so it is for what is only shown.
     */
    public static final class AsWritten extends In {
        @Override
        public JsonText deserialize(JsonParser in, DeserializationContext context) {
            if (!in.currentToken().isStructStart()
                    || !(context.getAttribute(AsWritten.class) instanceof byte[] source)) {
                return super.deserialize(in, context);
            }
            int start = (int) in.currentTokenLocation().getByteOffset();
            for (int depth = 1; depth > 0; ) {
                depth = deeper(depth, in.nextToken());
            }
            return new JsonText(
                    new String(source, start, (int) in.currentLocation().getByteOffset() - start, UTF_8));
        }
    }

    private static int deeper(int depth, JsonToken token) {
        if (depth == MAX_DEPTH && token.isStructStart()) {
            throw new StreamConstraintsException("The JSON nests over " + MAX_DEPTH + " deep");
        }
        return depth + (token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0);
    }
}
