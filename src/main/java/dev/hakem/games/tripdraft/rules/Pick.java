package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A move: a place with its day, a start point, or a pass. */
record Pick(
        @Nullable String place,
        @Nullable Integer day,
        @Nullable String startPoint,
        @Nullable Boolean pass) {
    static final Pick PASS = new Pick(null, null, null, true);

    /** What a pick added to its player's score. */
    record Effect(int points) {}

    Pick {
        if (day != null) {
            InvalidInput.required("place", place);
        }
        if (Stream.of(place, startPoint, pass).filter(Objects::nonNull).count() != 1) {
            throw new InvalidInput(
                    "",
                    Text.of(
                            "a move has exactly one of %s",
                            "bir hamlede şunlardan tam biri olmalı: %s", "place, startPoint, pass"));
        }
        if (place != null) {
            InvalidInput.required("day", day);
        }
        if (pass != null && !pass) {
            throw new InvalidInput("pass", new Text("must be true", "true olmalı"));
        }
    }

    static Pick stop(Place place, int day) {
        return new Pick(place.id(), day, null, null);
    }

    static Pick start(Place hotel) {
        return new Pick(null, null, hotel.id(), null);
    }

    /** The id of the place that it takes; null for a pass. */
    @Nullable
    String target() {
        return place != null ? place : startPoint;
    }
}
