package dev.hakem.platform.json;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.lang.reflect.RecordComponent;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.TokenStreamContext;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.InputCoercionException;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.exc.MismatchedInputException;
import tools.jackson.databind.exc.UnrecognizedPropertyException;
import tools.jackson.databind.exc.ValueInstantiationException;

/** Puts Jackson's exceptions into words that name the caller's field, not our classes. */
final class JsonFaults {
    private JsonFaults() {}

    static InvalidInput tooDeep(int maxDepth) {
        return new InvalidInput(
                "",
                Text.of(
                        "the JSON nests deeper than %d levels (hakem.limits.json-depth)",
                        "JSON %d düzeyden daha derin (hakem.limits.json-depth)", maxDepth));
    }

    static InvalidInput tooLong(String path) {
        return new InvalidInput(path, new Text("a number or a key is too long", "bir sayı ya da anahtar çok uzun"));
    }

    static InvalidInput unparsable(RuntimeException fault, JsonParser parser, int maxDepth) {
        TokenStreamContext context = parser.streamReadContext();
        if (context.getNestingDepth() > maxDepth) {
            return tooDeep(maxDepth);
        }
        if (fault instanceof StreamConstraintsException || fault.getCause() instanceof NumberFormatException) {
            return tooLong(path(context));
        }
        if (String.valueOf(fault.getMessage()).startsWith("Duplicate")) {
            return new InvalidInput(path(context), new Text("this key appears twice", "bu anahtar iki kez geçiyor"));
        }
        TokenStreamLocation at = parser.currentLocation();
        return new InvalidInput(
                "",
                Text.of(
                        "the JSON is malformed at line %d, column %d",
                        "JSON bozuk: satır %d, sütun %d", at.getLineNr(), at.getColumnNr()));
    }

    static InvalidInput unbindable(JacksonException fault, JsonNode tree) {
        String path = fault.getPath().stream()
                .map(step -> requireNonNullElse(step.getPropertyName(), String.valueOf(step.getIndex())))
                .collect(Collectors.joining("."));
        if (fault.getCause() instanceof InvalidInput own) {
            return strayField(fault, tree)
                    .map(JsonFaults::noSuchField)
                    .orElse(own)
                    .under(path);
        }
        if (fault instanceof UnrecognizedPropertyException) {
            return noSuchField(path);
        }
        if (fault instanceof InputCoercionException) {
            return new InvalidInput(path, new Text("the number is out of range", "sayı aralığın dışında"));
        }
        return new InvalidInput(
                path, expected(fault instanceof MismatchedInputException wrong ? wrong.getTargetType() : null));
    }

    private static InvalidInput noSuchField(String path) {
        return new InvalidInput(path, new Text("there is no such field", "böyle bir alan yok"));
    }

    /** Jackson constructs a record before it looks at unknown fields, so a misspelt one would show as a missing one. */
    private static Optional<String> strayField(JacksonException fault, JsonNode tree) {
        if (!(fault instanceof ValueInstantiationException unmade)
                || !unmade.getType().isRecordType()) {
            return Optional.empty();
        }
        JsonNode node = tree;
        for (JacksonException.Reference step : fault.getPath()) {
            node = step.getPropertyName() == null ? node.path(step.getIndex()) : node.path(step.getPropertyName());
        }
        List<String> known = Stream.of(unmade.getType().getRawClass().getRecordComponents())
                .map(RecordComponent::getName)
                .toList();
        return node.propertyStream()
                .filter(field -> !field.getValue().isNull() && !known.contains(field.getKey()))
                .map(Map.Entry::getKey)
                .findFirst();
    }

    private static Text expected(@Nullable Class<?> type) {
        if (type == null) {
            return new Text("this value can't be used", "bu değer kullanılamaz");
        }
        if (List.of(int.class, Integer.class, long.class, Long.class).contains(type)) {
            return new Text("must be a whole number", "tam sayı olmalı");
        }
        if (type == boolean.class || type == Boolean.class) {
            return new Text("must be true or false", "true ya da false olmalı");
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return new Text("must be a number", "sayı olmalı");
        }
        if (type == String.class) {
            return new Text("must be a string", "metin olmalı");
        }
        return type.isArray() || Collection.class.isAssignableFrom(type)
                ? new Text("must be an array", "dizi olmalı")
                : new Text("must be an object", "nesne olmalı");
    }

    private static String path(TokenStreamContext innermost) {
        Deque<String> steps = new ArrayDeque<>();
        for (TokenStreamContext at = innermost; !at.inRoot(); at = at.getParent()) {
            steps.addFirst(
                    at.inArray() ? String.valueOf(at.getCurrentIndex()) : requireNonNullElse(at.currentName(), ""));
        }
        return String.join(".", steps);
    }
}
