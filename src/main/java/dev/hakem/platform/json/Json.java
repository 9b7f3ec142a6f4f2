package dev.hakem.platform.json;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.io.OutputStream;
import java.lang.reflect.Type;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.JsonRecyclerPools;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.MapperFeature;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.cfg.CoercionAction;
import tools.jackson.databind.cfg.CoercionInputShape;
import tools.jackson.databind.cfg.JsonNodeFeature;
import tools.jackson.databind.deser.DeserializationProblemHandler;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.module.SimpleModule;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.databind.type.LogicalType;

/**
 * Reads with no coercion, unknown field or duplicate key, and reports each fault as an {@link InvalidInput} with its
 * dotted path. Enums are lower case on the way out and any case on the way in.
 */
public final class Json {
    public static final int DEFAULT_DEPTH = 32;

    /** Stored values wrap what a request held, so they may nest deeper than any request. */
    private static final int STORED_DEPTH = 400;

    /** Of a decimal, and of its exponent's size. Jackson reads up to 1,000 characters, and writing may add a few. */
    private static final int MAX_DIGITS = 900;

    private static final JsonMapper MAPPER = mapper();
    private static final JsonMapper TERSE = MAPPER.rebuild()
            .changeDefaultPropertyInclusion(old -> JsonInclude.Value.construct(Include.NON_NULL, Include.ALWAYS))
            .build();

    private Json() {}

    /** Parses a request body, which must be a UTF-8 object. No bytes at all mean {@code {}}. */
    public static ObjectNode parse(byte[] body, int maxDepth) {
        return parse(decode(body), maxDepth);
    }

    /** As {@link #parse}, for a value of any kind. Null where there is none. */
    public static @Nullable JsonNode parseAny(byte[] body, int maxDepth) {
        return parseAny(decode(body), maxDepth);
    }

