package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class FairTablesTest {
    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void aByeCountsTowardsBuchholz() {
        Cup cup = Cup.active(admin, 5, "format", "swiss", "rounds", 3);
        letFavouritesWin(cup, 3);

        assertThat(cup.standings()).isEqualTo("1 P1 3 5, 2 P3 2 5.5, 3 P2 2 5, 4 P4 1 6, 5 P5 1 5");
    }

    @Test
    void nobodyOfEightHasOneColourThreeTimesRunning() {
        Cup cup = Cup.active(admin, 8, "format", "swiss", "rounds", 4);
        letFavouritesWin(cup, 4);

        Map<String, String> colours = new HashMap<>();
        for (JsonNode match : cup.read().at("/matches")) {
            colours.merge(match.at("/players/0").asString(), "W", String::concat);
            colours.merge(match.at("/players/1").asString(), "B", String::concat);
        }
        assertThat(colours.values()).noneMatch(each -> each.contains("WWW") || each.contains("BBB"));
    }

    @Test
    void aDirectEncounterSplitsATie() {
        Cup cup = Cup.active(admin, 4, "format", "round_robin");
        cup.win(1, 1);
        cup.win(1, 3);
        draw(cup, 2, 3, 4);
        cup.win(2, 2);
        draw(cup, 3, 2, 4);
        draw(cup, 3, 1, 3);

        assertThat(cup.standings()).isEqualTo("1 P3 2 2.75, 2 P2 1.5 2, 3 P1 1.5 2, 4 P4 1 1.75");
    }

    @Test
    void oneThatMustEndEarlySaysWhy() {
        Cup met = Cup.active(admin, 2, "format", "swiss", "rounds", 3);
        met.win(1, 1);
        Cup deserted = Cup.active(admin, 2, "format", "swiss", "rounds", 3);
        deserted.seed(2).post(deserted.path("/leave")).expect(200);

        assertThat(met.await("/status", "finished").text("/endReason")).isEqualTo("no_pairing");
        assertThat(deserted.await("/status", "finished").text("/endReason")).isEqualTo("too_few_players");
    }

    @Test
    void whoeverNeverPlayedRanksBelowThoseWhoLostAndIsOffThePodium() {
        Cup cup = Cup.active(admin, 4, "format", "swiss", "rounds", 1);
        cup.game(1, 3, 1);
        cup.seed(3).post(cup.path("/leave")).expect(200);
        cup.win(1, 2);
        cup.standings();

        assertThat(cup.column("/player/name")).endsWith("P4", "P3");
        assertThat(cup.column("/rank")).endsWith("3", "4");
        assertThat(cup.column("/onPodium")).containsExactly("true", "true", "true", "false");
        assertThat(cup.read().at("/matches").findValuesAsString("how")).containsExactly("forfeit", "played");
    }

    @Test
    void whoeverGoesHomeKeepsTheirPointsButNoPlaceOnThePodium() {
        Cup cup = Cup.active(admin, 4);
        cup.win(1, 1);
        cup.win(1, 2);
        cup.game(2, 2, 1);
        cup.seed(2).post(cup.path("/leave")).expect(200);

        assertThat(cup.standings()).isEqualTo("1 P1 2 0, 2 P2 1 0, 3 P3 0 0, 3 P4 0 0");
        assertThat(cup.column("/onPodium")).containsExactly("true", "false", "true", "true");
    }

    @Test
    void aCancelledKnockoutRanksNobodyFirst() {
        Cup cup = Cup.active(admin, 4);
        cup.win(1, 1);
        cup.await("/matches/0/done", "true");
        admin.post(cup.path("/cancel")).expect(200);

        assertThat(cup.column("/rank")).containsExactly("3", "3", "3", "4");
        assertThat(cup.column("/onPodium")).containsOnly("false");
    }

    private static void letFavouritesWin(Cup cup, int rounds) {
        List<String> seeds = cup.players().stream().map(User::id).toList();
        for (int round = 1; round <= rounds; round++) {
            for (JsonNode match : cup.await("/round", "" + round).at("/matches")) {
                if (match.get("round").asInt() == round && match.get("players").size() == 2) {
                    cup.win(
                            round,
                            1
                                    + Math.min(
                                            seeds.indexOf(match.at("/players/0").asString()),
                                            seeds.indexOf(match.at("/players/1").asString())));
                }
            }
        }
        cup.standings();
    }

    private static void draw(Cup cup, int round, int seed, int other) {
        String game = cup.game(round, seed, 1);
        cup.seed(seed).draw(game, "offer").expect(200);
        cup.seed(other).draw(game, "accept").expect(200);
    }
}
