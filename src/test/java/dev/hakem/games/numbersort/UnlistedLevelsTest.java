package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class UnlistedLevelsTest {
    private static final String LEVELS = "/api/admin/levels";
    private static final AtomicInteger MADE = new AtomicInteger();

    private final Server server = Server.shared();
    private final User admin = server.admin();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @Test
    void playersCannotListFetchOrDealIt() {
        String id = publish("?listed=false");
        Map<String, String> options = Map.of("levelId", id);

        assertThat(ada.get("/api/levels?limit=200").items("/id")).doesNotContain(id);
        assertThat(admin.get("/api/levels?limit=200").items("/id")).doesNotContain(id);
        assertThat(ada.get("/api/levels/" + id).expect(404).body())
                .isEqualTo(server.nobody().get("/api/levels/" + id).body())
                .isEqualTo(ada.get("/api/levels/none").body());
        for (String opponent : List.of("none", "bot", "human")) {
            ada.post("/api/games", Map.of("opponent", opponent, "options", options))
                    .expect(404, "not_found");
        }
        ada.post("/api/games", Map.of("options", Map.of("levelId", id, "unlisted", false)))
                .expect(404, "not_found");
        // A ticket is dealt with no caller at hand, and to whoever comes.
        for (User seeker : List.of(ada, admin)) {
            seeker.post("/api/matchmaking", Map.of("gameType", "number-sort", "options", options))
                    .expect(404, "not_found");
        }

        assertThat(admin.get("/api/levels/" + id).text("/listed")).isEqualTo("false");
        assertThat(admin.get(LEVELS + "?listed=false&limit=200").items("/id"))
                .contains(id)
                .doesNotContain("1");
        assertThat(admin.get(LEVELS + "?limit=200").items("/id")).contains("1", id);
        edit(id, Map.of("listed", true)).expect(200);
        ada.create(Map.of("opponent", "none", "options", options));
    }

    @Test
    void aGameGivesNothingOfItAwayUntilItStarts() {
        String id = publish("?listed=false");
        String lobby = "final-" + id.substring(0, 6);
        Map<String, Object> request = Map.of("lobby", lobby, "options", Map.of("levelId", id));
        String cancelled = admin.create(request);
        admin.finish(cancelled, Map.of("reason", "cancel")).expect(200);
        String game = admin.create(request);

        for (String each : List.of(game, cancelled)) {
            for (String route : List.of("", "?version=1", "/events", "/export", "/hint")) {
                assertThat(ada.get("/api/games/" + each + route).body()).doesNotContain(id, "Secret", "tubes");
            }
        }
        assertThat(ada.get("/api/games?lobby=" + lobby).body()).contains(game).doesNotContain(id);
        try (Socket socket = ada.socket()) {
            assertThat(socket.subscribe(game).toString()).contains(game).doesNotContain(id);
        }
        assertThat(ada.game(game).text("/options/unlisted")).isEqualTo("true");
        assertThat(admin.game(game).text("/options/levelId")).isEqualTo(id);

        Response started = ada.join(game).expect(200);
        assertThat(started.text("/options/levelId")).isEqualTo(id);
        assertThat(started.text("/state/level/name")).isEqualTo("Secret");
        ada.get("/api/games/" + game + "/hint").expect(403);
        ada.resign(game).expect(200);
        ada.post("/api/games/" + game + "/rematch").expect(404, "not_found");
        String rematch =
                admin.post("/api/games/" + game + "/rematch").expect(200).text("/id");
        assertThat(ada.get("/api/rematches").body()).contains(rematch).doesNotContain(id);
        assertThat(ada.post("/api/games/" + game + "/rematch").expect(200).text("/status"))
                .isEqualTo("active");
        ada.resign(rematch).expect(200);
    }

    @Test
    void aKeyArrangesAGameOnItForLaterAndItsPlayersLearnNothingEarly() {
        String id = publish("?listed=false");
        User key = new User(
                server, admin.post("/api/admin/keys", Map.of("name", "finals")).text("/key"), null);
        assertThat(key.get("/api/levels/" + id).expect(200).text("/name")).isEqualTo("Secret");

        try (Socket socket = ada.socket()) {
            String game = key.post(
                            "/api/admin/games",
                            Map.of(
                                    "players", List.of(Map.of("id", ada.id()), Map.of("id", ece.id())),
                                    "options", Map.of("levelId", id),
                                    "startsAt", Instant.now().plusSeconds(3600).toString()))
                    .expect(201)
                    .text("/id");

            assertThat(socket.await(message -> message.path("type").asString().equals("seated"))
                            .toString())
                    .contains(game)
                    .doesNotContain(id);
            assertThat(ada.get("/api/games?player=me").body()).contains(game).doesNotContain(id);
            assertThat(ada.game(game).expect(200).body()).doesNotContain(id, "Secret", "tubes");
        }
    }

    @Test
    void gamesOnALevelOutliveItsRenamingAndUnlisting() {
        String id = publish("");
        Map<String, Object> request = Map.of("options", Map.of("levelId", id));
        String game = ada.post("/api/games", request, "Idempotency-Key", "first")
                .expect(201)
                .text("/id");
        JsonNode start = ece.join(game).at("/state");
        ada.move(game, Map.of("from", 0, "to", 1)).expect(200);

        assertThat(edit(id, Map.of("name", " Fınal <b> ")).expect(200).text("/name"))
                .isEqualTo("Fınal <b>");
        assertThat(ada.get("/api/levels/" + id).text("/name")).isEqualTo("Fınal <b>");
        assertThat(edit(id, Map.of("listed", false)).text("/name")).isEqualTo("Fınal <b>");
        edit(id, Map.of("name", "Fınal <b>", "listed", false)).expect(200);

        assertThat(ece.get("/api/games/" + game + "?version=2").at("/state")).isEqualTo(start);
        assertThat(ada.post("/api/games", request, "Idempotency-Key", "first").text("/id"))
                .isEqualTo(game);
        ada.post("/api/games", request).expect(404, "not_found");
        ada.post("/api/games/" + game + "/rematch").expect(404, "not_found");
        assertThat(admin.get("/api/admin/audit")
                        .at("/items")
                        .valueStream()
                        .filter(entry -> id.equals(entry.path("target").asString("")))
                        .map(entry -> entry.get("action").asString()))
                .containsExactly("unlist_level", "rename_level");
    }

    @Test
    void aSavedPageKeepsItsLevelsUnlistedAndAnImportListsNothingThatIsThere() {
        ObjectNode level = (ObjectNode) Json.tree(fresh());

        assertThat(admin.post(LEVELS, level.put("listed", "no")).expect(422).text("/problems/0/field"))
                .isEqualTo("listed");
        assertThat(admin.post(LEVELS, Map.of("items", List.of(level.put("listed", false))))
                        .text("/items/0/listed"))
                .isEqualTo("false");
        assertThat(admin.post(LEVELS, level.put("listed", true)).text("/items/0/listed"))
                .isEqualTo("false");
        admin.post(LEVELS + "?listed=no", level).expectInvalid("listed");
    }

    @Test
    void aBuiltInLevelIsEditedLikeAnyOther() {
        try {
            Response edited =
                    edit("65", Map.of("name", "Ours", "listed", false)).expect(200);

            assertThat(edited.text("/name")).isEqualTo("Ours");
            assertThat(edited.text("/turkishName")).isNull();
            ada.get("/api/levels/65").expect(404);
            ada.post("/api/games", Map.of("options", Map.of("levelId", "65"))).expect(404);
            assertThat(ada.get("/api/levels?cursor=63&limit=2").items("/id")).containsExactly("64", "66");
        } finally {
            server.database().execute("delete from level_edits where id = '65'");
        }
    }

    @Test
    void aBadEditNamesItsCause() {
        for (String name : List.of("", "  ", "x".repeat(201), "a\nb")) {
            edit("1", Map.of("name", name)).expectInvalid("name");
        }
        edit("1", Map.of("listed", "no")).expectInvalid("listed");
        edit("1", Map.of("par", 3)).expectInvalid("par");
        edit("none", Map.of("listed", false)).expect(404, "not_found");
    }

    private Response edit(String id, Object change) {
        return admin.send("PATCH", LEVELS + "/" + id, change);
    }

    private String publish(String query) {
        return admin.post(LEVELS + query, fresh()).expect(201).text("/items/0/id");
    }

    private static Level fresh() {
        return Level.of(Boards.puzzle(1, "2:2048 2:2048 %d: 11:".formatted(MADE.incrementAndGet())))
                .titled(null, "Secret", null);
    }
}