    private static String decode(byte[] body) {
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(body)).toString();
        } catch (CharacterCodingException e) {
            throw new InvalidInput("", new Text("the JSON is not valid UTF-8", "JSON geçerli UTF-8 değil"));
        }
    }

    public static ObjectNode parse(String text, int maxDepth) {
        if (!(requireNonNullElseGet(parseAny(text, maxDepth), Json::object) instanceof ObjectNode object)) {
            throw new InvalidInput("", new Text("the JSON must be an object", "JSON bir nesne olmalı"));
        }
        return object;
    }

    private static @Nullable JsonNode parseAny(String text, int maxDepth) {
        JsonNode tree;
        try (JsonParser parser = MAPPER.createParser(text.startsWith("\uFEFF") ? text.substring(1) : text)) {
            try {
                tree = parser.nextToken() == null ? null : MAPPER.readTree(parser);
            } catch (JacksonException e) {
                throw JsonFaults.unparsable(e, parser, maxDepth);
            }
        }
        if (tree != null) {
            checkChild("", tree, maxDepth + 1, maxDepth);
        }
        return tree;
    }

    /** Turns input into a record. Null means absent. */
    public static <T> T bind(JsonNode tree, Class<T> shape) {
        return shape.cast(bind(tree, (Type) shape));
    }

    public static Object bind(JsonNode tree, Type shape) {
        try {
            return MAPPER.treeToValue(tree, MAPPER.constructType(shape));
        } catch (JacksonException e) {
            throw JsonFaults.unbindable(e, tree);
        }
    }

    /** Reads back what {@link #write} stored. A failure here is the server's fault, not a caller's. */
    public static <T> T read(String stored, Class<T> shape) {
        return MAPPER.readValue(stored, shape);
    }

    public static Object read(String stored, Type shape) {
        return MAPPER.readValue(stored, MAPPER.constructType(shape));
    }

    public static Object read(byte[] stored, Type shape) {
        return MAPPER.readerFor(MAPPER.constructType(shape))
                .withAttribute(JsonText.AsWritten.class, stored)
                .without(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .readValue(stored);
    }

    /** A generic type with these arguments, as a shape to read. */
    public static Type shape(Class<?> generic, Type... arguments) {
        return MAPPER.getTypeFactory()
                .constructParametricType(
                        generic, Stream.of(arguments).map(MAPPER::constructType).toArray(JavaType[]::new));
    }

    static JsonGenerator generator(OutputStream out) {
        return MAPPER.createGenerator(out);
    }

    /** What a class gives for the type parameters of one of its supertypes. */
    public static List<Type> typeArguments(Class<?> type, Class<?> supertype) {
        return List.of(MAPPER.constructType(type).findTypeParameters(supertype));
    }

    public static Class<?> rawClass(Type shape) {
        return MAPPER.constructType(shape).getRawClass();
    }

    /** JSON that survives UTF-8 and a PostgreSQL {@code text} column, whatever its strings hold. */
    public static String write(@Nullable Object value) {
        return new String(bytes(value), UTF_8);
    }

    /** Jackson escapes half a surrogate pair only when it writes bytes. */
    public static byte[] bytes(@Nullable Object value) {
        return MAPPER.writeValueAsBytes(value);
    }

    /** Like {@link #write}, but records leave out their null fields, as moves and effects do. */
    public static String writeTerse(Object value) {
        return new String(TERSE.writeValueAsBytes(value), UTF_8);
    }

    /** The same text for equal trees, whatever the order of their keys. */
    public static String writeSorted(JsonNode tree) {
        return new String(
                MAPPER.writer().with(JsonNodeFeature.WRITE_PROPERTIES_SORTED).writeValueAsBytes(tree), UTF_8);
    }

    /** What {@link #write} would give, as a tree. */
    public static JsonNode tree(@Nullable Object value) {
        return read(write(value), JsonNode.class);
    }

    /** As {@link #tree(Object)}, with each {@link Text} in it as one string. */
    public static JsonNode tree(@Nullable Object value, Function<Text, String> language) {
        return MAPPER.readTree(
                MAPPER.writer().withAttribute(Text.class, language).writeValueAsBytes(value));
    }

    /** What {@link #writeTerse} would give, as a tree. */
    public static JsonNode terseTree(Object value) {
        return read(writeTerse(value), JsonNode.class);
    }

    /** A top-level string or number of a request that {@link #parse} refused, if it can be reached at all. */
    public static @Nullable JsonNode salvage(String text, String field) {
        try (JsonParser parser = MAPPER.reader()
                .without(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .createParser(text)) {
            parser.nextToken();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                JsonToken value = parser.nextToken();
                if (name.equals(field) && (value == JsonToken.VALUE_STRING || value.isNumeric())) {
                    return MAPPER.reader()
                            .without(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .readTree(parser);
                }
                parser.skipChildren();
            }
            return null;
        } catch (JacksonException beyondHelp) {
            return null;
        }
    }

    public static ObjectNode object() {
        return MAPPER.createObjectNode();
    }

    /** Refuses what nests too deeply, and a number that could be read now but not once it had been stored. */
    private static void checkLimits(JsonNode container, int depthLeft, int maxDepth) {
        if (depthLeft == 0) {
            throw JsonFaults.tooDeep(maxDepth);
        }
        container.forEachEntry((name, child) -> checkChild(name, child, depthLeft, maxDepth));
        for (int i = 0; container.isArray() && i < container.size(); i++) {
            checkChild(i, container.get(i), depthLeft, maxDepth);
        }
    }

    private static void checkChild(Object step, JsonNode child, int depthLeft, int maxDepth) {
        if (child.isBigDecimal()) {
            BigDecimal number = child.decimalValue();
            if (number.precision() > MAX_DIGITS || Math.abs((long) number.scale()) > MAX_DIGITS) {
                throw JsonFaults.tooLong(step.toString());
            }
        } else if (child.isContainer()) {
            try {
                checkLimits(child, depthLeft - 1, maxDepth);
            } catch (InvalidInput fault) {
                // Depth is the fault of the whole, not of a field.
                throw fault.field().isEmpty() ? fault : fault.under(step.toString());
            }
        }
    }

    private static JsonMapper mapper() {
        JsonFactory factory = JsonFactory.builder()
                .streamReadConstraints(StreamReadConstraints.builder()
                        .maxNestingDepth(STORED_DEPTH)
                        .build())
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .disable(JsonWriteFeature.WRITE_HEX_UPPER_CASE)
                .recyclerPool(JsonRecyclerPools.threadLocalPool())
                .build();
        return JsonMapper.builder(factory)
                .addModule(Words.module())
                .addModule(Texts.module())
                .addModule(new SimpleModule("times").addSerializer(Instant.class, new Times()))
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .enable(DeserializationFeature.FAIL_ON_NULL_FOR_PRIMITIVES)
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
                .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .disable(MapperFeature.SORT_PROPERTIES_ALPHABETICALLY)
                // A record's JSON is its components, not its helper methods.
                .enable(MapperFeature.INFER_RECORD_GETTERS_FROM_COMPONENTS_ONLY)
                .withCoercionConfigDefaults(any -> any.setAcceptBlankAsEmpty(false))
                .withCoercionConfig(
                        LogicalType.Textual,
                        text -> text.setCoercion(CoercionInputShape.Integer, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Float, CoercionAction.Fail)
                                .setCoercion(CoercionInputShape.Boolean, CoercionAction.Fail))
                .addHandler(new DeserializationProblemHandler() {
                    @Override
                    public boolean handleUnknownProperty(
                            DeserializationContext context,
                            JsonParser parser,
                            ValueDeserializer<?> deserializer,
                            Object target,
                            String name) {
                        return parser.currentToken() == JsonToken.VALUE_NULL;
                    }
                })
                .build();
    }
}
