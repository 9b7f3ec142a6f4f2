package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A database that a release wrote opens whole. */
class StoredFormatTest {
    @Nested
    class Release1 extends StoredFormat {
        Release1() {
            super(1);
        }

        @Test
        @Order(6)
        void itsGamesLeaveTheRecordsWhenAnnulledButKeepTheirPoints() {
            String id = inStatus("finished").stream()
                    .filter(game -> game.get("rated").asBoolean())
                    .findFirst()
                    .orElseThrow()
                    .get("id")
                    .asString();
            server.database().execute("update games set finished_at = now() where id = ?", id);
            String wins = "/api/admin/players/" + host.id() + "/recent-wins";
            assertThat(server.admin().get(wins).items("/id")).contains(id);
            JsonNode before = host.get("/api/players/" + host.id()).at("/records/chess");
            for (int time = 0; time < 2; time++) {
                assertThat(server.admin()
                                .post("/api/admin/games/" + id + "/annul")
                                .body())
                        .isEqualTo("{\"annulled\":true,\"changes\":null}");
            }
            JsonNode after = host.get("/api/players/" + host.id()).at("/records/chess");
            assertThat(after.get("wins").asInt()).isEqualTo(before.get("wins").asInt() - 1);
            assertThat(after.get("rating")).isEqualTo(before.get("rating"));
            assertThat(guest.get("/api/players/" + guest.id()).number("/records/chess/losses"))
                    .isEqualTo(after.get("wins").asInt());
            assertThat(server.admin().get(wins).items("/id")).doesNotContain(id);
        }
    }

    @Nested
    class Release2 extends SinceRelease2 {
        Release2() {
            super(2);
        }
    }

    @Nested
    class Release3 extends SinceRelease2 {
        Release3() {
            super(3);
        }

        @Test
        @Order(7)
        void itsPackagesArenasMessagesAndSavedDataReadAsTheyDidAndGoOn() throws IOException {
            Studio.readAndPlayOn(server, Replies.read(folder.resolve(Studio.FILE)));
        }
    }

    abstract static class SinceRelease2 extends StoredFormat {
        SinceRelease2(int release) {
            super(release);
        }

        @Test
        @Order(6)
        void itsLargerGamesTournamentsKeysAndReportsReadAsTheyDidAndGoOn() throws IOException {
            Replies recorded = Replies.read(folder.resolve(GameNight.FILE));

            recorded.byPath()
                    .forEach((path, was) -> assertHolds(
                            path, was, server.admin().get(path).expect(200).json()));
            GameNight.playOn(server, recorded);
        }
    }
}
