package dev.hakem.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;

import tools.jackson.core.JsonGenerator;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/**
 * Writes a string that {@link Json} wrote as the JSON that it is. Half of a frame is such text, and Jackson's own raw
 * values are encoded a character at a time.
 */
public final class RawJson extends ValueSerializer<String> {
    @Override
    public void serialize(String json, JsonGenerator out, SerializationContext context) {
        out.writeRawValue(new Encoded(json));
    }

    private static final class Encoded extends SerializedString {
        private static final long serialVersionUID = 1;

        Encoded(String json) {
            super(json);
            _unquotedUTF8Ref = json.getBytes(UTF_8);
        }
    }
}
