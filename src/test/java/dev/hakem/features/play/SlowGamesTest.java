package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.features.webhooks.RecordingReceiver;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SlowGamesTest {
    private static final String MY_TURN = "/api/games?player=me&myTurn=true";
    private static final Map<String, Object> DAILY = Map.of("gameType", "chess", "options", Map.of("daysPerMove", 3));

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @Test
    void aRoomStaysOpenForAsLongAsItsHostAsks() {
        Response room = ada.post("/api/games", Map.of("gameType", "chess", "expiresInSeconds", 14 * 86_400))
                .expect(201);
        String brief = ada.create(Map.of("gameType", "chess", "expiresInSeconds", 1));

        assertThat(Duration.between(
                        Instant.parse(room.text("/createdAt")),
                        Instant.parse(ada.game(room.text("/id")).text("/deadline"))))
                .hasDays(14);
        assertThat(ada.awaitFinished(brief).text("/result/reason")).isEqualTo("expired");
        for (int seconds : List.of(0, 14 * 86_400 + 1)) {
            ada.post("/api/games", Map.of("expiresInSeconds", seconds)).expectInvalid("expiresInSeconds");
        }
        ada.post("/api/games", Map.of("gameType", "chess", "options", Map.of("daysPerMove", 15)))
                .expectInvalid("options.daysPerMove");
    }

    @Test
    void aRematchWaitsForAsLongAsATurnWould() {
        String id = started();
        assertThat(ada.game(id).text("/slow")).isEqualTo("true");
        assertThat(Duel.active(server).game().text("/slow")).isEqualTo("false");
        assertThat(ada.resign(id).expect(200).text("/slow")).isEqualTo("false");

        Response offer = ada.post("/api/games/" + id + "/rematch").expect(200);

        assertThat(Duration.between(Instant.parse(offer.text("/createdAt")), Instant.parse(offer.text("/deadline"))))
                .hasDays(3);
    }

    @Test
    void aPlayerWhoseTablesAreFullCanStillPlayUntimedSoloGames() {
        Map<String, Object> untimed = Map.of("opponent", "none", "options", Map.of("levelId", "4", "untimed", true));
        IntStream.range(0, 20).forEach(n -> ada.create(DAILY));
        ada.post("/api/games", DAILY).expect(409, "too_many_games");

        ada.create(untimed);

        ada.post("/api/games", Map.of("opponent", "none", "options", Map.of("levelId", "4")))
                .expect(409, "too_many_games");
    }

    @Test
    void myTurnListsTheGamesThatWaitForMe() {
        String moved = started();
        String unmoved = started();
        ada.create(DAILY);
        ada.move(moved, Map.of("from", "e2", "to", "e4")).expect(200);

        assertThat(ada.get(MY_TURN).expect(200).items("/id")).containsExactly(unmoved);
        assertThat(ece.get(MY_TURN).items("/id")).containsExactly(moved);
        ada.resign(moved).expect(200);
        assertThat(ece.get(MY_TURN).items("/id")).isEmpty();
        ada.get("/api/games?myTurn=true").expectInvalid("myTurn");
        ada.get("/api/games?player=me&myTurn=soon").expectInvalid("myTurn");
    }

    @Test
    void aSignedInSocketHearsOfEachTurnWithoutSubscribing() {
        try (Socket adas = ada.socket();
                Socket eces = ece.socket()) {
            String id = started();
            awaitTurn(adas, id, 2);
            ada.move(id, Map.of("from", "e2", "to", "e4")).expect(200);
            awaitTurn(eces, id, 3);

            // The turn comes back before the server has looked again.
            ece.move(id, Map.of("from", "e7", "to", "e5")).expect(200);
            ada.move(id, Map.of("from", "d2", "to", "d4")).expect(200);
            awaitTurn(eces, id, 5);

            // A draw offer is no new turn. The next game's shows that the server has looked since.
            ada.draw(id, "offer").expect(200);
            awaitTurn(adas, started(), 2);
            assertThat(eces.flush().received("turn"))
                    .map(frame -> frame.path("version").intValue())
                    .containsExactly(3, 5);
        }
    }

    @Test
    void webhooksTellOfTheStartAndOnceOfEachTurnThatWaits() {
        Server reporting = Examples.server();
        User white = reporting.guest("Ada");
        User black = reporting.guest("Ece");
        String id = white.create(DAILY);
        black.join(id).expect(200);
        white.move(id, Map.of("from", "e2", "to", "e4")).expect(200);
        Eventually.holds(() -> assertThat(Examples.receiver().about(id))
                .anyMatch(post -> post.id().endsWith("_turn_3")));
        black.resign(id).expect(200);

        Eventually.holds(() -> assertThat(Examples.receiver().about(id))
                .allMatch(RecordingReceiver.Post::verified)
                .doesNotHaveDuplicates()
                .map(post -> post.body().get("type").asString() + " "
                        + post.body().at("/data/version") + " " + post.body().at("/data/toAct"))
                .containsOnlyOnce("game.started 2 [\"host\"]", "game.turn 3 [\"guest\"]", "game.finished 5 []"));
    }

    private String started() {
        String id = ada.create(DAILY);
        ece.join(id).expect(200);
        return id;
    }

    private static void awaitTurn(Socket socket, String gameId, int version) {
        socket.await(frame -> frame.path("type").asString().equals("turn")
                && frame.path("gameId").asString().equals(gameId)
                && frame.path("version").intValue() == version);
    }
}
