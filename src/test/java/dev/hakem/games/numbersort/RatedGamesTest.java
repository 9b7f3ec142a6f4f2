package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Where points are at stake, nobody can copy the opponent's moves. */
class RatedGamesTest {
    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                        | true
            {"timeLimitSeconds": 200} | true
            {"blind": false}          | false
            {"levelId": "4"}          | false
            """)
    @SuppressWarnings("unchecked")
    void aQuickMatchIsBlindIfItIsRatedAndDoesNotSayOtherwise(String options, boolean blind) {
        assertBlind(Match.table("number-sort", Json.read(options, Map.class), List.of(ada, ece)), blind);
    }

    @ParameterizedTest
    @CsvSource({"true, true", "false, false"})
    void soIsAnArrangedGame(boolean rated, boolean blind) {
        List<Map<String, String>> players = List.of(Map.of("id", ada.id()), Map.of("id", ece.id()));
        Map<String, Object> game = Map.of("rated", rated, "players", players, "options", Map.of("levelId", "4"));

        assertBlind(server.admin().post("/api/admin/games", game).expect(201).text("/id"), blind);
    }

    private void assertBlind(String id, boolean blind) {
        Response game = server.nobody().game(id);
        assertThat(game.at("/options/blind").booleanValue()).isEqualTo(blind);
        assertThat(game.at("/state/boards/host/tubes").isArray()).isNotEqualTo(blind);
        ada.resign(id).expect(200);
    }
}
