package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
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

    @Test
    void aTableThatReleaseTwoFinishedStandsUntilItIsCorrected() throws IOException {
        Postgres database = Postgres.restored(Path.of("src/test/resources/released/2/dump.sql"));
        // Its Swiss, as if three had played one round, in which one had a bye and one never came.
        database.execute("""
                delete from match_games where outcome is null;
                delete from entrants where seed = 4;
                update matches set outcome = 'first' where outcome is null;
                update matches set first_id = second_id, second_id = null where board = 1;
                update tournaments set status = 'finished', finished_at = now(), rounds = 1, wake_at = null where format = 'swiss'""");

        try (Server server = Server.start(database)) {
            Cup swiss = new Cup(
                    database.value("select id from tournaments where format = 'swiss'"), server.admin(), List.of());
            assertThat(swiss.standings()).isEqualTo("1 Customer 3 1 0, 1 Customer 1 1 0, 3 Customer 2 0 1");
            assertThat(swiss.read().at("/matches").findValuesAsString("how")).containsExactly("forfeit", "bye");

            server.admin()
                    .post(swiss.path("/results"), Map.of("round", 1, "board", 0))
                    .expect(200);
            assertThat(swiss.standings()).isEqualTo("1 Customer 1 1 0.5, 2 Customer 3 0.5 0.5, 2 Customer 2 0.5 0.5");
        }
    }

    private static long disqualifiedIn(Server server, String status) {
        String id = server.nobody().get("/api/tournaments?status=" + status).text("/items/0/id");
        return server.nobody().get("/api/tournaments/" + id).expect(200).json().findValues("disqualified").stream()
                .filter(JsonNode::asBoolean)
                .count();
    }
}
