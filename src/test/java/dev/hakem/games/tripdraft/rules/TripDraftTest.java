package dev.hakem.games.tripdraft.rules;

import static dev.hakem.games.OfflineDuel.faultyField;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.OfflineDuel;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot.Level;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TripDraftTest {
    private static List<Pick> legalPicks(Draft draft) {
        return draft.pool().stream().flatMap(draft.of(draft.turn())::picksOf).toList();
    }

    /** A draft whose pool is written "id type score". */
    private static OfflineDuel<DraftOptions, Draft, Pick, Pick.Effect> draft(String options, String... pool) {
        var game = new OfflineDuel<>(new TripDraft(), options, "seed");
        game.state = Draft.start(
                game.options,
                Stream.of(pool)
                        .map(place -> place.split(" ", -1))
                        .map(words -> Place.of(words[0], words[0], words[1], Integer.parseInt(words[2])))
                        .toList());
        return game;
    }

    private static Pick stop(String id, int day) {
        return new Pick(id, day, null, null);
    }

    private static Pick start(String id) {
        return new Pick(null, null, id, null);
    }

    @Test
    void picksGoOneThenTwoEach() {
        var game = new OfflineDuel<>(new TripDraft(), "{}", "seed");
        List<Chair> order = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            Chair seat = game.state.turn();
            order.add(seat);
            assertThat(game.play(seat.other(), Pick.PASS)).isEqualTo("not_your_turn");
            game.play(seat, legalPicks(game.state).get(0));
        }
        assertThat(order).containsExactly(HOST, GUEST, GUEST, HOST, HOST, GUEST, GUEST);
    }

    @Test
    void refusesInOrder() {
        var game = draft(
                "{'days': 2, 'maxPerDay': 2}",
                "park park 1",
                "cave cave 1",
                "church church 1",
                "cafe cafe 1",
                "diner restaurant 1",
                "up hot_air_balloon 1",
                "away hot_air_balloon 1",
                "inn hotel 1",
                "lodge hotel 1");
        game.play(HOST, stop("park", 1));
        game.play(GUEST, Pick.PASS);
        var stops = List.of(stop("cafe", 1), stop("up", 2), start("inn"));
        assertThat(stops.stream().map(pick -> game.play(HOST, pick))).containsOnly("ok");

        assertThat(game.play(HOST, stop("moon", 3))).isEqualTo("no_such_place");
        assertThat(game.play(HOST, stop("lodge", 3))).isEqualTo("no_such_day");
        assertThat(game.play(HOST, stop("cave", 0))).isEqualTo("no_such_day");
        assertThat(game.play(HOST, stop("lodge", 1))).isEqualTo("excluded");
        assertThat(game.play(HOST, stop("cafe", 1))).isEqualTo("repeated");
        assertThat(game.play(HOST, stop("diner", 1))).isEqualTo("limited");
        assertThat(game.play(HOST, stop("away", 1))).isEqualTo("fixed_time");
        assertThat(game.play(HOST, stop("cave", 1))).isEqualTo("day_full");
        assertThat(game.play(HOST, start("cave"))).isEqualTo("not_a_hotel");
        assertThat(game.play(HOST, start("lodge"))).isEqualTo("has_start_point");
    }

    @Test
    void aPickedPlaceIsGone() {
        var game = draft("{}", "inn hotel 4", "park park 1");
        game.play(HOST, start("inn"));
        assertThat(game.play(GUEST, start("inn"))).isEqualTo("taken");
        assertThat(game.play(GUEST, stop("inn", 1))).isEqualTo("taken");
        assertThat(game.state.pool()).extracting(Place::id).containsExactly("park");
    }

    @Test
    void hotelsAndAWellTimedBalloonCount() {
        var game = draft("{'days': 2}", "up hot_air_balloon 5", "away hot_air_balloon 3", "inn hotel 3");
        game.play(HOST, stop("up", 2));
        assertThat(game.effect.points()).isEqualTo(7);
        game.play(GUEST, stop("away", 1));
        game.play(GUEST, start("inn"));
        assertThat(game.result).isEqualTo(Ending.win(HOST, "scored"));
        assertThat(game.view().at("/trips/guest")).isEqualTo(OfflineDuel.tree("""
                {'startPoint': {'id': 'inn', 'name': 'inn', 'type': 'hotel', 'score': 3}, 'score': 6, 'done': true, 'missed': 0,
                 'days': [{'day': 1, 'stops': [{'id': 'away', 'name': 'away', 'type': 'hot_air_balloon', 'score': 3, 'timeBlock': 'sunrise'}]},
                          {'day': 2, 'stops': []}]}"""));
        assertThat(game.view().get("turn").isNull()).isTrue();
    }

    @Test
    void losingTheLastLegalPickEndsAPlayersDraft() {
        var game = draft("{'days': 1}", "cafe cafe 1", "park park 1", "diner restaurant 1");
        game.play(HOST, stop("cafe", 1));
        game.play(GUEST, stop("park", 1));
        assertThat(game.state.host().done()).isTrue();
        assertThat(game.result).isNull();
    }

    @Test
    void oneMissedPickIsSkippedAndTwoInARowEndAPlayersDraft() {
        var game = new OfflineDuel<>(new TripDraft(), "{'turnSeconds': 5}", "seed");
        game.runOutOfTime();
        assertThat(game.state.host().done()).isFalse();
        assertThat(game.view().at("/trips/host/missed").intValue()).isOne();
        assertThat(game.deadline()).isEqualTo(10_000);

        game.runOutOfTime();
        game.play(GUEST, legalPicks(game.state).get(0));
        assertThat(game.view().at("/trips/guest/missed").intValue()).isZero();

        game.runOutOfTime();
        assertThat(game.state.host().done())
                .as("the opponent's turns came between")
                .isTrue();
        game.runOutOfTime();
        assertThat(game.state.turn()).as("a pick came between").isEqualTo(GUEST);
        game.runOutOfTime();
        assertThat(game.result).isEqualTo(Ending.win(GUEST, "scored"));
    }

    @Test
    void underTheFirstRulesATurnThatRunsOutIsAPass() {
        TripDraft older = (TripDraft) new TripDraft().olderRules(1);
        assertThat(List.of(older.rulesVersion(), new TripDraft().rulesVersion()))
                .containsExactly(1, 2);
        var game = new OfflineDuel<>(older, "{'turnSeconds': 5}", "seed");
        game.runOutOfTime();
        assertThat(Json.writeTerse(game.state)).as("it is stored as it was").doesNotContain("missed");
        assertThat(game.result).isNull();
        assertThat(game.state.turn()).isEqualTo(GUEST);
        assertThat(game.deadline()).isEqualTo(10_000);
        game.runOutOfTime();
        assertThat(game.result).isEqualTo(Ending.draw("scored"));
    }

    @Test
    void aRematchSwapsTheFirstPickWhoeverHostsIt() {
        var game = new OfflineDuel<>(new TripDraft(), "{}", "seed");
        DraftOptions sameHost = new TripDraft().rematch(game.options, game.state, HOST);
        assertThat(new TripDraft()
                        .deal(sameHost, Chair.first(2), new Chance("next"))
                        .turn())
                .isEqualTo(GUEST);
        assertThat(new TripDraft().rematch(game.options, game.state, GUEST).firstPick())
                .isEqualTo(HOST);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {}                                     | ""
            {'pass': true, 'startPoint': 'a'}      | ""
            {'place': 'a'}                         | day
            {'day': 1}                             | place
            {'pass': false}                        | pass
            """)
    void aMalformedMoveNamesItsField(String move, String field) {
        assertThat(faultyField(() -> OfflineDuel.bind(move, Pick.class))).isEqualTo(field);
    }

    @Property(seed = "64", tries = 50)
    void anyDraftLeavesTwoLegalTripsWithNothingInCommon(@ForAll long seed) {
        Chance chance = new Chance("" + seed);
        var game = new OfflineDuel<>(
                new TripDraft(),
                "{'days': " + (1 + chance.below(7)) + ", 'maxPerDay': " + (1 + chance.below(12)) + "}",
                "" + seed);
        assertThat(game.state.pool())
                .allMatch(place ->
                        place.score().intValueExact() >= 1 && place.score().intValueExact() <= 9);
        while (game.result == null) {
            assertThat(game.play(game.state.turn(), chance.pick(legalPicks(game.state))))
                    .isEqualTo("ok");
        }
        List<String> picked = new ArrayList<>();
        for (Chair seat : Chair.first(2)) {
            var days = game.state.of(seat).trip().timetable().stream()
                    .map(Itinerary.Day::stops)
                    .toList();
            assertThat(new TripCheck(days, game.options.maxPerDay()).judge().rejected())
                    .isEmpty();
            days.forEach(day -> day.forEach(stop -> picked.add(stop.id())));
        }
        assertThat(picked).isNotEmpty().doesNotHaveDuplicates();
    }

    /** Each deal is played from both seats. */
    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void aBetterBotWinsMoreOften(Level better, Level worse) {
        int wins = 0;
        int losses = 0;
        for (int deal = 0; deal < 15; deal++) {
            for (Chair seat : Chair.first(2)) {
                var game = new OfflineDuel<>(new TripDraft(), "{}", "deal " + deal);
                Chance chance = new Chance("bots " + deal);
                while (game.result == null) {
                    game.playBot(game.state.turn(), game.state.turn() == seat ? better : worse, chance);
                }
                wins += game.result.equals(Ending.win(seat, "scored")) ? 1 : 0;
                losses += game.result.equals(Ending.win(seat.other(), "scored")) ? 1 : 0;
            }
        }
        assertThat(wins).isGreaterThan(losses);
    }

    @Test
    void theFirstPickIsOneOfTheTwoSeats() {
        assertThat(OfflineDuel.faultyField(() -> new OfflineDuel<>(new TripDraft(), "{'firstPick': 'seat3'}", "seed")))
                .isEqualTo("firstPick");
    }
}
