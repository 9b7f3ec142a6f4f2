package dev.hakem.games.tripdraft;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the stops with the highest total score. Any choice fits some days if it has at most one balloon, as many meals
 * as days, and as many stops as slots, so days play no part here.
 *
 * <p>Taking the best place that fits, again and again, would be enough but for an id that is offered under two
 * categories. So each step may also move chosen ids to another category to make room: successive shortest paths in the
 * flow from ids through categories, which stays optimal at every size.
 */
final class Shortlist {
    /** Also the order that wins ties, so that among equal scores a trip has its balloon and its meals. */
    static final List<Category> SCARCEST_FIRST = List.of(Category.FIXED_TIME, Category.LIMITED, Category.FLEXIBLE);

    /** Places to choose, each in place of whatever its id stands for now, and what that adds to the score. */
    private record Change(List<Place> places, BigDecimal gain) {
        Change then(Change next) {
            return new Change(
                    Stream.concat(places.stream(), next.places.stream()).toList(), gain.add(next.gain));
        }
    }

    private final Map<Category, List<Place>> offers = new EnumMap<>(Category.class);
    private final Map<String, Place> chosen = new LinkedHashMap<>();
    private final Map<String, Category> chosenAs = new HashMap<>();
    private final int days;
    private final int slots;

    Shortlist(List<Place> places, int days, int maxPerDay) {
        this.days = days;
        slots = days * maxPerDay;
        for (Place place : places) {
            offers.computeIfAbsent(place.category(), category -> new ArrayList<>())
                    .add(place);
        }
    }

    List<Place> best() {
        while (chosen.size() < slots) {
            Optional<Change> step = highest(SCARCEST_FIRST.stream()
                    .flatMap(category ->
                            bestMove(null, category).flatMap(entry -> settle(entry, List.of(category))).stream()));
            if (step.isEmpty() || step.get().gain().signum() < 0) {
                break;
            }
            for (Place place : step.get().places()) {
                chosen.put(place.id(), place);
                chosenAs.put(place.id(), place.category());
            }
        }
        return List.copyOf(chosen.values());
    }

    /** The best way to finish a change that has just added one to the last category of its path. */
    private Optional<Change> settle(Change change, List<Category> path) {
        Category last = path.get(path.size() - 1);
        Stream<Change> passedOn = SCARCEST_FIRST.stream()
                .filter(next -> !path.contains(next))
                .flatMap(next -> bestMove(last, next)
                        .flatMap(move -> settle(
                                change.then(move),
                                Stream.concat(path.stream(), Stream.of(next)).toList()))
                        .stream());
        return highest(Stream.concat(hasRoom(last) ? Stream.of(change) : Stream.empty(), passedOn));
    }

    /** The id that gains most by going from one category, or from not being chosen, into another. */
    private Optional<Change> bestMove(@Nullable Category from, Category to) {
        Change best = null;
        for (Place place : offers.getOrDefault(to, List.of())) {
            if (chosenAs.get(place.id()) == from) {
                Place now = chosen.get(place.id());
                BigDecimal gain = now == null ? place.score() : place.score().subtract(now.score());
                if (best == null || gain.compareTo(best.gain()) > 0) {
                    best = new Change(List.of(place), gain);
                }
            }
        }
        return Optional.ofNullable(best);
    }

    private boolean hasRoom(Category category) {
        int limit = switch (category) {
            case EXCLUDED -> 0;
            case FIXED_TIME -> 1;
            case LIMITED -> days;
            case FLEXIBLE -> slots;
        };
        return Collections.frequency(chosenAs.values(), category) < limit;
    }

    /** The first of the best. */
    private static Optional<Change> highest(Stream<Change> changes) {
        return changes.reduce((best, next) -> next.gain().compareTo(best.gain()) > 0 ? next : best);
    }
}
