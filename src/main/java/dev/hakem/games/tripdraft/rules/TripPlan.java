package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A wish for the best trip of so many days among these places, or among the built-in ones. */
public record TripPlan(Integer days, List<Place> places, Integer maxPerDay) {

    public TripPlan {
        days = InvalidInput.between("days", InvalidInput.required("days", days), 1, Itinerary.MAX_DAYS, 1);
        places = requireNonNullElse(places, Cappadocia.PLACES);
        Itinerary.checkCount("places", places.size());
        Itinerary.checkNoneMissing("places", places);
        maxPerDay = Trip.checkedMaxPerDay(maxPerDay);
    }

    public Itinerary best() {
        List<Place> chosen = new Shortlist(places, days, maxPerDay).best();
        Trip trip = spread(chosen);
        Optional<Place> hotel = places.stream()
                .filter(place -> place.category() == Category.EXCLUDED)
                .max(Comparator.comparing(Place::score));
        if (hotel.isPresent()) {
            trip = trip.startingAt(hotel.get());
        }
        Set<Place> unmatched = new HashSet<>(chosen);
        List<Itinerary.Rejected> rejected = new ArrayList<>();
        for (Place place : places) {
            if (!unmatched.remove(place)) {
                rejected.add(new Itinerary.Rejected(null, place, obstacle(trip, place)));
            }
        }
        return Itinerary.of(trip, rejected, places);
    }

    /** The balloon, then the meals, then the rest, each on the emptiest day that takes it. No day gets two ahead. */
    private Trip spread(List<Place> chosen) {
        Trip trip = Trip.empty(days, maxPerDay);
        for (Category category : Shortlist.SCARCEST_FIRST) {
            for (Place place : chosen) {
                if (place.category() == category) {
                    trip = trip.with(
                            place, category == Category.FIXED_TIME ? trip.balloonDay() : emptiestDay(trip, place));
                }
            }
        }
        return trip;
    }

    private static int emptiestDay(Trip trip, Place place) {
        return trip.dayNumbers()
                .boxed()
                .sorted(Comparator.comparingInt(day -> -trip.room(day)))
                .filter(day -> trip.refusal(place, day).isEmpty())
                .findFirst()
                .orElseThrow();
    }

    /** A meal is {@code limited} only when every day has one. No other rule of a finished plan depends on the day. */
    private static Rule obstacle(Trip trip, Place place) {
        return trip.dayNumbers()
                .mapToObj(day -> trip.refusal(place, day).orElseThrow())
                .filter(rule -> rule != Rule.LIMITED)
                .findFirst()
                .orElse(Rule.LIMITED);
    }
}
