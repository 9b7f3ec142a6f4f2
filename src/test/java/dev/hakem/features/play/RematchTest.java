package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RematchTest {
    private static Server one;
    private static Server two;

    @BeforeAll
    static void startTwoNodes() {
        one = Server.shared();
        two = Server.start(one.database());
    }

    @AfterAll
    static void stop() {
        two.close();
    }

    @Test
    void theOfferIsPushedToTheOpponentAndKeptForThem() {
        Duel last = Duel.finished(one);
        try (Socket socket = last.host().on(two).socket()) {
            Response offer = rematch(last.guest(), last.id());
            String next = offer.text("/id");

            assertThat(Stream.of("/status", "/rematchOf", "/seats/host/id", "/rated")
                            .map(offer::text))
                    .containsExactly("waiting", last.id(), last.guest().id(), "false");
            assertThat(socket.await(frame -> frame.path("type").asString().equals("rematch"))
                            .at("/game/id")
                            .asString())
                    .isEqualTo(next);
            assertThat(rematch(last.guest(), last.id()).body()).isEqualTo(offer.body());
            one.guest("Can").join(next).expect(409, "game_full");
            assertThat(last.host().on(two).join(next).expect(200).text("/status"))
                    .isEqualTo("active");
            assertThat(rematch(last.host(), last.id()).text("/id")).isEqualTo(next);
            assertThat(socket.flush().received("rematch")).hasSize(1);
        }
    }

    @Test
    void simultaneousRequestsOnTwoNodesMakeOneGameAndStartIt() {
        for (int round = 0; round < 5; round++) {
            Duel last = Duel.finished(one);

            List<String> ids = AtOnce.of(
                    4,
                    i -> rematch((i < 2 ? last.host() : last.guest()).on(i % 2 == 0 ? one : two), last.id())
                            .text("/id"));

            assertThat(Set.copyOf(ids)).hasSize(1);
            assertThat(last.host().events(ids.get(0)).items("/kind")).containsExactly("created", "started");
            assertThat(one.database().count("select count(*) from games where rematch_of = ?", last.id()))
                    .isOne();
        }
    }

    @Test
    void aPrivateGamesRematchIsPrivateAndKeepsItsLobbyAndMetadata() {
        User ada = one.guest("Ada");
        User ece = two.guest("Ece");
        Map<String, Object> room = Duel.room();
        room.putAll(Map.of("visibility", "private", "lobby", "terrace", "metadata", Map.of("table", 4)));
        Response last = ada.post("/api/games", room).expect(201);
        String id = last.text("/id");
        ece.post("/api/games/" + id + "/join", Map.of("invite", last.text("/invite")))
                .expect(200);
        ece.resign(id).expect(200);

        Response offer = rematch(ada, id);

        assertThat(Stream.of("/visibility", "/lobby", "/metadata/table").map(offer::text))
                .containsExactly("private", "terrace", "4");
        assertThat(offer.text("/invite")).isNotEqualTo(last.text("/invite"));
        User stranger = one.guest("Can");
        stranger.game(offer.text("/id")).expect(404, "not_found");
        stranger.post("/api/games/" + id + "/rematch").expect(404, "not_found");
        ece.game(offer.text("/id")).expect(200);
        assertThat(rematch(ece, id).text("/status")).isEqualTo("active");
    }

    @ParameterizedTest
    @CsvSource({"chess, /state/white", "trip-draft, /state/turn"})
    void whoGoesFirstSwapsWhoeverAsksAndARatedGameStaysRated(String gameType, String firstSeat) {
        Match match = Match.of(gameType, one.guest("Ada"), two.guest("Ece"));
        Response game = match.host().game(match.id());
        for (User asks : List.of(match.host(), match.guest(), match.guest(), match.host())) {
            String wentFirst = game.text("/seats/" + game.text(firstSeat) + "/id");
            String id = game.text("/id");
            match.guest().resign(id).expect(200);

            rematch(asks, id);
            game = rematch(asks.equals(match.host()) ? match.guest() : match.host(), id);

            assertThat(game.text("/seats/" + game.text(firstSeat) + "/id"))
                    .isNotNull()
                    .isNotEqualTo(wentFirst);
            assertThat(game.text("/rated")).isEqualTo("true");
        }
        Response profile = match.host().get("/api/players/" + match.host().id());
        assertThat(profile.number("/records/" + gameType + "/wins")).isEqualTo(4);
        assertThat(profile.at("/records/" + gameType + "/rating").doubleValue()).isGreaterThan(1750);
    }

    @Test
    void againstABotItStartsAtOnceWithTheColoursSwapped() {
        User ada = one.guest("Ada");
        String last = ada.create(Map.of("gameType", "chess", "opponent", "bot", "botLevel", "easy"));
        ada.resign(last).expect(200);

        Response next = rematch(ada, last);

        assertThat(Stream.of("/status", "/seats/guest/id", "/state/white").map(next::text))
                .containsExactly("active", "bot-easy", "guest");
        Eventually.holds(
                () -> assertThat(ada.events(next.text("/id")).items("/kind")).contains("move"));
        ada.resign(next.text("/id")).expect(200);
    }

    @Test
    void aloneItStartsAtOnceAndADealtLevelIsDealtAfresh() {
        User ada = one.guest("Ada");
        String last = ada.create(Map.of("opponent", "none"));
        String level = ada.resign(last).expect(200).text("/state/boards/host/tubes");

        Response next = rematch(ada, last);

        assertThat(next.text("/status")).isEqualTo("active");
        assertThat(next.text("/seats/guest")).isNull();
        assertThat(next.text("/state/boards/host/tubes")).isNotNull().isNotEqualTo(level);
        assertThat(rematch(ada, last).text("/id")).isEqualTo(next.text("/id"));
    }

    @Test
    void itNeedsAPlayerOfAGameThatWasPlayedAndDecided() {
        Duel waiting = Duel.waiting(one);
        Duel active = Duel.active(one);
        Duel cancelled = Duel.waiting(one);
        cancelled.host().finish(cancelled.id(), Map.of("reason", "cancel")).expect(200);

        Map.of("waiting", waiting, "active", active, "finished", cancelled).forEach((status, duel) -> {
            Response refusal =
                    duel.host().post("/api/games/" + duel.id() + "/rematch").expect(409, "invalid_status_transition");
            assertThat(Stream.of("/fromStatus", "/toStatus").map(refusal::text)).containsExactly(status, "waiting");
        });
        active.host().post("/api/games/" + Duel.finished(one).id() + "/rematch").expect(403, "not_a_player");
    }

    @Test
    void aWithdrawnOfferStaysTheOneRematch() {
        Duel last = Duel.finished(one);
        String offer = rematch(last.host(), last.id()).text("/id");
        last.host().finish(offer, Map.of("reason", "cancel")).expect(200);

        Response late = rematch(last.guest(), last.id());

        assertThat(Stream.of("/id", "/result/reason").map(late::text)).containsExactly(offer, "cancelled");
    }

    @Test
    void anOfferIsListedUntilItIsWithdrawnWhichIsPushedAndAgainOpensAnother() {
        Duel last = Duel.finished(one);
        String first = again(last.host(), last.id()).text("/id");
        assertThat(offersTo(last.guest())).containsExactly(first);
        assertThat(offersTo(last.host())).isEmpty();
        try (Socket socket = last.guest().on(two).socket()) {
            last.host().finish(first, Map.of("reason", "cancel")).expect(200);

            JsonNode push = socket.await(frame -> frame.path("type").asString().equals("rematch_ended"));
            assertThat(push.at("/game/id").asString()).isEqualTo(first);
        }
        assertThat(offersTo(last.guest())).isEmpty();
        String mine = "/api/games?player=me&started=";
        assertThat(last.host().get(mine + true).items("/id")).containsExactly(last.id());
        assertThat(last.host().get(mine + false).items("/id")).containsExactly(first);
        last.host().get(mine + "maybe").expectInvalid("started");

        Response second = again(last.guest(), last.id());

        assertThat(Stream.of("/status", "/rematchOf", "/seats/host/id").map(second::text))
                .containsExactly("waiting", last.id(), last.guest().id());
        assertThat(again(last.guest(), last.id()).body()).isEqualTo(second.body());
        // Without "again", a call answers the first offer.
        assertThat(Stream.of("/id", "/status").map(rematch(last.host(), last.id())::text))
                .containsExactly(second.text("/id"), "active");
        assertThat(again(last.guest(), last.id()).text("/id")).isEqualTo(second.text("/id"));
        last.host().resign(second.text("/id")).expect(200);
        assertThat(rematch(last.host(), last.id()).text("/id")).isEqualTo(first);

        List<String> third = AtOnce.of(
                4,
                i -> again((i < 2 ? last.host() : last.guest()).on(i % 2 == 0 ? one : two), last.id())
                        .text("/id"));
        assertThat(Set.copyOf(third)).hasSize(1).doesNotContain(first, second.text("/id"));
        assertThat(last.host().game(third.get(0)).text("/status")).isEqualTo("active");
    }

    @Test
    void aRetryUnderItsKeyOpensNoFurtherGame() {
        User ada = one.guest("Ada");
        Map<String, Object> room = Duel.room();
        room.put("opponent", "none");
        String last = ada.create(room);
        ada.resign(last).expect(200);
        String next = again(ada, last, "Idempotency-Key", "one").text("/id");
        ada.resign(next).expect(200);

        Response retried = again(ada.on(two), last, "Idempotency-Key", "one");

        assertThat(retried.text("/id")).isEqualTo(next);
        assertThat(retried.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(again(ada, last, "Idempotency-Key", "two").text("/status")).isEqualTo("active");
        ada.post("/api/games/" + last + "/rematch", Map.of("again", "yes")).expectInvalid("again");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBanOrAnErasureCancelsAnOfferToThatPlayerAndRefusesAnother(boolean ban) {
        Duel last = Duel.finished(one);
        String offer = rematch(last.host(), last.id()).text("/id");

        if (ban) {
            one.admin().post("/api/admin/players/" + last.guest().id() + "/ban").expect(200);
        } else {
            last.guest().delete("/api/me").expect(204);
        }

        assertThat(last.host().game(offer).text("/result/reason")).isEqualTo("cancelled");
        last.host()
                .post("/api/games/" + last.id() + "/rematch", Map.of("again", true))
                .expect(409, "opponent_gone");
        assertThat(one.database().count("select count(*) from games where rematch_of = ?", last.id()))
                .isOne();
    }

    private static List<String> offersTo(User player) {
        return player.get("/api/rematches").expect(200).items("/id");
    }

    private static Response again(User player, String gameId, String... headers) {
        return player.post("/api/games/" + gameId + "/rematch", Map.of("again", true), headers)
                .expect(200);
    }

    private static Response rematch(User player, String gameId) {
        return player.post("/api/games/" + gameId + "/rematch").expect(200);
    }
}
