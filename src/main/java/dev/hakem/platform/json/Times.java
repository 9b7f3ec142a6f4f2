package dev.hakem.platform.json;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.util.Locale;
import tools.jackson.core.JsonGenerator;
import tools.jackson.databind.SerializationContext;
import tools.jackson.databind.ValueSerializer;

/** Writes instants as RFC 3339, with their milliseconds even where those are zero. */
final class Times extends ValueSerializer<Instant> {
    private static final DateTimeFormatter MILLIS =
            new DateTimeFormatterBuilder().appendInstant(3).toFormatter(Locale.ROOT);

    @Override
    @SuppressWarnings("JavaInstantGetSecondsGetNano")
    public void serialize(Instant instant, JsonGenerator out, SerializationContext context) {
        out.writeString(instant.getNano() % 1_000_000 == 0 ? MILLIS.format(instant) : instant.toString());
    }
}
