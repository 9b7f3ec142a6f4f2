package dev.hakem.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A message for people, in English and in Turkish.
 *
 * @param source what {@link #of} made it from, so that the server can put it into other languages; it is no part of the value
 */
public record Text(String english, String turkish, @Nullable Source source) {

    /** Each argument is a text, a number or a string. */
    public record Source(String english, String turkish, List<Object> arguments, boolean capitalised) {}

    public Text(String english, String turkish) {
        this(english, turkish, null);
    }

    /** Both are {@link String#format} patterns for the same arguments. An argument may be a text itself. */
    public static Text of(String english, String turkish, Object... arguments) {
        Object[] inEnglish = new Object[arguments.length];
        Object[] inTurkish = new Object[arguments.length];
        List<Object> kept = new ArrayList<>();
        for (int i = 0; i < arguments.length; i++) {
            Object given = arguments[i];
            inEnglish[i] = given instanceof Text text ? text.english : given;
            inTurkish[i] = given instanceof Text text ? text.turkish : given;
            // Any other object might change, or run a plugin's code when it is next shown.
            boolean lasting = given instanceof Text || given instanceof Integer || given instanceof Long;
            kept.add(lasting ? given : String.valueOf(given));
        }
        return new Text(
                String.format(Locale.ROOT, english, inEnglish),
                String.format(Locale.ROOT, turkish, inTurkish),
                new Source(english, turkish, List.copyOf(kept), false));
    }

    /** A message that has no translation. */
    public static Text plain(String text) {
        return new Text(text, text);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Text text
                && Objects.equals(english, text.english)
                && Objects.equals(turkish, text.turkish);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(english) + Objects.hashCode(turkish);
    }

    @Override
    public String toString() {
        return "Text[english=" + english + ", turkish=" + turkish + "]";
    }
}
