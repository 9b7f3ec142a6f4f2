package dev.hakem.features.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import java.io.IOException;
import java.net.InetAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.catalina.core.StandardContext;
import org.junit.jupiter.api.Test;
import org.springframework.boot.tomcat.TomcatWebServer;
import org.springframework.boot.web.server.context.WebServerApplicationContext;
import tools.jackson.databind.JsonNode;

class RetriesTest {
    private final Server server = Server.shared();
    private final Duel duel = Duel.active(server);

    @Test
    void aRetryGetsTheOriginalEventWithTheGameAsItIsNow() {
        Response first =
                duel.host().move(duel.id(), "{\"from\":2,\"to\":3}", "k").expect(200);
        assertThat(first.header("Idempotent-Replayed")).isNull();
        duel.guest().resign(duel.id()).expect(200);

        Response again = duel.host()
                .move(duel.id(), "{ \"to\": 3, \"restart\": null, \"from\": 2 }", "k")
                .expect(200);
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(again.at("/event")).isEqualTo(first.at("/event"));
        assertThat(again.text("/game/status")).isEqualTo("finished");

        try (Socket socket = duel.host().socket()) {
            JsonNode ack = socket.ask(Map.of("type", "move", "gameId", duel.id(), "move", Duel.THERE, "key", "k"));
            assertThat(ack.path("version").asInt()).isEqualTo(3);
            assertThat(ack.path("replayed").asBoolean()).isTrue();
        }
    }

    @Test
    void aKeyInUtf8IsTheSameOverHttpAndTheSocket() throws IOException {
        try (Socket socket = duel.host().socket();
                java.net.Socket raw = new java.net.Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.ask(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART, "key", "Şule Ğ"));
            raw.getOutputStream().write(move("Şule Ğ"));
            assertThat(new String(raw.getInputStream().readAllBytes(), UTF_8)).contains("Idempotent-Replayed: true");
        }
    }

    @Test
    void aRetryMaySpellItsWordsAnotherWay() {
        duel.host()
                .post("/api/games", Map.of("gameType", "chess", "visibility", "private"), "Idempotency-Key", "c")
                .expect(201);

        assertThat(duel.host()
                        .post(
                                "/api/games",
                                Map.of("gameType", " CHESS", "visibility", "Private"),
                                "Idempotency-Key",
                                "c")
                        .expect(201)
                        .header("Idempotent-Replayed"))
                .isEqualTo("true");
    }

    /** The connection is reset while its move waits for the game's lock. */
    @Test
    void aMoveWhoseCallerHasLeftIsStoredAndItsRequestEnds() throws IOException, SQLException {
        TomcatWebServer web = (TomcatWebServer) ((WebServerApplicationContext) server.context()).getWebServer();
        StandardContext requests = (StandardContext) web.getTomcat().getHost().findChildren()[0];
        try (Connection lock = server.database().connect();
                Statement statement = lock.createStatement()) {
            statement.execute("begin; select from positions where game_id = '" + duel.id() + "' for update");
            try (java.net.Socket raw = new java.net.Socket(InetAddress.getLoopbackAddress(), server.port())) {
                raw.setSoLinger(true, 0);
                raw.getOutputStream().write(move("left"));
                Eventually.holds(
                        () -> assertThat(requests.getInProgressAsyncCount()).isOne());
            }
        }

        Eventually.holds(() -> assertThat(requests.getInProgressAsyncCount()).isZero());
        assertThat(duel.host().move(duel.id(), Duel.RESTART, "left").expect(200).number("/event/version"))
                .isEqualTo(3);
    }

    private byte[] move(String key) {
        return String.join(
                        "\r\n",
                        "POST /api/games/" + duel.id() + "/move HTTP/1.0",
                        "Authorization: Bearer " + duel.host().token(),
                        "Idempotency-Key: " + key,
                        "Content-Length: 16",
                        "",
                        Json.write(Duel.RESTART))
                .getBytes(UTF_8);
    }

    @Test
    void aKeyIsForOneRequest() {
        duel.host().move(duel.id(), Duel.THERE, "k").expect(200);
        duel.host().move(duel.id(), Duel.BACK, "k").expect(422, "idempotency_key_reused");
        duel.host()
                .post("/api/games/" + duel.id() + "/draw", Map.of("action", "offer"), "Idempotency-Key", "k")
                .expect(422, "idempotency_key_reused");

        duel.host().post("/api/games", Duel.room(), "Idempotency-Key", "k").expect(201);
        duel.host()
                .post("/api/games", Duel.room("blind", true), "Idempotency-Key", "k")
                .expect(422, "idempotency_key_reused");
    }

    @Test
    void aKeyBelongsToOnePlayerInOneGame() {
        duel.host().move(duel.id(), Duel.THERE, "k").expect(200);
        assertThat(duel.guest().move(duel.id(), Duel.THERE, "k").number("/event/version"))
                .isEqualTo(4);

        String other = duel.host().create(Duel.room());
        duel.guest().join(other);
        assertThat(duel.host().move(other, Duel.RESTART, "k").expect(200).header("Idempotent-Replayed"))
                .isNull();
    }

    @Test
    void aRefusedCommandDoesNotUseUpItsKey() {
        duel.host().move(duel.id(), Duel.BACK, "k").expect(422, "illegal_move");
        assertThat(duel.host().move(duel.id(), Duel.THERE, "k").expect(200).header("Idempotent-Replayed"))
                .isNull();
    }

    @Test
    void aRetriedDrawOfferIsNotOfferedAgain() {
        String path = "/api/games/" + duel.id() + "/draw";
        duel.host()
                .post(path, Map.of("action", "offer"), "Idempotency-Key", "d")
                .expect(200);
        duel.guest().draw(duel.id(), "reject").expect(200);

        Response again = duel.host()
                .post(path, Map.of("action", "offer"), "Idempotency-Key", "d")
                .expect(200);
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(again.text("/drawOffer")).isNull();
    }

    @Test
    void everyOneOfManyKeysIsRemembered() {
        IntStream.range(0, 40)
                .forEach(n ->
                        duel.host().move(duel.id(), Duel.RESTART, "key " + n).expect(200));
        IntStream.range(0, 40)
                .forEach(n -> assertThat(duel.host()
                                .move(duel.id(), Duel.RESTART, "key " + n)
                                .number("/event/version"))
                        .isEqualTo(n + 3));
        duel.host().move(duel.id(), Duel.RESTART, "k".repeat(65)).expectInvalid("Idempotency-Key");
    }
}
