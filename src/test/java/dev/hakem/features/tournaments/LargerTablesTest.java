package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class LargerTablesTest {
    private static final Map<String, Object> RACE = Map.of("level", Duel.LEVEL, "graceSeconds", 0);

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void tablesShrinkEvenlyAndEachScoresTheShareThatTheyOutranked() {
        Cup cup = Cup.active(admin, 7, "format", "swiss", "rounds", 1, "tableSize", 4, "options", RACE);
        assertThat(cup.read().at("/matches").findValues("players"))
                .map(JsonNode::size)
                .containsExactly(4, 3);
        List<User> four = table(cup, 0);
        List<User> three = table(cup, 1);
        four.get(3).resign(gameAt(cup, 0)).expect(200);
        four.get(1).move(gameAt(cup, 0), Duel.WIN).expect(200);
        three.get(2).move(gameAt(cup, 1), Duel.WIN).expect(200);
        cup.standings();

        assertThat(cup.read().at("/matches").findValues("score"))
                .map(JsonNode::toString)
                .containsExactly("[0.5,1,0.5,0]", "[0.25,0.25,1]");
        assertThat(cup.read().text("/matches/0/places/0/0"))
                .isEqualTo(four.get(1).id());

        List<List<String>> places =
                three.stream().map(player -> List.of(player.id())).toList();
        Response corrected = admin.post(cup.path("/results"), Map.of("round", 1, "board", 1, "places", places));
        assertThat(corrected.expect(200).text("/matches/1/score")).isEqualTo("[1,0.5,0]");
        admin.post(cup.path("/results"), Map.of("round", 1, "board", 0, "places", places))
                .expectInvalid("places");
        admin.post(
                        cup.path("/results"),
                        Map.of("round", 1, "board", 0, "winner", four.get(0).id()))
                .expectInvalid("places");
    }

    @Test
    void aTableGoesOnWithoutWhoeverLeavesBeforeOrDuringItsGame() {
        Cup cup = Cup.active(
                admin, 5, "format", "swiss", "rounds", 1, "tableSize", 5, "options", RACE, "breakSeconds", 600);
        String planned = cup.game(1, 1, 1);
        server.database().execute("update tournaments set break_seconds = 0 where id = ?", cup.id());
        cup.seed(5).post(cup.path("/leave")).expect(200);
        admin.awaitFinished(planned);
        String game = cup.game(1, 1, 1);
        assertThat(admin.game(game).number("/maxPlayers")).isEqualTo(4);

        cup.seed(4).post(cup.path("/leave")).expect(200);
        Eventually.holds(() -> assertThat(admin.game(game).at("/out")).hasSize(1));
        admin.delete(cup.path("/entrants/" + cup.seed(3).id())).expect(200);
        cup.seed(3).move(game, Duel.WIN).expect(200);
        cup.standings();

        assertThat(cup.read().text("/matches/0/score")).isEqualTo("[0.875,0.875,0,0,0]");
    }

    @Test
    void oneWhoSitsOutARaceChangesNobodyElsesPlace() {
        Cup cup = Cup.active(
                admin,
                3,
                "format",
                "swiss",
                "rounds",
                1,
                "tableSize",
                3,
                "options",
                Map.of("level", Duel.LEVEL, "graceSeconds", 1));
        String game = cup.game(1, 1, 1);
        cup.seed(1).move(game, Duel.RESTART).expect(200);
        cup.seed(3).move(game, Duel.WIN).expect(200);

        assertThat(cup.standings()).startsWith("1 P3 1 ");
    }

    @Test
    void thoseWhoNeverCameToATableScoreNothing() {
        Cup cup = Cup.waiting(
                Examples.server().admin(), 4, "format", "swiss", "rounds", 1, "tableSize", 4, "options", RACE);
        try (Socket first = cup.seed(1).socket();
                Socket second = cup.seed(2).socket()) {
            cup.organiser().post(cup.path("/start")).expect(200);
            String game = cup.game(1, 1, 1);
            first.subscribe(game);
            second.subscribe(game);
            Eventually.holds(
                    () -> assertThat(cup.organiser().game(game).at("/out")).hasSize(2));
            cup.seed(2).move(game, Duel.WIN).expect(200);
        }
        cup.standings();

        assertThat(cup.read().text("/matches/0/score")).isEqualTo("[0.6666666666666666,1,0,0]");
        assertThat(cup.column("/onPodium")).containsExactly("true", "true", "false", "false");
    }

    @Test
    void partnersAreNoOpponentsAndATypeIsPlayedOnlyByTheNumbersThatItTakes() {
        User key = Examples.server().admin();
        Cup cup = Cup.active(
                key, 7, "format", "swiss", "rounds", 1, "tableSize", 4, "gameType", "pisti", "options", Map.of());
        assertThat(cup.read().at("/matches").findValues("players"))
                .map(JsonNode::size)
                .containsExactly(4, 2, 1);
        for (int board = 0; board < 2; board++) {
            key.finish(gameAt(cup, board), Map.of("winner", "guest")).expect(200);
        }
        cup.standings();

        assertThat(cup.read().text("/matches/0/score")).isEqualTo("[0,1,0,1]");
        List<List<String>> apart =
                table(cup, 0).stream().map(player -> List.of(player.id())).toList();
        key.post(cup.path("/results"), Map.of("round", 1, "board", 0, "places", apart))
                .expectInvalid("places");
        key.post("/api/tournaments", Map.of("name", "Cup", "format", "swiss", "gameType", "pisti", "tableSize", 3))
                .expectInvalid("tableSize");
        key.post("/api/tournaments", Map.of("name", "Cup", "tableSize", 4)).expectInvalid("tableSize");
        key.post("/api/tournaments", Map.of("name", "Cup", "format", "swiss", "tableSize", 1))
                .expectInvalid("tableSize");
    }

    private static String gameAt(Cup cup, int board) {
        return cup.game(1, 1 + cup.players().indexOf(table(cup, board).get(0)), 1);
    }

    private static List<User> table(Cup cup, int board) {
        return cup.read()
                .at("/matches/" + board + "/players")
                .valueStream()
                .flatMap(id ->
                        cup.players().stream().filter(player -> player.id().equals(id.asString())))
                .toList();
    }
}
