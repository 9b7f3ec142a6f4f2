package dev.hakem.features.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TablesTest {

    private final Server server = Server.shared();
    private final String lobby = Ids.id();

    @Test
    void aTableGathersFromEqualTicketsAndIsRatedAsItsPairs() {
        User duellist = seek(Map.of());
        User open = seek(Map.of("players", 3, "options", Map.of("blind", false)));
        List<User> three = List.of(
                seek(Map.of("players", 3)),
                seek(Map.of("players", 3, "options", Map.of("difficulty", "EASY", "graceSeconds", 30))),
                seek(Map.of("players", 3, "options", Map.of())));
        Response match = Match.awaitGame(three.get(2));
        String id = match.text("/game/id");
        assertThat(Table.seated(match.at("/game")))
                .containsExactlyInAnyOrderElementsOf(
                        three.stream().map(User::id).toList());
        assertThat(duellist.get("/api/matchmaking").text("/ticket/players")).isEqualTo("2");
        assertThat(open.get("/api/matchmaking").text("/ticket/options/blind")).isEqualTo("false");

        three.get(2).resign(id).expect(200);
        assertThat(three.get(2).get("/api/matchmaking").text("/status"))
                .as("free to seek again")
                .isEqualTo("idle");
        assertThat(three.get(1).get("/api/matchmaking").text("/status")).isEqualTo("matched");
        three.get(0).resign(id).expect(200);
        // Glicko-2, from 1500 and 350, for a period of one win and one loss, two wins, and two losses.
        assertThat(three)
                .map(player -> Math.round(player.get("/api/players/" + player.id())
                        .at("/records/number-sort/rating")
                        .asDouble()))
                .containsExactly(1500L, 1747L, 1253L);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number-sort | {"levelId": "1"}                     | false
            number-sort | {"timeLimitSeconds": 60}             | true
            chess       | {"fen": "4k3/8/8/8/8/8/8/R3K3 w - -"} | false
            chess       | {"baseSeconds": 60}                  | true
            """)
    void aChosenLevelOrPositionIsUnrated(String type, String json, String rated) {
        Map<String, Object> wish = Map.of("gameType", type, "options", Json.read(json, JsonNode.class));
        seek(wish);
        assertThat(Match.awaitGame(seek(wish)).text("/game/rated")).isEqualTo(rated);
    }

    @Test
    void whatCanNeverBeMatchedIsRefusedAtOnce() {
        User ada = server.guest("Ada");
        ada.post("/api/matchmaking", Map.of("gameType", "chess", "players", 3)).expectInvalid("players");
        ada.post("/api/matchmaking", Map.of("gameType", "number-sort", "players", 1))
                .expectInvalid("players");
        ada.post("/api/matchmaking", Map.of("gameType", "number-sort", "options", Map.of("levelId", "none")))
                .expectInvalid("options.levelId");
        assertThat(ada.get("/api/matchmaking").text("/status")).isEqualTo("idle");
    }

    @Test
    void aRaceThatStartsDropsTheTicketOfAnySeat() {
        Table table = Table.waiting(server, 3, 4);
        table.seat(3)
                .post("/api/matchmaking", Map.of("gameType", "chess", "lobby", lobby))
                .expect(202);
        table.post(1, "start", "").expect(200);
        assertThat(table.seat(3).get("/api/matchmaking").text("/interruptedBy")).isEqualTo(table.id());
    }

    private User seek(Map<String, Object> wish) {
        Map<String, Object> body = new HashMap<>(Map.of("gameType", "number-sort", "lobby", lobby));
        body.putAll(wish);
        User seeker = server.guest("Seeker");
        assertThat(seeker.post("/api/matchmaking", body).status()).isIn(200, 202);
        return seeker;
    }
}
