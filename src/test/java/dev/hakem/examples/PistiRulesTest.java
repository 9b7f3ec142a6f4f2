package dev.hakem.examples;

import static dev.hakem.examples.OfflinePisti.cards;
import static dev.hakem.rules.table.Chair.GUEST;
import static dev.hakem.rules.table.Chair.HOST;
import static dev.hakem.rules.table.Chair.SEAT3;
import static dev.hakem.rules.table.Chair.SEAT4;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.contract.TableContract;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ruling;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;

class PistiRulesTest {

    @ParameterizedTest
    @CsvSource({
        // the pile, the card, how many are taken, the points
        "9c 7d,    7h, 3, 0",
        "7d 9c,    7h, 0, 0",
        "7d 9c,    Jh, 3, 1",
        "Jd,       7h, 0, 0",
        "'',       Jh, 0, 0",
        "7d,       7h, 2, 10",
        "7d,       Jh, 2, 1",
        "Jd,       Jh, 2, 22",
        "Ad,       Ah, 2, 12",
        "2c Td 7d, 7h, 4, 5",
        "2d Tc 7d, 7h, 4, 0"
    })
    void aCardTakesByRankOrAsAJack(String pile, String card, int taken, int points) {
        OfflinePisti game = OfflinePisti.of(pile, card, "Ks").play(card);
        assertThat(game.view(null).at("/last/taken").intValue()).isEqualTo(taken);
        assertThat(game.view(null).at("/pile/cards"))
                .hasSize(taken > 0 ? 0 : cards(pile).size() + 1);
        assertThat(game.points(0)).isEqualTo(points);
    }

    @Test
    void theFirstPileIsNoLoneCardAndOnlyItsTakerSeesWhatLayBeneath() {
        OfflinePisti game = OfflinePisti.of("7d", "7h", "Ks", "Kc", "Qd");
        game.change(table -> {
            table.withObject("pile").put("faceDown", 3);
            table.putNull("firstTaker").putNull("lastTaker").set("faceDown", Json.tree(cards("Td 4s 5s")));
        });
        game.play("7h");
        assertThat(game.view(HOST).get("peeked")).containsExactlyElementsOf(cards("Td 4s 5s"));
        assertThat(game.view(SEAT3).get("peeked")).isEmpty();
        assertThat(game.points(0))
                .as("the points, which would give the ten away")
                .isZero();

        game.play("Ks Kc Qd");
        assertThat(game.points(0)).isEqualTo(13);
        assertThat(game.ending.places()).containsExactly(List.of(HOST, SEAT3), List.of(GUEST, SEAT4));
    }

    @Test
    void theLastCardMakesNoPistiAndWhatIsLeftGoesToWhoeverTookLast() {
        assertThat(OfflinePisti.of("", "Ah", "As").play("Ah As").points(1)).isEqualTo(2);

        OfflinePisti game = OfflinePisti.of("9c", "5h Td", "5d Ac").play("5h 5d Td Ac");
        assertThat(List.of(game.points(0), game.points(1))).containsExactly(0, 4);
        assertThat(game.ending.places()).containsExactly(List.of(GUEST), List.of(HOST));
    }

    @Test
    void equalPointsAreADraw() {
        assertThat(OfflinePisti.of("", "5h", "6d").play("5h 6d").ending.places())
                .containsExactly(List.of(HOST, GUEST));
    }

    @Test
    void onlyACardInTheHandOfTheSeatToPlayIsTaken() {
        OfflinePisti game = OfflinePisti.of("9c", "5h", "6d");
        assertThat(game.attempt(HOST, cards("6d").get(0))).isInstanceOf(Ruling.Illegal.class);
        assertThat(game.attempt(GUEST, cards("6d").get(0))).isInstanceOf(Ruling.OutOfTurn.class);
        assertThatThrownBy(() -> OfflinePisti.move(Json.object().put("rank", 14).put("suit", "clubs")))
                .isInstanceOf(InvalidInput.class)
                .hasMessage("rank: must be from 1 to 13");
    }

    @ParameterizedTest
    @CsvSource({"9c, Jh 9d 4c, 9d", "9c, 4c Jh, Jh", "9c, Td Ah 4c, 4c", "'', Jh Td, Td"})
    void aTurnThatRunsOutIsPlayedFor(String pile, String hand, String played) {
        OfflinePisti game = OfflinePisti.of(pile, hand, "Ks");
        assertThat(game.timeOut().get("move")).isEqualTo(cards(played).get(0));
        assertThat(game.state.turn()).isEqualTo(GUEST);
        assertThat(game.state.out()).isEmpty();
    }

    @Property(tries = 300, seed = "16")
    void aDealIsTheWholeDeckWithNoJackOnTop(@ForAll long seed, @ForAll boolean teams) {
        JsonNode table = new OfflinePisti(teams ? 4 : 2, seed).table();
        assertThat(table.findParents("suit")).hasSize(52).doesNotHaveDuplicates();
        assertThat(table.get("faceDown")).hasSize(3);
        assertThat(table.at("/pile/cards"))
                .singleElement()
                .matches(card -> card.get("rank").intValue() != 11);
    }

