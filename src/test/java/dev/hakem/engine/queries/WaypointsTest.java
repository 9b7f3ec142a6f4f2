package dev.hakem.engine.queries;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class WaypointsTest {
    @Test
    void aLaterStepOfAReplayNeedsNoEarlyEventAndHasTodaysNames() {
        Server server = Server.shared();
        Duel duel = Duel.active(server);
        List<JsonNode> shown = new ArrayList<>();
        for (int move = 0; move < 66; move++) {
            shown.add(duel.host()
                    .move(duel.id(), move % 2 == 0 ? Duel.THERE : Duel.BACK)
                    .at("/game"));
        }
        duel.host().resign(duel.id()).expect(200);
        duel.host().awaitFinished(duel.id());
        for (JsonNode game : shown) {
            assertThat(at(duel, game.get("version").intValue()).json()).isEqualTo(game);
        }

        server.database().execute("update events set move = '{}' where game_id = ? and version = 3", duel.id());
        duel.guest().post("/api/me/rename", Map.of("name", "Deniz")).expect(200);

        assertThat(at(duel, 65).at("/state")).isEqualTo(shown.get(62).get("state"));
        assertThat(at(duel, 65).text("/seats/guest/name")).isEqualTo("Deniz");
    }

    private static Response at(Duel duel, int version) {
        return duel.host()
                .get("/api/games/" + duel.id() + "?version=" + version)
                .expect(200);
    }
}
