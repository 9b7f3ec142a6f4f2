package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class BotNamesTest {
    @Test
    void aBotsFurtherSeatsAreNumberedEverywhere() {
        User host = Server.shared().guest("Ada");
        String id = host.create(Duel.table(5));
        for (String level : List.of("easy", "hard", "easy", "easy")) {
            host.post("/api/games/" + id + "/bots", Map.of("level", level)).expect(200);
        }

        assertThat(List.of(
                        host.game(id).at("/seats"),
                        host.get("/api/games?player=me&maxPlayers=5").at("/items/0/seats"),
                        host.events(id).json().findValue("seats")))
                .allSatisfy(seats -> assertThat(seats.findValues("name"))
                        .map(JsonNode::asString)
                        .containsExactly("Ada", "Easy Bot", "Hard Bot", "Easy Bot 2", "Easy Bot 3"));
        host.resign(id).expect(200);
    }
}
