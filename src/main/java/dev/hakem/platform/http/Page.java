package dev.hakem.platform.http;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One page of a list. {@code next} is the cursor of the following page, or null on the last. */
public record Page<T>(List<T> items, @Nullable String next) {

    /** The {@code ?limit} and {@code ?cursor} of a request. A cursor is a position that the list itself chose. */
    public record Request(int limit, @Nullable Long cursor) {
        private static final int DEFAULT_LIMIT = 50;
        private static final int MAX_LIMIT = 200;

        public static Request of(@Nullable String limit, @Nullable String cursor) {
            return new Request(
                    limit == null ? DEFAULT_LIMIT : (int) Math.min(number("limit", limit, 1), MAX_LIMIT),
                    cursor == null ? null : number("cursor", cursor, 0));
        }

        /** How many rows to fetch: one more than is shown tells whether there is another page. */
        public int fetch() {
            return limit + 1;
        }

        public long cursorOr(long start) {
            return cursor == null ? start : cursor;
        }

        /** As below, where the rows are the items. */
        public <T> Page<T> page(List<T> rows, Function<T, Object> position) {
            return page(rows, position, Function.identity());
        }

        /** Makes the page from up to {@link #fetch} rows. {@code position} of the last one shown is the next cursor. */
        public <R, T> Page<T> page(List<R> rows, Function<R, Object> position, Function<R, T> item) {
            String next =
                    rows.size() > limit ? position.apply(rows.get(limit - 1)).toString() : null;
            return new Page<>(rows.stream().limit(limit).map(item).toList(), next);
        }
    }

    private enum Flag {
        TRUE,
        FALSE
    }

    /** For a list whose cursors are not numbers. */
    public static InvalidInput unknownCursor() {
        return new InvalidInput(
                "cursor", new Text("must be the next of an earlier page", "önceki bir sayfanın next değeri olmalı"));
    }

    /** {@code true} or {@code false} in a query; null where it is absent. */
    public static @Nullable Boolean flag(String field, @Nullable String text) {
        return text == null ? null : Words.parse(field, text, Flag.class) == Flag.TRUE;
    }

    /** A whole number in a query. One too long for a {@code long} counts as the largest. */
    public static long number(String field, String text, int min) {
        long value = -1;
        if (text.matches("[0-9]+")) {
            value = text.length() > 18 ? Long.MAX_VALUE : Long.parseLong(text);
        }
        if (value < min) {
            throw new InvalidInput(
                    field, Text.of("must be a whole number from %d", "%d ya da daha büyük bir tam sayı olmalı", min));
        }
        return value;
    }
}
