package dev.hakem.games.tripdraft.rules;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Somebody's own trip, to be judged place by place in the order given. */
public record TripCheck(List<List<Stop>> days, Integer maxPerDay) {

    public TripCheck {
        if (InvalidInput.required("days", days).isEmpty() || days.size() > Itinerary.MAX_DAYS) {
            throw new InvalidInput(
                    "days", Text.of("must hold 1 to %d days", "1 ile %d arasında gün içermeli", Itinerary.MAX_DAYS));
        }
        Itinerary.checkNoneMissing("days", days);
        for (int i = 0; i < days.size(); i++) {
            Itinerary.checkNoneMissing("days." + i, days.get(i));
        }
        Itinerary.checkCount("days", days.stream().mapToInt(List::size).sum());
        maxPerDay = Trip.checkedMaxPerDay(maxPerDay);
    }

    public Itinerary judge() {
        Trip trip = Trip.empty(days.size(), maxPerDay);
        List<Place> offered = new ArrayList<>();
        List<Itinerary.Rejected> rejected = new ArrayList<>();
        for (int day = 1; day <= days.size(); day++) {
            for (Stop stop : days.get(day - 1)) {
                Place place = stop.place();
                offered.add(place);
                Optional<Rule> refusal = trip.refusal(place, day);
                if (refusal.isEmpty()) {
                    trip = trip.with(place, day);
                    continue;
                }
                rejected.add(new Itinerary.Rejected(day, place, refusal.get()));
                if (refusal.get() == Rule.EXCLUDED && trip.startPoint() == null) {
                    trip = trip.startingAt(place);
                }
            }
        }
        return Itinerary.of(trip, rejected, offered);
    }
}