    /** Scores each game a second time, from nothing but the cards in the order that they were played. */
    @Property(tries = 200, seed = "16")
    void aWholeGameIsScoredAsTheRulesSay(@ForAll long seed, @ForAll boolean teams) {
        int players = teams ? 4 : 2;
        OfflinePisti game = new OfflinePisti(players, seed);
        List<JsonNode> pile = new ArrayList<>(game.table().get("faceDown").values());
        pile.add(game.table().at("/pile/cards/0"));
        List<List<JsonNode>> taken = List.of(new ArrayList<>(), new ArrayList<>());
        int[] points = new int[2];
        int lastTaker = -1;

        for (int turn = 0; turn < 48; turn++) {
            assertThat(game.ending).isNull();
            assertThat(game.state.turn()).isEqualTo(Chair.at(turn % players));
            assertThat(game.view(game.state.turn()).get("hand")).hasSize(4 - turn / players % 4);
            JsonNode card = game.botsCard(Bot.Level.EASY, seed + turn);
            game.play(card);
            boolean matches = !pile.isEmpty() && rank(pile.get(pile.size() - 1)) == rank(card);
            boolean takes = matches || (!pile.isEmpty() && rank(card) == 11);
            if (matches && pile.size() == 1 && turn < 47) {
                points[turn % 2] += rank(card) == 11 ? 20 : 10;
            }
            pile.add(card);
            if (takes) {
                lastTaker = turn % 2;
                taken.get(lastTaker).addAll(pile);
                pile.clear();
            }
        }
        taken.get(lastTaker).addAll(pile);

        for (int side = 0; side < 2; side++) {
            List<JsonNode> own = taken.get(side);
            List<JsonNode> scoring = cards("Ac Ad Ah As Jc Jd Jh Js 2c 2c Td Td Td");
            points[side] += (int) scoring.stream().filter(own::contains).count() + (own.size() >= 27 ? 3 : 0);
            assertThat(game.points(side)).isEqualTo(points[side]);
        }
        assertThat(game.ending.places()).hasSize(points[0] == points[1] ? 1 : 2);
        assertThat(game.ending.places().get(0)).contains(points[0] > points[1] ? HOST : GUEST);
    }

    @Property(tries = 60, seed = "16")
    void neitherAViewNorABotDependsOnAHiddenCard(@ForAll long seed, @ForAll boolean teams, @ForAll Bot.Level level) {
        OfflinePisti game = new OfflinePisti(teams ? 4 : 2, seed);
        for (int turn = 0; game.ending == null; turn++) {
            Chair seat = game.state.turn();
            JsonNode view = game.view(seat);
            JsonNode card = game.botsCard(level, turn);
            shuffleWhatIsHidden(game, seat, new Chance(seed + " " + turn));
            assertThat(game.view(seat)).isEqualTo(view);
            assertThat(game.botsCard(level, turn)).isEqualTo(card);
            game.play(card);
        }
    }

    @ParameterizedTest
    @CsvSource({"MEDIUM, EASY", "HARD, MEDIUM"})
    void aStrongerBotWinsMoreOften(Bot.Level stronger, Bot.Level weaker) {
        long lead = LongStream.range(0, 300)
                .map(seed -> {
                    OfflinePisti game = new OfflinePisti(2, seed / 2);
                    int side = (int) (seed % 2);
                    for (int turn = 0; turn < 48; turn++) {
                        game.play(game.botsCard(turn % 2 == side ? stronger : weaker, seed * 48 + turn));
                    }
                    return Integer.signum(game.points(side) - game.points(1 - side));
                })
                .sum();
        // Between equals, chance would give a lead of over 35 about one time in fifty.
        assertThat(lead).as("wins less losses in 300 games").isGreaterThan(35);
    }

    @Test
    void itKeepsTheContract() {
        assertThat(TableContract.of(OfflinePisti.RULES).verify(40).endings()).contains("scored");
    }

    private static int rank(JsonNode card) {
        return card.get("rank").intValue();
    }

    private static void shuffleWhatIsHidden(OfflinePisti game, Chair seat, Chance chance) {
        boolean peeked = !game.view(seat).get("peeked").isEmpty();
        game.change(table -> {
            List<JsonNode> places = new ArrayList<>(table.get("hands").values());
            places.remove(seat.index());
            places.add(table.get("stock"));
            if (!peeked) {
                places.add(table.get("faceDown"));
            }
            Iterator<JsonNode> hidden = chance.shuffled(
                            places.stream().flatMap(JsonNode::valueStream).toList())
                    .iterator();
            for (JsonNode place : places) {
                for (int i = 0; i < place.size(); i++) {
                    ((ArrayNode) place).set(i, hidden.next());
                }
            }
        });
    }
}
