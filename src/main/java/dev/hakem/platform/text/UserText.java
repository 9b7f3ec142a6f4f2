package dev.hakem.platform.text;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Checks text that a caller chose, before it reaches a column or a log. Lengths count code points. */
public final class UserText {
    private static final int NOTE_LENGTH = 1000;
    private static final Duration FURTHEST_START = Duration.ofDays(366);

    private UserText() {}

    /** From 1 to {@code max} characters, with no control characters. */
    public static String line(String field, String text, int max) {
        int length = text.codePointCount(0, text.length());
        if (length < 1 || length > max) {
            throw new InvalidInput(
                    field, Text.of("must have 1 to %d characters", "1 ile %d karakter arasında olmalı", max));
        }
        for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
            if (isControl(text.codePointAt(at))) {
                throw new InvalidInput(
                        field, new Text("must not have control characters", "denetim karakteri içeremez"));
            }
        }
        return text;
    }

    /** An admin's note, which may be empty and may have several lines. */
    public static @Nullable String note(@Nullable String note) {
        if (note != null && !note.isEmpty()) {
            line("note", note.replaceAll("[\\r\\n\\t]", " "), NOTE_LENGTH);
        }
        return note;
    }

    public static String lobby(String lobby) {
        return line("lobby", lobby, 64);
    }

    /** A request's {@code startsAt}, in milliseconds from the epoch. */
    public static @Nullable Long startTime(@Nullable String text) {
        Instant time = text == null ? null : time("startsAt", text);
        if (time != null && time.isAfter(Instant.now().plus(FURTHEST_START))) {
            throw new InvalidInput(
                    "startsAt",
                    Text.of("must be at most %d days ahead", "en çok %d gün sonra olabilir", FURTHEST_START.toDays()));
        }
        return time == null ? null : time.toEpochMilli();
    }

    public static Instant time(String field, String text) {
        try {
            OffsetDateTime time = OffsetDateTime.parse(text);
            InvalidInput.between(field, time.getYear(), 1970, 9999, 0);
            return time.toInstant();
        } catch (DateTimeParseException e) {
            throw new InvalidInput(
                    field,
                    new Text(
                            "must be a time with its zone, such as 2027-01-05T19:00:00+03:00",
                            "2027-01-05T19:00:00+03:00 gibi, dilimiyle birlikte bir zaman olmalı"));
        }
    }

    /** A day from the year 1 to 9999. */
    public static LocalDate date(String field, String text) {
        try {
            LocalDate day = LocalDate.parse(text);
            if (day.getYear() >= 1 && day.getYear() <= 9999) {
                return day;
            }
        } catch (DateTimeParseException malformed) {
            // The same refusal serves.
        }
        throw new InvalidInput(
                field, new Text("must be a date such as 2030-01-31", "2030-01-31 gibi bir tarih olmalı"));
    }

    /** Also halves of surrogate pairs, which UTF-8 can't carry, and the marks that reorder the text around them. */
    public static boolean isControl(int point) {
        int type = Character.getType(point);
        return type == Character.CONTROL
                || type == Character.SURROGATE
                || (point >= 0x2028 && point <= 0x202E)
                || (point >= 0x2066 && point <= 0x2069);
    }
}
