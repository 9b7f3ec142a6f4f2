package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A legal trip, with every place that it was offered and did not make a stop. */
public record Itinerary(
        @Nullable Place startPoint, List<Day> days, List<Rejected> rejected, List<Text> warnings, BigDecimal score) {

    static final int MAX_DAYS = 30;
    static final int MAX_PLACES = 1_000;

    /** Days count from 1. */
    public record Day(int day, List<Stop> stops) {}

    /** {@code day} is null in a plan. */
    public record Rejected(@Nullable Integer day, Place place, Rule rule) {}

    static Itinerary of(Trip trip, List<Rejected> rejected, List<Place> offered) {
        Set<String> named = new HashSet<>();
        List<Text> warnings = offered.stream()
                .map(Place::type)
                .filter(type -> !Category.knows(type) && named.add(Category.fold(type)))
                .map(type -> Text.of(
                        "The type \"%s\" is unknown, so it counts as flexible",
                        "\"%s\" türü bilinmiyor, bu yüzden esnek sayıldı", type))
                .toList();
        return new Itinerary(trip.startPoint(), trip.timetable(), List.copyOf(rejected), warnings, trip.score());
    }

    static void checkCount(String field, int places) {
        if (places > MAX_PLACES) {
            throw new InvalidInput(field, Text.of("must hold at most %d places", "en çok %d yer içermeli", MAX_PLACES));
        }
    }

    static void checkNoneMissing(String field, List<?> items) {
        for (int i = 0; i < items.size(); i++) {
            InvalidInput.required(field + "." + i, items.get(i));
        }
    }
}
