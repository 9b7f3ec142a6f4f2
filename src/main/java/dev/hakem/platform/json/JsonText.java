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

    static final class In extends ValueDeserializer<JsonText> {
        @Override
        public JsonText deserialize(JsonParser in, DeserializationContext context) {
            try (ByteArrayBuilder bytes = new ByteArrayBuilder()) {
                try (JsonGenerator out = Json.generator(bytes)) {
                    int depth = 0;
                    do {
                        JsonToken token = in.currentToken();
                        depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
                        if (depth > MAX_DEPTH) {
                            throw new StreamConstraintsException("The JSON nests over " + MAX_DEPTH + " deep");
                        }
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
}
