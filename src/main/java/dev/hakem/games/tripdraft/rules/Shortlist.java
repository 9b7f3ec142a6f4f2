package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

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
    private record Reassignment(List<Place> places, BigDecimal gain) {
        Reassignment then(Reassignment next) {
            return new Reassignment(
                    Stream.concat(places.stream(), next.places.stream()).toList(), gain.add(next.gain));
        }
    }

    /** Best first. A place leaves its queue once its id is chosen, as an id never stops being chosen. */
    private final Map<Category, Queue<Place>> waiting = new EnumMap<>(Category.class);

    /** The places whose id is offered under another category too. */
    private final Map<Category, List<Place>> versatile = new EnumMap<>(Category.class);

    private final Map<String, Place> chosen = new LinkedHashMap<>();
    private final Map<String, Category> chosenAs = new HashMap<>();
    private final int days;
    private final int slots;

    Shortlist(List<Place> places, int days, int maxPerDay) {
        this.days = days;
        slots = days * maxPerDay;
        Map<String, Set<Category>> categories = places.stream()
                .collect(Collectors.groupingBy(Place::id, Collectors.mapping(Place::category, Collectors.toSet())));
        places.stream().sorted(Comparator.comparing(Place::score).reversed()).forEachOrdered(place -> {
            waiting.computeIfAbsent(place.category(), category -> new ArrayDeque<>())
                    .add(place);
            if (requireNonNull(categories.get(place.id())).size() > 1) {
                versatile
                        .computeIfAbsent(place.category(), category -> new ArrayList<>())
                        .add(place);
            }
        });
    }

    List<Place> best() {
        while (chosen.size() < slots) {
            Optional<Reassignment> step = highest(SCARCEST_FIRST.stream()
                    .flatMap(category ->
                            bestEntry(category).flatMap(entry -> settle(entry, List.of(category))).stream()));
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
    private Optional<Reassignment> settle(Reassignment change, List<Category> path) {
        Category last = path.get(path.size() - 1);
        Stream<Reassignment> passedOn = SCARCEST_FIRST.stream()
                .filter(next -> !path.contains(next))
                .flatMap(next -> bestMove(last, next)
                        .flatMap(move -> settle(
                                change.then(move),
                                Stream.concat(path.stream(), Stream.of(next)).toList()))
                        .stream());
        return highest(Stream.concat(hasRoom(last) ? Stream.of(change) : Stream.empty(), passedOn));
    }

    private Optional<Reassignment> bestEntry(Category category) {
        Queue<Place> queue = waiting.getOrDefault(category, new ArrayDeque<>());
        while (!queue.isEmpty() && chosen.containsKey(queue.element().id())) {
            queue.remove();
        }
        return Optional.ofNullable(queue.peek()).map(place -> new Reassignment(List.of(place), place.score()));
    }

    /** The chosen id that gains most by going from one category to another. */
    private Optional<Reassignment> bestMove(Category from, Category to) {
        return highest(versatile.getOrDefault(to, List.of()).stream()
                .filter(place -> chosenAs.get(place.id()) == from)
                .map(place -> new Reassignment(
                        List.of(place),
                        place.score()
                                .subtract(requireNonNull(chosen.get(place.id())).score()))));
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
    private static Optional<Reassignment> highest(Stream<Reassignment> changes) {
        return changes.reduce((best, next) -> next.gain().compareTo(best.gain()) > 0 ? next : best);
    }
}
