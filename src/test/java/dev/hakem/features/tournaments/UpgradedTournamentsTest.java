package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class UpgradedTournamentsTest {

    @Test
    void anUpgradeDisqualifiesOnlyInTournamentsThatAreGoingOn() throws IOException {
        Postgres database = Postgres.restored(Path.of("src/test/resources/released/2/dump.sql"));
        database.execute("""
                update entrants set gone = 'removed' where seed = 1;
                update players set banned = true where id in (select player_id from entrants where seed = 2)""");
        try (Server server = Server.start(database)) {
            assertThat(disqualifiedIn(server, "finished")).isZero();
            assertThat(disqualifiedIn(server, "active")).isGreaterThanOrEqualTo(2);
        }
    }

    private static long disqualifiedIn(Server server, String status) {
        String id = server.nobody().get("/api/tournaments?status=" + status).text("/items/0/id");
        return server.nobody().get("/api/tournaments/" + id).expect(200).json().findValues("disqualified").stream()
                .filter(JsonNode::asBoolean)
                .count();
    }
}
