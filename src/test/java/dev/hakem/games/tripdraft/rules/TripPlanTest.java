package dev.hakem.games.tripdraft.rules;

import static dev.hakem.games.OfflineDuel.bind;
import static dev.hakem.games.OfflineDuel.faultyField;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.Chance;
import java.math.BigDecimal;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripPlanTest {
    private static final List<String> TYPES =
            List.of("museum", "valley", "hamam", "cafe", "restaurant", "hotel", "hot_air_balloon");

    @Property(seed = "62", tries = 300)
    void everyPlanPassesTheCheck(@ForAll long seed) {
        Chance chance = new Chance("" + seed);
        assertSound(new TripPlan(1 + chance.below(8), places(chance, chance.below(60), 50), 1 + chance.below(6)));
    }

    /** Ids are few, so that one is often offered twice, under different types. */
    @Property(seed = "63", tries = 1_000)
    void noLegalTripScoresMore(@ForAll long seed) {
        Chance chance = new Chance("" + seed);
        TripPlan plan = new TripPlan(
                1 + chance.below(3), places(chance, chance.below(9), 2 + chance.below(8)), 1 + chance.below(3));
        assertThat(plan.best().score())
                .isEqualByComparingTo(bestOfAll(Trip.empty(plan.days(), plan.maxPerDay()), plan.places()));
    }

    @Test
    void plansAThousandPlaces() {
        TripPlan plan = new TripPlan(30, places(new Chance("many"), 1_000, 900), 12);
        assertThat(assertSound(plan).days()).allMatch(day -> day.stops().size() == 12);
    }

    @Test
    void theBuiltInPlacesFillAWeek() {
        Itinerary trip = assertSound(bind("{'days': 7}", TripPlan.class));
        assertThat(trip.days()).allMatch(day -> day.stops().size() == 4);
        assertThat(trip.days().get(1).stops().get(0).timeBlock()).isEqualTo(Stop.TimeBlock.SUNRISE);
        assertThat(trip.warnings()).isEmpty();
        assertThat(Cappadocia.PLACES).extracting(Place::id).doesNotHaveDuplicates();
    }

    @Test
    void saysWhyEachPlaceWasLeftOut() {
        List<Place> places = List.of(
                Place.of("a", "a", "cafe", 9),
                Place.of("a", "a", "cafe", 9),
                Place.of("b", "b", "restaurant", 8),
                Place.of("c", "c", "hot_air_balloon", 6),
                Place.of("d", "d", "hot_air_balloon", 7),
                Place.of("e", "e", "park", 1),
                Place.of("f", "f", "hotel", 1));
        assertThat(new TripPlan(1, places, 2).best().rejected())
                .map(each -> each.place().id() + " " + Words.of(each.rule()))
                .containsExactly("a repeated", "b limited", "c fixed_time", "e day_full", "f excluded");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                            | days
            {'days': 31}                                  | days
            {'days': 1, 'maxPerDay': 0}                   | maxPerDay
            {'days': 1, 'places': [null]}                 | places.0
            {'days': 1, 'places': [{'type': 'park'}]}     | places.0.name
            """)
    void badInputNamesItsField(String request, String field) {
        assertThat(faultyField(() -> bind(request, TripPlan.class))).isEqualTo(field);
    }

    private static Itinerary assertSound(TripPlan plan) {
        Itinerary trip = plan.best();
        Itinerary checked =
                new TripCheck(trip.days().stream().map(Itinerary.Day::stops).toList(), plan.maxPerDay()).judge();
        assertThat(checked.rejected()).isEmpty();
        assertThat(checked.days()).isEqualTo(trip.days()).hasSize(plan.days());
        assertThat(checked.score()).isEqualTo(trip.score());

        IntSummaryStatistics sizes =
                trip.days().stream().mapToInt(day -> day.stops().size()).summaryStatistics();
        assertThat(sizes.getMax() - sizes.getMin()).isLessThanOrEqualTo(1);
        assertThat(sizes.getSum() + trip.rejected().size())
                .isEqualTo(plan.places().size());
        assertThat(trip.days())
                .filteredOn(
                        day -> day.stops().stream().anyMatch(stop -> stop.type().equals("hot_air_balloon")))
                .allMatch(day -> day.day() == Math.min(2, plan.days()));
        assertThat(plan.places())
                .filteredOn(place -> place.type().equals("hotel"))
                .allMatch(hotel -> hotel.score().compareTo(trip.startPoint().score()) <= 0);
        return trip;
    }

    /** Tries every place on every day, and on none. */
    private static BigDecimal bestOfAll(Trip trip, List<Place> places) {
        if (places.isEmpty()) {
            return trip.score();
        }
        List<Place> rest = places.subList(1, places.size());
        return trip.daysOpenTo(places.get(0))
                .mapToObj(day -> bestOfAll(trip.with(places.get(0), day), rest))
                .reduce(bestOfAll(trip, rest), BigDecimal::max);
    }

    private static List<Place> places(Chance chance, int count, int ids) {
        return Stream.generate(() -> new Place(
                        null, "p" + chance.below(ids), chance.pick(TYPES), BigDecimal.valueOf(chance.below(30), 1)))
                .limit(count)
                .toList();
    }
}
