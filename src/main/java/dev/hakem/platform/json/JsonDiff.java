package dev.hakem.platform.json;

import org.jspecify.annotations.Nullable;

/**
 * What has changed between two texts that {@link Json} wrote, found in one pass and with no tree. In a patch, an object
 * patches the members of an object or the items of an array, {@code [value]} replaces, and so does any other value.
 */
public final class JsonDiff {
    private final Tokens was;
    private final Tokens is;
    private final StringBuilder patch = new StringBuilder();

    private JsonDiff(String before, String after) {
        was = new Tokens(before);
        is = new Tokens(after);
    }

    /** Null where nothing has. */
    public static @Nullable String between(String before, String after) {
        JsonDiff diff = new JsonDiff(before, after);
        diff.next();
        return diff.value() ? diff.patch.toString() : null;
    }

    /** Takes both texts from a value's first token to its last, and writes its patch if it has changed. */
    private boolean value() {
        int mark = patch.length();
        int start = is.start;
        if (!is.opens()) {
            if (!is.matches(was)) {
                patch.append(is.text, start, is.end);
            }
            was.skipChildren();
            return patch.length() > mark;
        }
        boolean sameShape = is.first == was.first ? members(is.first == '{') : skipBoth();
        if (!sameShape || patch.length() - mark > is.end - start + 1) {
            patch.setLength(mark);
            patch.append('[').append(is.text, start, is.end).append(']');
        } else if (patch.length() > mark) {
            patch.setCharAt(mark, '{');
            patch.append('}');
        }
        return patch.length() > mark;
    }

    /** False when the two differ in their keys or their lengths. Each changed member is written after a comma. */
    private boolean members(boolean named) {
        for (int index = 0; ; index++) {
            next();
            if (was.closes() || is.closes() || (named && !is.matches(was))) {
                boolean together = was.closes() && is.closes();
                was.skipRest();
                is.skipRest();
                return together;
            }
            int nameStart = is.start;
            int nameEnd = is.end;
            if (named) {
                next();
            }
            int mark = patch.length();
            if (value()) {
                patch.insert(mark, "," + (named ? is.text.substring(nameStart, nameEnd) : "\"" + index + "\"") + ":");
            }
        }
    }

    private void next() {
        was.next();
        is.next();
    }

    private boolean skipBoth() {
        was.skipChildren();
        is.skipChildren();
        return false;
    }

    /**
     * Where each token of valid JSON starts and ends. Jackson's parsers, which also check and decode them, took a seventh
     * of the server's time for a move.
     */
    private static final class Tokens {
        final String text;
        int start;
        int end;
        char first;

        Tokens(String text) {
            this.text = text;
        }

        void next() {
            int at = end;
            while (separates(text.charAt(at))) {
                at++;
            }
            start = at;
            first = text.charAt(at++);
            if (first == '"') {
                for (char c = text.charAt(at++); c != '"'; c = text.charAt(at++)) {
                    at += c == '\\' ? 1 : 0;
                }
            } else if (!opens() && !closes()) {
                while (at < text.length() && !separates(text.charAt(at)) && !closes(text.charAt(at))) {
                    at++;
                }
            }
            end = at;
        }

        boolean opens() {
            return first == '{' || first == '[';
        }

        boolean closes() {
            return closes(first);
        }

        boolean matches(Tokens other) {
            int length = end - start;
            return length == other.end - other.start && text.regionMatches(start, other.text, other.start, length);
        }

        /** Moves to the last token of the value that starts here. */
        void skipChildren() {
            if (opens()) {
                next();
                skipRest();
            }
        }

        /** Moves to the token that closes the object or array around this one. */
        void skipRest() {
            for (; !closes(); next()) {
                skipChildren();
            }
        }

        private static boolean closes(char c) {
            return c == '}' || c == ']';
        }

        private static boolean separates(char c) {
            return c == ',' || c == ':' || c <= ' ';
        }
    }
}
