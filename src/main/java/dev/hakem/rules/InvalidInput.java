package dev.hakem.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Input that can't be used. It reaches the caller as a 400 {@code invalid_request}, unless it is an {@link #invalidLevel}. */
public final class InvalidInput extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String field;
    private final transient Text text;
    private final transient List<?> problems;

    /** {@code field} is a dotted path from the record being checked, or empty for the record as a whole. */
    public InvalidInput(String field, Text text) {
        this(field, text, List.of());
    }

    private InvalidInput(String field, Text text, List<?> problems) {
        super(field.isEmpty() ? text.english() : field + ": " + text.english(), null, false, false);
        this.field = field;
        this.text = text;
        this.problems = problems;
    }

    /** A level that is well-formed but can't be played: a 422 {@code invalid_level} that lists one or more problems. */
    public static InvalidInput invalidLevel(String field, Text text, List<?> problems) {
        return new InvalidInput(field, text, problems);
    }

    /** Returns the value if it is there. */
    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw new InvalidInput(field, new Text("a value is required", "bir değer gerekli"));
        }
        return value;
    }

    /** Returns the value if it lies from {@code min} to {@code max}, and {@code fallback} if it is absent. */
    public static int between(String field, @Nullable Integer value, int min, int max, int fallback) {
        if (value != null && (value < min || value > max)) {
            throw new InvalidInput(field, Text.of("must be from %d to %d", "%d ile %d arasında olmalı", min, max));
        }
        return value == null ? fallback : value;
    }

    /** The same fault, seen from the object that holds this one at {@code path}. */
    public InvalidInput under(String path) {
        String joined = path.isEmpty() || field.isEmpty() ? path + field : path + "." + field;
        return new InvalidInput(joined, text, problems);
    }

    public String field() {
        return field;
    }

    public Text text() {
        return text;
    }

    /** Empty unless it is an {@link #invalidLevel}. */
    public List<?> problems() {
        return problems;
    }
}
