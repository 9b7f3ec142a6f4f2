package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Actor;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Folds;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import tools.jackson.databind.JsonNode;

/** What holds of every release's dump. The tests go in order, since the last ones play its games on. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
abstract class StoredFormat {
    final Path folder;
    Server server;
    User host;
    User guest;
    private Map<String, JsonNode> replies;

    StoredFormat(int release) {
        folder = Recorder.folder(release);
    }

    @BeforeAll
    void restore() throws IOException {
        Replies recorded = Replies.read(folder.resolve("replies.jsonl"));
        replies = recorded.byPath();
        server = Recorder.start(Postgres.restored(folder.resolve("dump.sql")));
        host = new User(
                server, recorded.token(), replies.get("/api/me").get("id").asString());
        guest = server.login("ÇAĞRI", Recorder.PASSWORD);
    }

    @AfterAll
    void stop() {
        server.close();
    }

    @Test
    @Order(1)
    void everythingReadsAsItDid() {
        assertThat(games().map(game -> game.get("gameType").asString() + " "
                                + game.get("status").asString())
                        .distinct())
                .as("every type in every status")
                .hasSize(4 * 4);
        replies.forEach(
                (path, was) -> assertHolds(path, was, host.get(path).expect(200).json()));

        Eventually.holds(() -> assertThat(server.database().count("select count(*) from packed_logs"))
                .isGreaterThanOrEqualTo(inStatus("finished").size()));
        replies.forEach(
                (path, was) -> assertHolds(path, was, host.get(path).expect(200).json()));
    }

    /** An earlier version is rebuilt by the rules, so this is where a changed rule shows. */
    @Test
    @Order(2)
    void everyGameReplaysToWhatWasStored() {
        GameQueries stored = server.bean(GameQueries.class);
        games().forEach(was -> {
            Game game = stored.find(was.get("id").asString()).orElseThrow();
            List<Event> log = server.log(game).subList(0, was.get("version").intValue());
            assertHolds(
                    game.id(),
                    was,
                    Json.tree(Views.asOf(Folds.of(game, log), game, new Actor(host.id(), null, false))));
            for (int version = 1; version <= log.size(); version++) {
                assertThat(guest.get("/api/games/" + game.id() + "?version=" + version + "&invite="
                                        + game.room().invite())
                                .expect(200)
                                .number("/version"))
                        .isEqualTo(version);
            }
        });
    }

    @Test
    @Order(3)
    void accountsRatingsLevelsAndTheAuditLogAreKept() {
        server.nobody()
                .post("/api/auth/login", Map.of("name", "Banned", "password", Recorder.PASSWORD))
                .expect(403, "banned");
        server.nobody()
                .post("/api/auth/register", Map.of("name", "IŞIL", "password", Recorder.PASSWORD))
                .expect(409, "name_taken");
        server.nobody().post("/api/auth/guest", Map.of("name", "lşıl")).expect(409, "name_taken");
        assertThat(host.get("/api/levels?cursor=66").items("/number")).containsExactly("67");
        Response ranks = host.get("/api/leaderboards/chess").expect(200);
        assertThat(ranks.items("/player/name")).containsExactly("Işıl", "Çağrı");
        assertThat(ranks.items("/rating")).containsExactly("1662.31", "1337.69");
        assertThat(server.admin().get("/api/admin/audit").items("/action"))
                .startsWith("ban", "force_close", "import_levels");
        assertThat(server.admin().get("/api/admin/webhooks").items("/gameId")).hasSize(1);
        assertThat(replies)
                .as("the same level gets the same id")
                .containsKey("/api/levels/"
                        + server.admin()
                                .post("/api/admin/levels", Script.LEVEL)
                                .expect(201)
                                .text("/items/0/id"));
    }

    @Test
    @Order(4)
    void aMovesKeyStillReplaysIt() {
        assertThat(inStatus("active")).isNotEmpty().allSatisfy(was -> {
            String id = was.get("id").asString();
            JsonNode first = replies.get("/api/games/" + id + "/events").at("/items/2");

            Response retry =
                    host.move(id, first.get("move"), Script.keyAfter(2)).expect(200);

            assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
            assertHolds(id, first, retry.at("/event"));
        });
    }

    @Test
    @Order(5)
    void theUnfinishedGamesArePlayedToTheirEnds() {
        inStatus("waiting").forEach(was -> guest.join(was.get("id").asString()).expect(200));

        assertThat(games().filter(was -> was.get("finishedAt").isNull()))
                .hasSize(4 * 3)
                .allSatisfy(was -> {
                    String id = was.get("id").asString();
                    new Script(host, guest).playOn(host.game(id).json(), Integer.MAX_VALUE);
                    assertThat(host.awaitFinished(id).at("/result"))
                            .isEqualTo(Json.tree(Map.of(
                                    "outcome",
                                    "win",
                                    "winner",
                                    "host",
                                    "reason",
                                    Recorder.REASONS.get(was.get("gameType").asString()))));
                });
        assertThat(host.get("/api/players/" + host.id()).number("/records/number-sort/wins"))
                .isEqualTo(4);
    }

    private Stream<JsonNode> games() {
        return replies.values().stream().filter(reply -> reply.has("gameType"));
    }

    List<JsonNode> inStatus(String status) {
        return games().filter(game -> game.get("status").asString().equals(status))
                .toList();
    }

    /** A reply may gain fields, and a log may gain events. */
    static void assertHolds(String where, JsonNode was, JsonNode is) {
        if (was.isObject()) {
            was.forEachEntry((name, value) -> assertHolds(where + "/" + name, value, is.path(name)));
        } else if (was.isArray() && (where.endsWith("/items") || was.size() == is.size())) {
            for (int i = 0; i < was.size(); i++) {
                assertHolds(where + "/" + i, was.get(i), is.path(i));
            }
        } else {
            assertThat(is).as(where).isEqualTo(was);
        }
    }
}
