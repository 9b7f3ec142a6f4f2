package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.InvalidInput;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A trip being put together. Days count from 1. */
record Trip(@Nullable Place startPoint, List<List<Place>> days, int maxPerDay) {

    static Trip empty(int days, int maxPerDay) {
        return new Trip(null, Collections.nCopies(days, List.of()), maxPerDay);
    }

    static int checkedMaxPerDay(@Nullable Integer maxPerDay) {
        return InvalidInput.between("maxPerDay", maxPerDay, 1, 12, 4);
    }

    /** The first rule that keeps a place off a day. The checker, the planner and the draft all ask here. */
    Optional<Rule> refusal(Place place, int day) {
        Category category = place.category();
        if (category == Category.EXCLUDED) {
            return Optional.of(Rule.EXCLUDED);
        }
        if (stop(place.id()).isPresent()) {
            return Optional.of(Rule.REPEATED);
        }
        if (category == Category.LIMITED && has(category, day)) {
            return Optional.of(Rule.LIMITED);
        }
        if (category == Category.FIXED_TIME && dayNumbers().anyMatch(each -> has(category, each))) {
            return Optional.of(Rule.FIXED_TIME);
        }
        return room(day) == 0 ? Optional.of(Rule.DAY_FULL) : Optional.empty();
    }

    /** Adds a stop that {@link #refusal} allows. A balloon flies at sunrise, so it goes first. */
    Trip with(Place place, int day) {
        List<Place> stops = new ArrayList<>(days.get(day - 1));
        stops.add(place.category() == Category.FIXED_TIME ? 0 : stops.size(), place);
        List<List<Place>> changed = new ArrayList<>(days);
        changed.set(day - 1, List.copyOf(stops));
        return new Trip(startPoint, List.copyOf(changed), maxPerDay);
    }

    Trip startingAt(Place hotel) {
        return new Trip(hotel, days, maxPerDay);
    }

    IntStream dayNumbers() {
        return IntStream.rangeClosed(1, days.size());
    }

    IntStream daysOpenTo(Place place) {
        return dayNumbers().filter(day -> refusal(place, day).isEmpty());
    }

    int balloonDay() {
        return Math.min(2, days.size());
    }

    int room(int day) {
        return maxPerDay - days.get(day - 1).size();
    }

    boolean has(Category category, int day) {
        return days.get(day - 1).stream().anyMatch(stop -> stop.category() == category);
    }

    Optional<Place> stop(String id) {
        for (List<Place> day : days) {
            for (Place stop : day) {
                if (stop.id().equals(id)) {
                    return Optional.of(stop);
                }
            }
        }
        return Optional.empty();
    }

    /** The stops' scores; the start point is no stop. */
    BigDecimal score() {
        return days.stream().flatMap(List::stream).map(Place::score).reduce(BigDecimal.ZERO, BigDecimal::add);
    }

    List<Itinerary.Day> timetable() {
        return dayNumbers()
                .mapToObj(day -> new Itinerary.Day(
                        day, days.get(day - 1).stream().map(Stop::at).toList()))
                .toList();
    }
}
