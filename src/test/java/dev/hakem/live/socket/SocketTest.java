package dev.hakem.live.socket;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class SocketTest {
    private final Server server = Server.shared();

    @Test
    void messagesTakeEffectInTheOrderSentAndEachGetsOneReply() {
        Duel duel = Duel.active(server);
        try (Socket socket = Socket.open(server)) {
            socket.send(Map.of("type", "auth", "token", duel.host().token(), "id", 0));
            socket.send(Map.of("type", "subscribe", "gameId", duel.id(), "id", 1));
            for (int n = 2; n < 600; n++) {
                socket.send(Map.of(
                        "type", "move", "gameId", duel.id(), "move", n % 2 == 0 ? Duel.THERE : Duel.BACK, "id", n));
            }
            socket.await(frame -> frame.path("id").asInt(0) == 599);
            socket.awaitVersion(600);

            assertThat(socket.received("error")).isEmpty();
            assertThat(socket.received().stream()
                            .filter(frame -> frame.has("id"))
                            .map(frame -> frame.get("id").asInt()))
                    .isEqualTo(range(0, 599));
            assertThat(socket.received("ack").stream()
                            .skip(1)
                            .map(frame -> frame.get("version").asInt()))
                    .isEqualTo(range(3, 600));
            assertThat(socket.versions()).isEqualTo(range(3, 600));
        }
    }

    @Test
    void aMoveOverHttpIsAnsweredWithItsMoversOwnViewWhoeverIsSubscribed() {
        Duel duel = Duel.active(server, "blind", true);
        try (Socket host = duel.host().socket()) {
            host.subscribe(duel.id());
            for (User mover : List.of(duel.host(), duel.guest())) {
                Response reply = mover.move(duel.id(), Duel.THERE).expect(200);
                JsonNode pushed = host.awaitVersion(reply.number("/event/version"));

                assertThat(reply.json().propertyNames()).containsExactly("event", "game");
                assertThat(reply.at("/game")).isEqualTo(mover.game(duel.id()).json());
                assertThat(reply.number("/event/move/to")).isEqualTo(3);
                assertThat(pushed.get("game").equals(reply.at("/game"))).isEqualTo(mover.equals(duel.host()));
            }
        }
    }

    @Test
    void whoeverSubscribesAmidMovesSeesEachVersionOnce() {
        Duel duel = Duel.active(server);
        List<Socket> spectators =
                IntStream.range(0, 12).mapToObj(n -> Socket.open(server)).toList();
        try (Socket host = duel.host().socket();
                Socket guest = duel.guest().socket()) {
            for (int n = 0; n < 240; n++) {
                (n % 2 == 0 ? host : guest).send(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART));
                if (n % 20 == 0) {
                    spectators.get(n / 20).send(Map.of("type", "subscribe", "gameId", duel.id(), "since", 0));
                    host.flush();
                }
            }
            host.flush();
            guest.flush();
            duel.host().resign(duel.id()).expect(200);
        }
        for (Socket spectator : spectators) {
            spectator.await(frame -> frame.at("/game/status").asString().equals("finished"));
            JsonNode snapshot = spectator.received().get(0);
            List<Integer> seen = new ArrayList<>(snapshot.get("missed")
                    .valueStream()
                    .map(event -> event.get("version").asInt())
                    .toList());
            assertThat(seen).last().isEqualTo(snapshot.at("/game/version").asInt());
            seen.addAll(spectator.versions());
            assertThat(seen).isEqualTo(range(1, 244));
            spectator.close();
        }
    }

    @Test
    void missedEventsAreCappedByCountAndSize() {
        Duel duel = Duel.active(server);
        User host = duel.host();
        String scores = host.create(Map.of("gameType", "score-duel"));
        duel.guest().join(scores);
        try (Socket socket = host.socket()) {
            IntStream.range(0, 1000)
                    .forEach(n -> socket.send(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART)));
            IntStream.range(0, 20)
                    .forEach(n -> socket.move(scores, Map.of("gameState", Map.of("pad", "x".repeat(15_000)))));

            assertThat(socket.subscribe(duel.id()).get("missed").toString()).isEqualTo("[]");
            assertThat(missed(socket, duel.id(), 2).size()).isEqualTo(1000);
            assertThat(missed(socket, duel.id(), 1).isNull()).isTrue();
            assertThat(missed(socket, duel.id(), 5000).toString()).isEqualTo("[]");
            assertThat(missed(socket, scores, 2).isNull()).isTrue();
            assertThat(missed(socket, scores, 12).size()).isEqualTo(10);
        }
    }

    @Test
    void subscribingAgainReplacesAndUnsubscribingEnds() {
        Duel duel = Duel.active(server);
        try (Socket socket = Socket.open(server)) {
            socket.subscribe(duel.id());
            socket.subscribe(duel.id());
            duel.host().move(duel.id(), Duel.THERE);
            socket.awaitVersion(3);
            assertThat(socket.ask(Map.of("type", "unsubscribe", "gameId", duel.id()))
                            .path("type")
                            .asString())
                    .isEqualTo("ack");
            duel.host().move(duel.id(), Duel.BACK);
            assertThat(socket.flush().versions()).containsExactly(3);
        }
    }

    @Test
    void theLobbyHearsOfPublicGamesAndTheirStatuses() {
        User host = server.guest("Ada");
        String lobby = "kafe-" + host.id();
        try (Socket one = Socket.open(server);
                Socket all = Socket.open(server)) {
            one.ask(Map.of("type", "subscribe_lobby", "lobby", lobby));
            all.ask(Map.of("type", "subscribe_lobby"));
            String elsewhere = host.create(Map.of("gameType", "chess"));
            String secret = host.create(Map.of("gameType", "chess", "lobby", lobby, "visibility", "private"));
            String id = host.create(Map.of("options", Map.of("level", Duel.LEVEL), "lobby", lobby));
            server.guest("Ece").join(id);
            host.move(id, Duel.THERE);
            host.resign(id);
            one.await(frame -> frame.at("/game/status").asString("").equals("finished"));

            assertThat(one.received("lobby"))
                    .allMatch(frame -> frame.at("/game/state").isNull()
                            && frame.at("/game/id").asString().equals(id));
            assertThat(one.received("lobby").stream()
                            .map(frame -> frame.at("/game/status").asString()))
                    .containsExactly("waiting", "active", "finishing", "finished");
            assertThat(all.flush().received("lobby").stream()
                            .map(frame -> frame.at("/game/id").asString()))
                    .contains(id, elsewhere)
                    .doesNotContain(secret);

            one.ask(Map.of("type", "unsubscribe_lobby"));
            host.create(Map.of("gameType", "chess", "lobby", lobby));
            assertThat(one.flush().received("lobby")).hasSize(4);
        }
    }

    @Test
    void aPrivateGameNeedsItsInvite() {
        Response game = server.guest("Ada").post("/api/games", Map.of("gameType", "chess", "visibility", "private"));
        try (Socket socket = Socket.open(server)) {
            assertRefused(socket.ask(Map.of("type", "subscribe", "gameId", game.text("/id"))), 404, "not_found");
            JsonNode snapshot =
                    socket.ask(Map.of("type", "subscribe", "gameId", game.text("/id"), "invite", game.text("/invite")));
            assertThat(snapshot.at("/game/invite").isNull()).isTrue();
        }
    }

    @Test
    void refusalsAreAsOverHttpAndLeaveTheSocketOpen() {
        Duel duel = Duel.active(server);
        try (Socket socket = Socket.open(server, "Accept-Language", "tr")) {
            assertRefused(socket.move(duel.id(), Duel.WIN), 401, "unauthenticated");
            assertRefused(socket.ask(Map.of("type", "auth", "token", "nonsense")), 401, "unauthenticated");
            socket.ask(Map.of("type", "auth", "token", duel.host().token()));
            assertRefused(
                    socket.ask(Map.of("type", "auth", "token", duel.guest().token())), 403, "forbidden");
            String renewed = duel.host().post("/api/auth/refresh").text("/token");
            assertThat(socket.ask(Map.of("type", "auth", "token", renewed))
                            .path("type")
                            .asString())
                    .isEqualTo("ack");

            JsonNode illegal = socket.move(duel.id(), Duel.BACK);
            assertRefused(illegal, 422, "illegal_move");
            assertThat(illegal.path("reason").asString()).isEqualTo("empty_tube");
            assertThat(socket.move("missing", Duel.WIN).path("error").asString())
                    .isEqualTo("Böyle bir oyun yok");
            assertRefused(socket.ask(Map.of("type", "subscribe", "gameId", "a\u0000b")), 404, "not_found");
            assertThat(socket.ask(Map.of("type", "dance")).path("field").asString())
                    .isEqualTo("type");
            assertThat(socket.ask(Map.of("type", "subscribe")).path("field").asString())
                    .isEqualTo("gameId");
            assertThat(socket.ask(Map.of("type", "ping", "extra", 1))
                            .path("field")
                            .asString())
                    .isEqualTo("extra");
            assertThat(socket.ask(Map.of("type", "move", "gameId", duel.id(), "move", Duel.WIN, "key", "\u0000"))
                            .path("field")
                            .asString())
                    .isEqualTo("key");
            socket.send("{\"type\":\"ping\",\"type\":\"ping\",\"id\":\"twice\"}");
            assertRefused(socket.await(frame -> frame.path("id").asString("").equals("twice")), 400, "invalid_request");

            int before = socket.received("error").size();
            Stream.of("", "not json", "[]", "{\"id\":{}}", "[".repeat(5000)).forEach(socket::send);
            socket.raw().sendBinary(ByteBuffer.wrap(new byte[5000]), true).join();
            assertThat(socket.flush().received("error")).hasSize(before + 6);
            assertThat(Instant.parse(socket.received("pong").get(0).path("at").asString()))
                    .isAfter(Instant.parse(duel.game().text("/createdAt")).minusSeconds(60));
        }
        assertThat(duel.kinds()).containsExactly("created", "started");
    }

    @Test
    void aMessageMayComeInPartsUpToTheLimit() {
        String ping = "{\"type\":\"ping\",\"id\":\"🎈\"}";
        int padding = 65_536 - ping.getBytes(UTF_8).length;
        try (Socket socket = Socket.open(server)) {
            socket.raw().sendText(" ".repeat(padding), false).join();
            socket.raw().sendPing(ByteBuffer.allocate(3)).join();
            socket.raw().sendText(ping, true).join();
            assertThat(socket.await(frame -> frame.has("at")).path("id").asString())
                    .isEqualTo("🎈");

            socket.send(" ".repeat(padding + 1) + ping);
            assertThat(socket.awaitClose()).isEqualTo(1009);
        }
    }

    @Test
    void aBinaryMessageIsReadAsUtf8WhereverItIsCut() {
        String id = "🎈ş".repeat(8);
        byte[] ping = (" ".repeat(2000) + "{\"type\":\"ping\",\"id\":\"" + id + "\"}").getBytes(UTF_8);
        try (Socket socket = Socket.open(server)) {
            int cut = ping.length - 3;
            socket.raw().sendBinary(ByteBuffer.wrap(ping, 0, cut), false).join();
            socket.raw().sendBinary(ByteBuffer.wrap(ping, cut, 3), true).join();
            ping[cut] = 'x';
            socket.raw().sendBinary(ByteBuffer.wrap(ping), true).join();

            assertThat(socket.flush().received("pong").get(0).path("id").asString())
                    .isEqualTo(id);
            assertThat(socket.received("error")).as("the one that is not UTF-8").hasSize(1);
        }
    }

    @Test
    void aBinaryMessageHasTheSameLimit() {
        try (Socket socket = Socket.open(server)) {
            socket.raw().sendBinary(ByteBuffer.allocate(65_537), true).join();
            assertThat(socket.awaitClose()).isEqualTo(1009);
        }
    }

    private static JsonNode missed(Socket socket, String gameId, int since) {
        return socket.ask(Map.of("type", "subscribe", "gameId", gameId, "since", since))
                .get("missed");
    }

    private static List<Integer> range(int first, int last) {
        return IntStream.rangeClosed(first, last).boxed().toList();
    }

    private static void assertRefused(JsonNode reply, int httpStatus, String code) {
        assertThat(reply.path("type").asString() + " " + reply.path("httpStatus") + " "
                        + reply.path("code").asString())
                .isEqualTo("error " + httpStatus + " " + code);
    }
}
