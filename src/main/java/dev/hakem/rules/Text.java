package dev.hakem.rules;

import java.util.Locale;

/** A message for people, in English and in Turkish. */
public record Text(String english, String turkish) {

    /** Both are {@link String#format} patterns for the same arguments. */
    public static Text of(String english, String turkish, Object... arguments) {
        return new Text(String.format(Locale.ROOT, english, arguments), String.format(Locale.ROOT, turkish, arguments));
    }

    /** A message that has no translation. */
    public static Text plain(String text) {
        return new Text(text, text);
    }
}
