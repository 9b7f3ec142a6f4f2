package dev.hakem.games.tripdraft.rules;

import static dev.hakem.games.OfflineDuel.bind;
import static dev.hakem.games.OfflineDuel.faultyField;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.Text;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The first five tests are the scenarios that the itinerary rules were specified by. */
class TripCheckTest {
    private static final Stop GOREME = stop("Göreme Açık Hava Müzesi", "museum");
    private static final Stop ZELVE = stop("Zelve Açık Hava Müzesi", "museum");
    private static final Stop PASABAG = stop("Paşabağ Vadisi", "valley");
    private static final Stop UCHISAR = stop("Uçhisar Kalesi", "viewpoint");
    private static final Stop SETEN = stop("Seten Restaurant", "restaurant");
    private static final Stop DIBEK = stop("Dibek Restaurant", "restaurant");
    private static final Stop SAFAK = stop("Cafe Safak", "cafe");
    private static final Stop SULTAN = stop("Sultan Cave Suites", "hotel");
    private static final Stop BALLOON = stop("Balon Turu", "hot_air_balloon");
    private static final Stop SECOND_BALLOON = stop("2. Balon Turu", "hot-air-balloon");

    @Test
    void aDayHasOneRestaurantOrCafe() {
        Itinerary trip = check(List.of(List.of(GOREME, SETEN, SAFAK, UCHISAR)));
        assertDay(trip, 1, GOREME, SETEN, UCHISAR);
        assertThat(trip.rejected()).containsExactly(rejected(1, SAFAK, Rule.LIMITED));
    }

    @Test
    void aHotelIsOnlyTheStartPoint() {
        Itinerary trip = check(List.of(List.of(SULTAN, GOREME, SETEN)));
        assertDay(trip, 1, GOREME, SETEN);
        assertThat(trip.startPoint()).isEqualTo(SULTAN.place());
        assertThat(trip.rejected()).containsExactly(rejected(1, SULTAN, Rule.EXCLUDED));
        assertThat(trip.score()).isEqualByComparingTo("2");
    }

    @Test
    void noPlaceComesTwice() {
        Itinerary trip = check(List.of(List.of(GOREME, SETEN), List.of(GOREME, ZELVE, DIBEK)));
        assertDay(trip, 1, GOREME, SETEN);
        assertDay(trip, 2, ZELVE, DIBEK);
        assertThat(trip.rejected()).containsExactly(rejected(2, GOREME, Rule.REPEATED));
    }

    @Test
    void flexiblePlacesMayShareADay() {
        Itinerary trip = check(List.of(List.of(GOREME, ZELVE, PASABAG, UCHISAR)));
        assertDay(trip, 1, GOREME, ZELVE, PASABAG, UCHISAR);
        assertThat(trip.rejected()).isEmpty();
    }

    @Test
    void aTripHasOneBalloonFlight() {
        Itinerary trip =
                check(List.of(List.of(GOREME, SETEN), List.of(BALLOON, ZELVE), List.of(SECOND_BALLOON, PASABAG)));
        assertDay(trip, 2, BALLOON, ZELVE);
        assertDay(trip, 3, PASABAG);
        assertThat(trip.rejected()).containsExactly(rejected(3, SECOND_BALLOON, Rule.FIXED_TIME));
    }

    @Test
    void aBalloonMovesToSunrise() {
        Itinerary trip = check(List.of(List.of(GOREME, BALLOON)));
        assertDay(trip, 1, BALLOON, GOREME);
        assertThat(trip.days().get(0).stops())
                .extracting(Stop::timeBlock)
                .containsExactly(Stop.TimeBlock.SUNRISE, Stop.TimeBlock.DAYTIME);
    }

    @Test
    void aFullDayIsTheLastRuleAndARefusedPlaceMayComeLater() {
        Stop lodge = stop("Argos", "LODGING");
        Itinerary trip = new TripCheck(
                        List.of(
                                List.of(SETEN, BALLOON, lodge, SULTAN, SETEN, SAFAK, SECOND_BALLOON, ZELVE),
                                List.of(ZELVE)),
                        2)
                .judge();
        assertThat(trip.rejected())
                .extracting(Itinerary.Rejected::rule)
                .containsExactly(
                        Rule.EXCLUDED, Rule.EXCLUDED, Rule.REPEATED, Rule.LIMITED, Rule.FIXED_TIME, Rule.DAY_FULL);
        assertThat(trip.startPoint()).isEqualTo(lodge.place());
        assertDay(trip, 2, ZELVE);
    }

    @Test
    void anUnknownTypeIsFlexibleAndNamedOnce() {
        Itinerary trip = check(List.of(List.of(
                stop("a", "Hamam"), stop("b", "hamam"), stop("c", " HISTORICAL site"), stop("d", "Hot Air-Balloon"))));
        assertThat(trip.days().get(0).stops()).extracting(Stop::id).containsExactly("d", "a", "b", "c");
        assertThat(trip.warnings())
                .singleElement()
                .extracting(Text::english)
                .asString()
                .contains("Hamam");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                                                 | days
            {'days': []}                                                       | days
            {'days': [[], null]}                                               | days.1
            {'days': [[null]]}                                                 | days.0.0
            {'days': [[], [{'name': 'a'}]]}                                    | days.1.0.type
            {'days': [[{'name': ' ', 'type': 'park'}]]}                        | days.0.0.name
            {'days': [[{'name': 'a', 'type': 'park', 'score': '1'}]]}          | days.0.0.score
            {'days': [[{'name': 'a', 'type': 'park', 'score': -1}]]}           | days.0.0.score
            {'days': [[{'name': 'a', 'type': 'park', 'score': 1e-99999999}]]}  | days.0.0.score
            {'days': [[{'name': 'a', 'type': 'park', 'score': 1e99999999}]]}   | days.0.0.score
            {'days': [[]], 'maxPerDay': 13}                                    | maxPerDay
            """)
    void badInputNamesItsField(String request, String field) {
        assertThat(faultyField(() -> bind(request, TripCheck.class))).isEqualTo(field);
    }

    private static Stop stop(String name, String type) {
        return new Stop(null, name, type, null, null);
    }

    private static Itinerary check(List<List<Stop>> days) {
        return new TripCheck(days, null).judge();
    }

    private static Itinerary.Rejected rejected(int day, Stop stop, Rule rule) {
        return new Itinerary.Rejected(day, stop.place(), rule);
    }

    private static void assertDay(Itinerary trip, int day, Stop... stops) {
        assertThat(trip.days().get(day - 1).stops().stream().map(Stop::place))
                .containsExactlyElementsOf(Stream.of(stops).map(Stop::place).toList());
    }
}
