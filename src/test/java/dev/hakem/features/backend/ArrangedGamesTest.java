package dev.hakem.features.backend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class ArrangedGamesTest {
    private static final String ARRANGE = "/api/admin/games";

    private final Server server = Server.shared();
    private final User key = server.key();
    private final User ada = server.guest("Ada");
    private final String customer = Ids.id();
    private final User ece = key.issue(customer, "Ece");

    @Test
    void aRatedGameStartsAtOnceAndItsPlayersAreSeatedNotMatched() {
        try (Socket socket = ece.socket()) {
            Response game = arrange(Map.of("gameType", "chess", "rated", true, "metadata", Map.of("table", 4)))
                    .expect(201);
            String id = game.text("/id");

            assertThat(game.header("Location")).isEqualTo("/api/games/" + id);
            assertThat(List.of("/status", "/seats/host/id", "/seats/guest/id", "/arrangedBy", "/metadata/table"))
                    .map(game::text)
                    .containsExactly("active", ada.id(), ece.id(), key.id(), "4");
            assertThat(awaitPush(socket, "seated").at("/game/id").asString()).isEqualTo(id);
            assertThat(socket.flush().received("matched")).isEmpty();
            assertThat(ece.get("/api/matchmaking").text("/status")).isEqualTo("idle");

            ada.move(id, Map.of("from", "e2", "to", "e4")).expect(200);
            ece.move(id, Map.of("from", "e7", "to", "e5")).expect(200);
            ada.resign(id).expect(200);
            assertThat(ece.get("/api/players/" + ece.id())
                            .at("/records/chess/rating")
                            .doubleValue())
                    .isGreaterThan(1500);
            assertThat(ada.post("/api/games/" + id + "/rematch").expect(200).text("/arrangedBy"))
                    .isNull();
        }
    }

    @Test
    void aScheduledGameWaitsFullAndItsPlayersCannotChangeThat() {
        Instant startsAt = Instant.now().plus(Duration.ofDays(3)).truncatedTo(ChronoUnit.SECONDS);
        try (Socket socket = ada.socket()) {
            Response game = arrange(Map.of("gameType", "chess", "startsAt", startsAt.toString()))
                    .expect(201);
            String path = "/api/games/" + game.text("/id");

            assertThat(game.text("/status")).isEqualTo("waiting");
            assertThat(Instant.parse(ece.get(path).text("/startsAt"))).isEqualTo(startsAt);
            assertThat(awaitPush(socket, "seated").at("/game/seats/guest/id").asString())
                    .isEqualTo(ece.id());
            for (User player : List.of(ada, ece)) {
                for (String command : List.of("/start", "/leave", "/bots")) {
                    player.post(path + command).expect(403);
                }
                player.post(path + "/finish", Map.of("reason", "cancel")).expect(403);
                assertThat(player.post(path + "/join").expect(200).text("/status"))
                        .isEqualTo("waiting");
            }
            server.guest("Can").post(path + "/join").expect(409, "game_full");
            assertThat(key.post(path + "/finish", Map.of("reason", "force_close"))
                            .expect(200)
                            .text("/result/outcome"))
                    .isEqualTo("void");
        }
    }

    @Test
    void aScheduledGameStartsByItselfAndReplays() {
        Instant startsAt = Instant.now().plusMillis(1500).truncatedTo(ChronoUnit.MILLIS);
        try (Socket socket = ece.socket()) {
            String id = arrange(Map.of("options", Map.of("level", Duel.LEVEL), "startsAt", startsAt.toString()))
                    .expect(201)
                    .text("/id");

            awaitPush(socket, "started");
            Response won = ece.move(id, Duel.WIN).expect(200);

            assertThat(Instant.parse(won.text("/game/startedAt"))).isAfterOrEqualTo(startsAt);
            ece.awaitFinished(id);
            assertThat(ece.events(id).items("/kind")).containsExactly("created", "started", "move", "finished");
            assertThat(ece.get("/api/games/" + id + "?version=1").text("/seats/guest/id"))
                    .isEqualTo(ece.id());
            assertThat(ece.get("/api/games/" + id + "?version=2").text("/status"))
                    .isEqualTo("active");
            assertThat(socket.flush().received("seated")).hasSize(1);
        }
    }

    @Test
    void aRaceSeatsItsPlayersInOrderAndMakesTheNewOnes() {
        String newcomer = Ids.id();
        Response race = key.post(
                        ARRANGE,
                        Map.of(
                                "options",
                                Map.of("level", Duel.LEVEL),
                                "players",
                                List.of(
                                        Map.of("externalId", newcomer, "name", "Can"),
                                        Map.of("id", ece.id()),
                                        Map.of("id", ada.id()))))
                .expect(201);

        assertThat(List.of("/status", "/maxPlayers", "/seats/host/name", "/seats/guest/id", "/seats/seat3/id"))
                .map(race::text)
                .containsExactly("active", "3", "Can", ece.id(), ada.id());
        key.issue(newcomer, "Can").move(race.text("/id"), Duel.WIN).expect(200);
    }

    @Test
    void retriesMakeOneGameAndOneAuditEntry() {
        String[] once = {"Idempotency-Key", Ids.id()};
        List<Response> replies = Stream.generate(
                        () -> CompletableFuture.supplyAsync(() -> arrange(Map.of("gameType", "chess"), once)))
                .limit(6)
                .toList()
                .stream()
                .map(reply -> reply.join().expect(201))
                .toList();
        String id = replies.get(0).text("/id");

        assertThat(replies).map(reply -> reply.text("/id")).containsOnly(id);
        assertThat(replies)
                .filteredOn(reply -> reply.header("Idempotent-Replayed") == null)
                .hasSize(1);
        assertThat(server.database()
                        .count(
                                "select count(*) from audit where action = 'arrange_game' and admin_id = ? and target = ?",
                                key.id(),
                                id))
                .isEqualTo(1);
        arrange(Map.of("gameType", "score-duel"), once).expect(422, "idempotency_key_reused");
    }

    @Test
    void theLimitOfOpenGamesDoesNotApply() {
        for (int i = 0; i < 21; i++) {
            arrange(Map.of("gameType", "score-duel", "visibility", "private")).expect(201);
        }

        assertThat(ada.get("/api/games?player=me&status=active").items("/id")).hasSize(21);
        ada.post("/api/games", Duel.room()).expect(201);
    }

    @Test
    void aPlayerWhoIsBannedBeforeTheStartForfeitsThenAndTheOthersRaceOn() {
        User can = server.guest("Can");
        String id = key.post(
                        ARRANGE,
                        Map.of(
                                "options",
                                Map.of("level", Duel.LEVEL),
                                "startsAt",
                                Instant.now().plusSeconds(600).toString(),
                                "players",
                                Stream.of(ada, ece, can)
                                        .map(each -> Map.of("id", each.id()))
                                        .toList()))
                .expect(201)
                .text("/id");

        server.admin().post("/api/admin/players/" + ada.id() + "/ban").expect(200);
        assertThat(ece.game(id).text("/status")).isEqualTo("waiting");
        server.admin().post("/api/games/" + id + "/start").expect(200);

        Eventually.holds(() -> assertThat(ece.game(id).text("/out")).isEqualTo("[\"host\"]"));
        can.move(id, Duel.WIN).expect(200);
        arrange(Map.of()).expect(409, "opponent_gone");
    }

    @Test
    void badInputNamesItsField() {
        Map<String, String> first = Map.of("id", ada.id());
        key.post(ARRANGE).expectInvalid("players");
        Map.of(
                        "players", List.of(List.of(), Collections.nCopies(17, first)),
                        "players.1",
                                List.of(
                                        List.of(first, first),
                                        List.of(first, Map.of()),
                                        List.of(first, Map.of("id", ece.id(), "externalId", "x"))),
                        "players.1.id",
                                List.of(List.of(first, Map.of("id", "nobody")), List.of(first, Map.of("id", key.id()))),
                        "players.1.externalId", List.of(List.of(first, Map.of("externalId", ""))))
                .forEach((field, lists) -> lists.forEach(
                        players -> key.post(ARRANGE, Map.of("players", players)).expectInvalid(field)));
        key.post(ARRANGE, Map.of("gameType", "chess", "players", List.of(first)))
                .expectInvalid("players");
        arrange(Map.of("gameType", "score-duel", "rated", true)).expectInvalid("rated");
        for (Object startsAt : List.of("soon", 5, "2099-01-01T00:00:00Z")) {
            arrange(Map.of("startsAt", startsAt)).expectInvalid("startsAt");
        }
        ada.post("/api/games", Map.of("rated", true)).expectInvalid("rated");
    }

    private Response arrange(Map<String, ?> fields, String... headers) {
        Map<String, Object> body = new HashMap<>(fields);
        body.put("players", List.of(Map.of("id", ada.id()), Map.of("externalId", customer)));
        return key.post(ARRANGE, body, headers);
    }

    private static JsonNode awaitPush(Socket socket, String type) {
        return socket.await(frame -> frame.path("type").asString().equals(type));
    }
}
