package dev.hakem.platform.json;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.io.SerializedString;
import tools.jackson.databind.BeanDescription;
import tools.jackson.databind.DeserializationConfig;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.KeyDeserializer;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.ValueSerializer;
import tools.jackson.databind.deser.ValueDeserializerModifier;
import tools.jackson.databind.module.SimpleModule;

/** Enumerated values as words: lower case when written; any case, with any spaces around, when read. */
public final class Words {
    /** Each keeps its own encoding, so writing one is a copy. */
    private static final ClassValue<SerializedString[]> WORDS = new ClassValue<>() {
        @Override
        protected SerializedString[] computeValue(Class<?> type) {
            return Arrays.stream(type.getEnumConstants())
                    .map(each -> new SerializedString(((Enum<?>) each).name().toLowerCase(Locale.ROOT)))
                    .toArray(SerializedString[]::new);
        }
    };

    private Words() {}

    public static String of(Enum<?> value) {
        return word(value).getValue();
    }

    /** Lower case, without the spaces around. A Turkish keyboard's {@code İ} and {@code ı} count as {@code i}. */
    public static String fold(String word) {
        return word.strip().replace('İ', 'i').replace('ı', 'i').toLowerCase(Locale.ROOT);
    }

    /** The constant that a word names, or an {@link InvalidInput} that lists the choices. */
    public static <T> T parse(String field, String word, Class<T> type) {
        String folded = fold(word);
        for (T constant : type.getEnumConstants()) {
            if (of((Enum<?>) constant).equals(folded)) {
                return constant;
            }
        }
        throw noneOf(
                field,
                Arrays.stream(WORDS.get(type)).map(SerializedString::getValue).toList());
    }

    public static InvalidInput noneOf(String field, Collection<String> choices) {
        return new InvalidInput(
                field, Text.of("must be one of %s", "şunlardan biri olmalı: %s", String.join(", ", choices)));
    }

    static SimpleModule module() {
        SimpleModule module = new SimpleModule("words");
        module.addSerializer(Enum.class, new ValueSerializer<Object>() {
            @Override
            public void serialize(Object value, JsonGenerator out, SerializationContext context) {
                out.writeString(word((Enum<?>) value));
            }
        });
        module.addKeySerializer(Enum.class, new ValueSerializer<Object>() {
            @Override
            public void serialize(Object value, JsonGenerator out, SerializationContext context) {
                out.writeName(word((Enum<?>) value));
            }
        });
        module.setDeserializerModifier(new Readers());
        return module;
    }

    @SuppressWarnings("EnumOrdinal")
    private static SerializedString word(Enum<?> value) {
        return WORDS.get(value.getDeclaringClass())[value.ordinal()];
    }

    private static final class Readers extends ValueDeserializerModifier {
        private static final long serialVersionUID = 1;

        @Override
        public ValueDeserializer<?> modifyEnumDeserializer(
                DeserializationConfig config,
                JavaType type,
                BeanDescription.Supplier bean,
                ValueDeserializer<?> standard) {
            return new ValueDeserializer<>() {
                @Override
                public Object deserialize(JsonParser in, DeserializationContext context) {
                    return parse("", in.hasToken(JsonToken.VALUE_STRING) ? in.getString() : "", type.getRawClass());
                }
            };
        }

        @Override
        public KeyDeserializer modifyKeyDeserializer(
                DeserializationConfig config, JavaType type, KeyDeserializer standard) {
            if (!type.isEnumType()) {
                return standard;
            }
            return new KeyDeserializer() {
                @Override
                public Object deserializeKey(String key, DeserializationContext context) {
                    return parse(key, key, type.getRawClass());
                }
            };
        }
    }
}
