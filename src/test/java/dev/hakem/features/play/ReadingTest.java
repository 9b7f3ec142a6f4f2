package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ReadingTest {
    private final Server server = Server.shared();
    private final User nobody = server.nobody();

    @Test
    void aPrivateGameIsForItsPlayersAdminsAndHoldersOfTheInvite() {
        User host = server.guest("Ada");
        User stranger = server.guest("Can");
        Map<String, Object> room = Duel.room();
        room.put("visibility", "PRIVATE");
        Response created = host.post("/api/games", room).expect(201);
        String id = created.text("/id");
        String invite = created.text("/invite");
        assertThat(created.header("Location")).isEqualTo("/api/games/" + id);

        for (String path : List.of("", "/events", "?invite=wrong", "/export", "?version=1")) {
            stranger.get("/api/games/" + id + path).expect(404, "not_found");
        }
        stranger.join(id).expect(404, "not_found");
        stranger.move(id, Duel.WIN).expect(404, "not_found");
        stranger.finish(id, Map.of("reason", "force_close")).expect(404, "not_found");
        assertThat(nobody.get("/api/games/" + id + "?invite=" + invite)
                        .expect(200)
                        .text("/invite"))
                .isNull();
        assertThat(server.admin().game(id).text("/invite")).isEqualTo(invite);

        assertThat(nobody.get("/api/games?player=" + host.id()).items("/id")).isEmpty();
        assertThat(host.get("/api/games").items("/id")).doesNotContain(id);
        assertThat(host.get("/api/games?player=me").items("/id")).containsExactly(id);
        assertThat(server.admin().get("/api/admin/games?player=" + host.id()).items("/id"))
                .containsExactly(id);
        host.get("/api/admin/games").expect(403, "forbidden");

        assertThat(stranger.post("/api/games/" + id + "/join", Map.of("invite", invite))
                        .expect(200)
                        .text("/invite"))
                .isEqualTo(invite);
    }

    @Test
    void listsAreFilteredPagedAndNewestFirst() {
        User host = server.guest("Ada");
        String lobby = "kafe-" + host.id();
        List<String> ids = IntStream.range(0, 5)
                .mapToObj(n -> host.create(Map.of(
                        "gameType", n == 0 ? " CHESS " : "score-duel", "lobby", lobby, "metadata", Map.of("table", n))))
                .toList();
        User guest = server.guest("Ece");
        guest.join(ids.get(1));
        host.finish(ids.get(2), Map.of("reason", "cancel"));

        String all = "/api/games?lobby=" + lobby;
        Response first = nobody.get(all + "&limit=3");
        assertThat(first.items("/id")).containsExactly(ids.get(4), ids.get(3), ids.get(2));
        assertThat(first.text("/items/0/metadata")).isEqualTo("{\"table\":4}");
        Response second = nobody.get(all + "&limit=3&cursor=" + first.text("/next"));
        assertThat(second.items("/id")).containsExactly(ids.get(1), ids.get(0));
        assertThat(second.at("/next").isNull()).isTrue();
        assertThat(second.at("/items/0/state").isNull()).isTrue();

        assertThat(nobody.get(all + "&status=ACTIVE,%20finished").items("/id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(nobody.get(all + "&status=WAITING&gameType=Chess&limit=99999999999999999999")
                        .items("/id"))
                .containsExactly(ids.get(0));
        assertThat(guest.get("/api/games?player=me").items("/id")).containsExactly(ids.get(1));
        nobody.get("/api/games?player=me").expect(401, "unauthenticated");
        nobody.get("/api/games?status=paused").expect(400, "invalid_game_status");
    }

    @Test
    void everyEarlierVersionIsWhatWasShownThen() {
        Duel duel = Duel.waiting(server);
        List<JsonNode> shown = new ArrayList<>(
                List.of(duel.game().json(), duel.guest().join(duel.id()).json()));
        shown.add(duel.guest().move(duel.id(), Duel.THERE).at("/game"));
        shown.add(duel.guest().draw(duel.id(), "offer").json());
        shown.add(duel.host().move(duel.id(), Duel.WIN).at("/game"));
        shown.add(duel.host().awaitFinished(duel.id()).json());

        for (int version = 1; version <= shown.size(); version++) {
            assertThat(nobody.get("/api/games/" + duel.id() + "?version=" + version)
                            .json())
                    .isEqualTo(shown.get(version - 1));
        }
        nobody.get("/api/games/" + duel.id() + "?version=7").expect(404, "not_found");

        Response page = nobody.get("/api/games/" + duel.id() + "/events?after=1&limit=2");
        assertThat(page.items("/kind")).containsExactly("started", "move");
        assertThat(page.at("/items/0").propertyNames())
                .containsExactly("gameId", "version", "kind", "status", "at", "seat", "seats");
        assertThat(nobody.get("/api/games/" + duel.id() + "/events?after=1&cursor=" + page.text("/next"))
                        .items("/version"))
                .containsExactly("4", "5", "6");
    }

    @Test
    void aBlindBoardIsHiddenOnEveryWayOutUntilTheGameIsDecided() {
        Duel duel = Duel.active(server, "blind", true);
        String game = "/api/games/" + duel.id();
        try (Socket guest = duel.guest().socket();
                Socket admin = server.admin().socket();
                Socket host = duel.host().socket()) {
            Stream.of(guest, admin, host).forEach(socket -> socket.subscribe(duel.id()));
            assertThat(duel.host().move(duel.id(), Duel.THERE).text("/event/move"))
                    .isNotNull();
            duel.guest().draw(duel.id(), "offer");
            assertThat(host.awaitVersion(3).at("/game/state/boards/host/tubes").isArray())
                    .isTrue();

            for (Socket other : List.of(guest, admin)) {
                assertHidden(
                        other.awaitVersion(3).get("event"),
                        other.awaitVersion(3).get("game"));
                JsonNode snapshot = other.ask(Map.of("type", "subscribe", "gameId", duel.id(), "since", 2));
                assertHidden(snapshot.at("/missed/0"), snapshot.get("game"));
            }
        }
        for (User other : List.of(duel.guest(), server.admin(), nobody)) {
            assertHidden(
                    other.events(duel.id()).at("/items/2"),
                    other.get(game + "?version=3").json());
        }

        duel.guest().resign(duel.id());
        assertThat(nobody.events(duel.id()).text("/items/2/move")).isEqualTo("{\"from\":2,\"to\":3}");
        assertThat(nobody.get(game + "?version=3").text("/state/boards/host/tubes"))
                .isEqualTo("[[2],[2],[],[8]]");
    }

    @Test
    void aDealtLevelShowsOnlyWhenTheGameStarts() {
        for (String difficulty : List.of("easy", "MEDIUM", "hard")) {
            Response room = server.guest("Ada")
                    .post("/api/games", Map.of("options", Map.of("difficulty", difficulty)))
                    .expect(201);
            assertThat(room.body()).doesNotContain("tubes");
            Response game = server.guest("Ece").join(room.text("/id")).expect(200);
            assertThat(game.text("/state/level/difficulty")).isEqualToIgnoringCase(difficulty);
            assertThat(game.at("/state/boards/host")).isEqualTo(game.at("/state/boards/guest"));
        }
    }

    private static void assertHidden(JsonNode event, JsonNode game) {
        assertThat(event.get("move").isNull()).isTrue();
        assertThat(event.get("effect").isNull()).isTrue();
        assertThat(game.at("/state/boards/host/tubes").isNull()).isTrue();
        assertThat(game.at("/state/boards/host/moves").asInt()).isEqualTo(1);
    }
}
