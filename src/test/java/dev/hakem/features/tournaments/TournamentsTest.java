package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class TournamentsTest {
    private static final Map<String, String> VOID = Map.of("reason", "force_close");

    private final Server server = Server.shared();
    private final User organiser = server.register("Owner " + Ids.id(), "a long password");

    @Test
    void aKnockoutOfFiveRunsToItsPodium() {
        Cup cup = Cup.waiting(organiser, 5);
        try (Socket screen = Socket.open(server);
                Socket phone = cup.seed(5).socket()) {
            screen.ask(Map.of("type", "subscribe_tournament", "tournamentId", cup.id()));
            cup.seed(1).post(cup.path("/start")).expect(403, "forbidden");
            assertThat(organiser
                            .post(cup.path("/start"))
                            .expect(200)
                            .at("/matches")
                            .valueStream()
                            .map(match -> match.get("players").size()))
                    .containsExactly(1, 2, 1, 1);
            server.guest("Late").post(cup.path("/join")).expect(409, "invalid_status_transition");
            cup.seed(2).post(cup.path("/join")).expect(200);

            JsonNode seated = phone.await(frame -> frame.path("type").asString().equals("seated"))
                    .get("game");
            assertThat(seated.get("tournamentId").asString()).isEqualTo(cup.id());
            assertThat(seated.get("arrangedBy").isNull()).isTrue();
            cup.win(1, 5);
            cup.win(2, 5);
            cup.win(2, 3);
            cup.win(3, 3);

            assertThat(cup.standings()).isEqualTo("1 P3 3 0, 2 P5 2 0, 3 P1 1 0, 3 P2 1 0, 5 P4 0 0");
            screen.await(frame -> frame.at("/tournament/status").asString("").equals("finished"));
            assertThat(screen.received().subList(0, 2))
                    .map(frame -> frame.get("type").asString())
                    .containsExactly("ack", "tournament");
            assertThat(cup.seed(3)
                            .post("/api/games/" + cup.game(3, 3, 1) + "/rematch")
                            .text("/tournamentId"))
                    .isNull();
            organiser.post(cup.path("/cancel")).expect(409, "invalid_status_transition");
        }
    }

    @Test
    void ratingsSeedItAndARatedOneChangesThem() {
        Cup cup = Cup.waiting(server.key(), 3, "gameType", "chess", "options", Map.of(), "rated", true);
        Match earlier = Match.of("chess", cup.seed(1), cup.seed(3));
        cup.seed(1).resign(earlier.id()).expect(200);

        assertThat(cup.organiser().post(cup.path("/start")).at("/entrants").findValues("name"))
                .map(JsonNode::asString)
                .containsExactly("P3", "P2", "P1");
        Response game = cup.seed(2).game(cup.game(1, 2, 1));
        assertThat(List.of("/rated", "/arrangedBy", "/seats/host/name"))
                .map(game::text)
                .containsExactly("true", cup.organiser().id(), "P2");
    }

    @Test
    void aRoundSharesAFreshDealAndAFinishedTableShowsNothingUntilAllAreDone() {
        Cup cup = Cup.active(organiser, 4, "format", "swiss", "options", Map.of());
        Response one = cup.seed(1).game(cup.game(1, 1, 1));
        Response other = cup.seed(2).game(cup.game(1, 2, 1));
        String id = one.text("/id");
        assertThat(List.of("/startsAt", "/state/capacities"))
                .allMatch(field -> one.text(field).equals(other.text(field)));
        assertThat(ownTubes(one)).isEqualTo(ownTubes(other));
        assertThat(cup.read().text("/options/blind")).isEqualTo("true");

        cup.seed(1).move(id, Duel.RESTART).expect(200);
        cup.seed(1).resign(id).expect(200);
        for (String path : List.of("", "?version=3", "/events")) {
            assertThat(cup.seed(2).get("/api/games/" + id + path).expect(200).body())
                    .doesNotContain("[[", "restart");
        }
        cup.seed(2).resign(other.text("/id")).expect(200);

        assertThat(ownTubes(cup.seed(1).game(cup.game(2, 1, 1)))).isNotEqualTo(ownTubes(one));
        assertThat(server.nobody().events(id).body()).contains("restart");
    }

    @Test
    void aChosenLevelsGamesShowNothingUntilTheTournamentIsOver() {
        Cup cup = Cup.active(organiser, 4);
        cup.win(1, 1);
        cup.win(1, 2);
        cup.game(2, 1, 1);

        assertThat(server.nobody().events(cup.game(1, 1, 1)).body()).doesNotContain("from");
        cup.win(2, 1);
        cup.standings();
        assertThat(server.nobody().events(cup.game(1, 1, 1)).body()).contains("from");
    }

    @Test
    void anEntrantWhoseBanIsLiftedBeforeTheStartMayJoinAgain() {
        Cup cup = Cup.waiting(organiser, 1);
        server.admin().post("/api/admin/players/" + cup.seed(1).id() + "/ban").expect(200);
        assertThat(organiser.post(cup.path("/join")).number("/entrantCount")).isEqualTo(1);
        server.admin().post("/api/admin/players/" + cup.seed(1).id() + "/unban").expect(200);

        assertThat(cup.seed(1).post(cup.path("/join")).expect(200).number("/entrantCount"))
                .isEqualTo(2);
    }

    @Test
    void aVoidGameIsPlayedAgainOnceAndAnOrganisersRulingCountsInNoRecord() {
        String lobby = Ids.id();
        Cup cup = Cup.active(organiser, 3, "format", "round_robin", "lobby", lobby);
        organiser.finish(cup.game(1, 2, 1), VOID).expect(200);
        organiser.finish(cup.game(1, 2, 2), VOID).expect(200);
        for (int round = 2; round <= 3; round++) {
            Response game = organiser.game(cup.game(round, 1, 1));
            String seat = game.text("/seats/host/name").equals("P1") ? "host" : "guest";
            assertThat(organiser
                            .finish(game.text("/id"), Map.of("reason", "force_close", "winner", seat))
                            .expect(200)
                            .text("/result/reason"))
                    .isEqualTo("organiser_closed");
        }

        assertThat(cup.standings()).isEqualTo("1 P1 2 1, 2 P2 0.5 0.25, 2 P3 0.5 0.25");
        assertThat(organiser.get("/api/players/" + cup.seed(1).id()).at("/records"))
                .isEmpty();
        assertThat(organiser.get("/api/lobby-table?lobby=" + lobby).expect(200).at("/items"))
                .isEmpty();
        organiser.finish(Duel.active(server).id(), VOID).expect(403);
    }

    @Test
    void anOrganiserWhoPlaysRulesOnNoGameOfTheirOwn() {
        Cup cup = Cup.waiting(organiser, 1, "bestOf", 3);
        organiser.post(cup.path("/start")).expect(409, "too_few_players");
        organiser.post(cup.path("/join")).expect(200);
        organiser.post(cup.path("/start")).expect(200);

        organiser.finish(cup.game(1, 1, 1), VOID).expect(403, "forbidden");
        organiser.delete(cup.path("/entrants/" + cup.seed(1).id())).expect(403, "forbidden");
        cup.win(1, 1);
        assertThat(organiser.move(cup.game(1, 1, 2), Duel.WIN).text("/game/seats/host/id"))
                .isEqualTo(organiser.id());
        cup.seed(1).move(cup.game(1, 1, 3), Duel.WIN).expect(200);
        assertThat(cup.standings()).startsWith("1 P1 1 0");
        assertThat(cup.read().text("/matches/0/score")).isEqualTo("[2,1]");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 600})
    void whoeverLeavesOrIsRemovedBannedOrErasedLosesAndPlaysNoMore(int breakSeconds) {
        Cup cup = Cup.active(organiser, 8, "breakSeconds", breakSeconds);
        List<String> games = IntStream.rangeClosed(1, 4)
                .mapToObj(seed -> cup.game(1, seed, 1))
                .toList();
        if (breakSeconds == 0) {
            organiser.post(cup.path("/pause")).expect(200);
        }
        cup.seed(1).post(cup.path("/leave")).expect(200);
        organiser.delete(cup.path("/entrants/" + cup.seed(2).id())).expect(200);
        server.admin().post("/api/admin/players/" + cup.seed(3).id() + "/ban").expect(200);
        cup.seed(4).delete("/api/me").expect(204);

        Eventually.holds(
                () -> assertThat(cup.read().at("/matches").findValues("done").subList(0, 4))
                        .allMatch(JsonNode::asBoolean));
        assertThat(cup.read().at("/entrants").findValues("withdrawn"))
                .map(JsonNode::asBoolean)
                .containsExactly(false, false, false, false, true, true, true, true);
        assertThat(games)
                .map(id -> organiser.game(id).text("/result/reason"))
                .isEqualTo(
                        breakSeconds == 0
                                ? List.of("forfeited", "cancelled", "forfeited", "forfeited")
                                : Collections.nCopies(4, "cancelled"));
        assertThat(organiser.post(cup.path("/resume")).expect(200).number("/round"))
                .isEqualTo(2);

        String open = cup.game(2, 8, 1);
        organiser.post(cup.path("/cancel")).expect(200);
        assertThat(organiser.awaitFinished(open).text("/result/outcome")).isEqualTo("void");
    }

    @Test
    void aNoShowForfeitsAndTwoOfThemBothLose() {
        Cup cup = Cup.waiting(Examples.server().admin(), 4, "format", "swiss", "rounds", 1);
        for (int i = 0; i < 20; i++) {
            cup.seed(1).create(Map.of("gameType", "chess"));
        }
        try (Socket present = cup.seed(1).socket()) {
            cup.organiser().post(cup.path("/start")).expect(200);
            present.subscribe(cup.game(1, 1, 1));

            assertThat(cup.standings()).isEqualTo("1 P1 1 0, 2 P2 0 0, 2 P3 0 0, 2 P4 0 0");
            assertThat(cup.column("/onPodium")).containsExactly("true", "false", "false", "false");
            assertThat(cup.read().at("/matches").findValuesAsString("how"))
                    .containsExactly("forfeit", "double_forfeit");
            assertThat(present.awaitEvent("finished").at("/game/result/reason").asString())
                    .isEqualTo("abandoned");
        }
        Eventually.holds(() -> assertThat(Examples.receiver().about(cup.id()))
                .singleElement()
                .matches(post -> post.verified()
                        && post.body().at("/data/entrants/0/player").has("externalId")));
    }

    @Test
    void itStartsAtItsTimeOrIsCancelledForWantOfEntrants() {
        Cup full = Cup.waiting(
                organiser, 2, "startsAt", Instant.now().plusSeconds(600).toString());
        Cup empty = Cup.waiting(
                organiser, 0, "startsAt", Instant.now().plusMillis(300).toString());
        server.database()
                .execute("update tournaments set starts_at = now(), wake_at = now() where id = '" + full.id() + "'");

        full.win(1, 2);
        Eventually.holds(() -> assertThat(empty.read().text("/status")).isEqualTo("cancelled"));
    }

    @Test
    void onlyAnAdminsMayBePlayedOnAnUnlistedLevelWhichItDoesNotName() {
        Object level = Map.of(
                "targetPieceCount",
                2,
                "tubes",
                Stream.of(512, 512, 2048)
                        .map(piece -> Map.of("capacity", 3, "initialPieces", List.of(piece)))
                        .toList());
        String levelId = server.admin()
                .post("/api/admin/levels?listed=false", List.of(level))
                .expect(201)
                .text("/items/0/id");
        Map<String, String> options = Map.of("levelId", levelId);

        organiser
                .post("/api/tournaments", Map.of("name", "Cup", "options", options))
                .expect(404);
        Cup cup = Cup.active(server.admin(), 2, "options", options);
        assertThat(cup.seed(1).get(cup.path("")).body()).doesNotContain(levelId);
        cup.win(1, 2);
        assertThat(cup.standings()).startsWith("1 P2");
    }

    @Test
    void aCrowdFillsExactlyItsPlacesAndWhoeverIsRemovedStaysOut() {
        Cup cup = Cup.waiting(organiser, 2, "maxEntrants", 6);
        cup.seed(1).post(cup.path("/leave")).expect(200);
        cup.seed(1).post(cup.path("/join")).expect(200);
        organiser.delete(cup.path("/entrants/" + cup.seed(2).id())).expect(200);
        cup.seed(2).post(cup.path("/join")).expect(403, "forbidden");

        List<Response> replies = AtOnce.of(12, any -> server.guest("Guest").post(cup.path("/join")));

        assertThat(replies)
                .filteredOn(reply -> reply.status() != 200)
                .hasSize(7)
                .allSatisfy(reply -> reply.expect(409, "tournament_full"));
        assertThat(cup.read().at("/entrants")).hasSize(6);
    }

    @Test
    void aPrivateOneAndItsGamesNeedItsInvite() {
        String lobby = Ids.id();
        Cup cup = Cup.active(organiser, 2, "visibility", "private", "lobby", lobby);
        String invite = "?invite=" + cup.read().text("/invite");
        for (String path : List.of(cup.path(""), "/api/games/" + cup.game(1, 1, 1))) {
            server.nobody().get(path).expect(404);
            server.nobody().get(path + invite).expect(200);
        }
        try (Socket stranger = Socket.open(server)) {
            assertThat(stranger.ask(Map.of("type", "subscribe_tournament", "tournamentId", cup.id()))
                            .path("httpStatus")
                            .asInt())
                    .isEqualTo(404);
        }
        assertThat(server.nobody().get("/api/tournaments?lobby=" + lobby).items("/id"))
                .isEmpty();
        assertThat(cup.seed(1).get("/api/tournaments?player=me&status=active").items("/id"))
                .containsExactly(cup.id());
    }

    @Test
    void resultsExportWithNamesThatStayText() {
        Cup cup = Cup.waiting(organiser, 1);
        User sly = server.guest("=1+1;@\"Ç\",x");
        sly.post(cup.path("/join")).expect(200);
        organiser.post(cup.path("/start")).expect(200);
        cup.win(1, 1);
        cup.standings();

        assertThat(server.nobody().get(cup.path("/export")).expect(200).body().split("\r\n", -1))
                .containsExactly(
                        "\uFEFFrank,name,points,tiebreak,withdrawn,id,opponent 1,result 1,how 1,disqualified",
                        "1,P1,1,0,false," + cup.seed(1).id() + ",\"'=1+1;'@\"\"Ç\"\",x\",win,played,false",
                        "2,\"'=1+1;'@\"\"Ç\"\",x\",0,0,false," + sly.id() + ",P1,loss,played,false",
                        "");
    }

    @Test
    void entrantsOfOneNameAreTagged() {
        Cup cup = Cup.waiting(organiser, 1);
        List<User> namesakes = List.of(server.guest("Ali"), server.guest("ALİ"), server.guest("\u200B Ali"));
        namesakes.forEach(each -> each.post(cup.path("/join")).expect(200));
        List<String> tags =
                namesakes.stream().map(each -> each.id().substring(0, 4)).toList();

        assertThat(cup.read().at("/entrants").findValues("tag"))
                .map(tag -> tag.asString("none"))
                .containsExactly("none", tags.get(0), tags.get(1), tags.get(2));
        organiser.post(cup.path("/start")).expect(200);
        assertThat(organiser.get(cup.path("/export")).body())
                .contains(",Ali #" + tags.get(0) + ",0,", ",ALİ #" + tags.get(1) + ",,");
    }

    @Test
    void anEveningsTableCountsGuests() {
        String lobby = Ids.id();
        Cup cup = Cup.active(organiser, 4, "lobby", lobby);
        cup.win(1, 4);
        cup.win(1, 2);
        cup.win(2, 4);
        cup.standings();

        assertThat(server.nobody()
                        .get("/api/lobby-table?lobby=" + lobby)
                        .at("/items")
                        .valueStream()
                        .map(row -> row.get("rank") + " "
                                + row.at("/player/name").asString() + " " + row.get("wins") + "-" + row.get("losses")))
                .containsExactly("1 P4 2-0", "2 P2 1-1", "3 P1 0-1", "3 P3 0-1");
        assertThat(server.nobody()
                        .get("/api/lobby-table?since=2999-01-01T00:00:00Z&lobby=" + lobby)
                        .at("/items"))
                .isEmpty();
    }

    @Test
    void badInputNamesItsFieldAndARetryMakesOneTournament() {
        organiser.post("/api/tournaments").expectInvalid("name");
        Map.of(
                        "format",
                        "ladder",
                        "rounds",
                        3,
                        "bestOf",
                        2,
                        "maxEntrants",
                        513,
                        "breakSeconds",
                        -1,
                        "startsAt",
                        "tonight",
                        "gameType",
                        "go")
                .forEach((field, value) -> organiser
                        .post("/api/tournaments", Map.of("name", "Cup", field, value))
                        .expectInvalid(field));
        organiser
                .post("/api/tournaments", Map.of("name", "Cup", "format", "round_robin", "maxEntrants", 33))
                .expectInvalid("maxEntrants");
        organiser
                .post("/api/tournaments", Map.of("name", "Cup", "options", Map.of("levelId", "none")))
                .expectInvalid("options.levelId");
        organiser.post("/api/tournaments", Map.of("name", "Cup", "rated", true)).expect(403);

        List<Response> replies = AtOnce.of(
                4,
                any -> organiser
                        .post("/api/tournaments", Map.of("name", "Cup", "gameType", "chess"), "Idempotency-Key", "once")
                        .expect(201));
        assertThat(replies)
                .map(reply -> reply.text("/id"))
                .containsOnly(replies.get(0).text("/id"));
        organiser
                .post("/api/tournaments", Map.of("name", "Other", "gameType", "chess"), "Idempotency-Key", "once")
                .expect(422, "idempotency_key_reused");
    }

    private static String ownTubes(Response game) {
        return game.at("/state/boards").findValues("tubes").stream()
                .filter(JsonNode::isArray)
                .map(JsonNode::toString)
                .collect(Collectors.joining());
    }
}
