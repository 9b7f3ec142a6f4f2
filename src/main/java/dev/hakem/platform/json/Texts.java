package dev.hakem.platform.json;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.hakem.rules.Text;
import java.util.function.Function;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.module.SimpleModule;

/** A text's JSON is its English and its Turkish, unless the writer was given a language. */
final class Texts extends ValueSerializer<Text> {
    @JsonIgnoreProperties("source")
    private interface WithoutSource {}

    static SimpleModule module() {
        return new SimpleModule("texts")
                .addSerializer(Text.class, new Texts())
                .setMixInAnnotation(Text.class, WithoutSource.class);
    }

    @Override
    @SuppressWarnings("unchecked")
    public void serialize(Text text, JsonGenerator out, SerializationContext context) {
        Function<Text, String> language = (Function<Text, String>) context.getAttribute(Text.class);
        if (language != null) {
            out.writeString(language.apply(text));
            return;
        }
        out.writeStartObject()
                .writeStringProperty("english", text.english())
                .writeStringProperty("turkish", text.turkish())
                .writeEndObject();
    }
}
