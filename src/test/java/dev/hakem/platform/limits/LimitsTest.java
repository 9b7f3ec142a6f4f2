package dev.hakem.platform.limits;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.DeafSocket;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.http.WebSocketHandshakeException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Each limit holds, and its refusal names it. Every test comes from an address of its own, through a trusted proxy. */
class LimitsTest {
    private static final String FORWARDED = "X-Forwarded-For";
    private static final String ALLOWED_ORIGIN = "https://cafe.example";
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start(
                "server.forward-headers-strategy=native",
                "hakem.cors.origins=" + ALLOWED_ORIGIN,
                "hakem.rate-limits.enabled=true",
                "hakem.rate-limits.commands-per-second=1",
                "hakem.rate-limits.commands-burst=10",
                "hakem.rate-limits.accounts-per-minute=1",
                "hakem.rate-limits.accounts-burst=30",
                "hakem.rate-limits.failed-logins-per-minute=2",
                "hakem.rate-limits.sockets-per-address=3",
                "hakem.rate-limits.reports-per-hour=1",
                "hakem.rate-limits.renames-per-hour=2",
                "hakem.limits.moves-per-seat=3",
                "hakem.limits.subscriptions=2",
                "hakem.limits.room-ttl=4s",
                "hakem.socket.ping-interval=500ms",
                "hakem.socket.silence-limit=4s");
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void commandsPerPlayer() {
        Duel duel = Duel.active(server);
        Response refused = firstRefusal(() -> duel.host().join(duel.id()), "commands-per-second");
        assertThat(refused.header("Retry-After")).isEqualTo("1");
        duel.guest().join(duel.id()).expect(200);
        try (Socket socket = Socket.open(server, FORWARDED, "192.0.2.1")) {
            socket.ask(Map.of("type", "auth", "token", duel.host().token()));
            assertThat(Stream.generate(() -> socket.move(duel.id(), Duel.BACK)
                                    .path("httpStatus")
                                    .asInt())
                            .limit(30))
                    .contains(429);
        }
    }

    @Test
    void reportsAndRenamesPerPlayerAndReportsPerAddress() {
        Supplier<User> newcomer = () -> {
            Response made = server.nobody().post("/api/auth/guest", "", FORWARDED, "192.0.2.20");
            return new User(server, made.text("/token"), made.text("/player/id"));
        };
        Map<String, String> report = Map.of("playerId", newcomer.get().id(), "reason", "name");
        User player = newcomer.get();
        firstRefusal(() -> player.post("/api/reports", report, FORWARDED, "192.0.2.21"), "reports-per-hour");
        firstRefusal(() -> player.post("/api/me/rename", Map.of("name", Ids.id())), "renames-per-hour");
        firstRefusal(() -> newcomer.get().post("/api/reports", report, FORWARDED, "192.0.2.21"), "reports-per-hour");
    }

    @Test
    void accountsPerAddress() {
        firstRefusal(() -> server.nobody().post("/api/auth/guest", "", FORWARDED, "192.0.2.2"), "accounts-per-minute");
        server.nobody().post("/api/auth/guest", "", FORWARDED, "192.0.2.3").expect(201);
    }

    @Test
    void failedLoginsPerNameAndAddress() {
        Map<String, String> right = Map.of("name", "admin", "password", Node.ADMIN_PASSWORD);
        AtOnce.of(
                5,
                n -> server.nobody()
                        .post("/api/auth/login", right, FORWARDED, "192.0.2.4")
                        .expect(200));
        firstRefusal(
                () -> server.nobody()
                        .post("/api/auth/login", Map.of("name", "Admin", "password", "short"), FORWARDED, "192.0.2.4"),
                "failed-logins-per-minute");
        server.nobody().post("/api/auth/login", right, FORWARDED, "192.0.2.4").expect(429, "rate_limited");
        server.nobody().post("/api/auth/login", right, FORWARDED, "192.0.2.5").expect(200);
    }

    @Test
    void aForwardedAddressIsNotBelievedUnlessConfigured() {
        try (Server direct = Server.start(
                server.database(),
                "hakem.rate-limits.enabled=true",
                "hakem.rate-limits.accounts-per-minute=1",
                "hakem.rate-limits.accounts-burst=2")) {
            AtomicInteger address = new AtomicInteger();
            firstRefusal(
                    () -> direct.nobody()
                            .post("/api/auth/guest", "", FORWARDED, "192.0.2." + address.incrementAndGet()),
                    "accounts-per-minute");
        }
    }

    @Test
    void socketsPerAddress() {
        List<Socket> open = IntStream.range(0, 3)
                .mapToObj(n -> Socket.open(server, FORWARDED, "192.0.2.6").flush())
                .toList();
        assertThat(handshakeStatus(FORWARDED, "192.0.2.6")).isEqualTo(429);
        assertThat(handshakeStatus(FORWARDED, "192.0.2.7")).isEqualTo(101);
        open.forEach(Socket::close);
        Eventually.holds(
                () -> assertThat(handshakeStatus(FORWARDED, "192.0.2.6")).isEqualTo(101));
    }

    @Test
    void movesPerSeat() {
        Duel duel = Duel.active(server);
        IntStream.range(0, 3)
                .forEach(n -> duel.host().move(duel.id(), Duel.RESTART).expect(200));
        assertThat(duel.host()
                        .move(duel.id(), Duel.WIN)
                        .expect(409, "move_limit")
                        .text("/error"))
                .contains("hakem.limits.moves-per-seat");
        duel.guest().move(duel.id(), Duel.WIN).expect(200);
    }

    @Test
    void anAbsenceCountsFromWhenItsSocketFellSilent() throws IOException {
        Duel quiet = Duel.active(server);
        Duel asking = Duel.active(server);
        try (DeafSocket first = silentAt(quiet);
                DeafSocket second = silentAt(asking)) {
            Instant subscribed = Instant.now();
            Eventually.holds(() -> assertThat(Instant.now()).isAfter(subscribed.plusSeconds(3)));
            Instant asked = Instant.now();
            asking.guest().game(asking.id()).expect(200);
            first.readUntilClosed();
            second.readUntilClosed();

            assertThat(absentAt(quiet)).isBefore(asked.plusSeconds(60));
            assertThat(absentAt(asking)).as("a request shows life too").isAfter(asked.plusMillis(59_900));
        }
    }

    private DeafSocket silentAt(Duel duel) throws IOException {
        DeafSocket socket = new DeafSocket(server);
        socket.write(
                DeafSocket.frame(Map.of("type", "auth", "token", duel.guest().token())));
        socket.write(DeafSocket.frame(Map.of("type", "subscribe", "gameId", duel.id())));
        socket.readUntil("snapshot", new StringBuilder());
        return socket;
    }

    private Instant absentAt(Duel duel) {
        return Instant.parse(Eventually.within(Eventually.PATIENCE)
                .until(
                        () -> duel.host()
                                .get("/api/games/" + duel.id() + "/presence")
                                .text("/absentAt/guest"),
                        Objects::nonNull));
    }

    @Test
    void liveScoresLeaveRoomForTheFinalOne() {
        User ada = server.guest("Ada");
        String id = ada.create(Map.of("gameType", "score-duel"));
        server.guest("Ece").join(id).expect(200);
        Map<String, Object> live = Map.of("liveSubmission", Map.of("score", 1));
        IntStream.range(0, 3).forEach(n -> ada.move(id, live).expect(200));

        ada.move(id, live).expect(409, "move_limit");
        ada.move(id, Map.of("scoreSubmission", Map.of("score", 2))).expect(200);
    }

    @Test
    void subscriptionsPerSocket() {
        List<String> games =
                IntStream.range(0, 3).mapToObj(n -> Duel.active(server).id()).toList();
        try (Socket socket = Socket.open(server, FORWARDED, "192.0.2.8")) {
            Stream.of(0, 1, 1).forEach(n -> socket.subscribe(games.get(n)));
            JsonNode refused = socket.ask(Map.of("type", "subscribe", "gameId", games.get(2)));
            assertThat(refused.path("httpStatus").asInt()).isEqualTo(413);
            assertThat(refused.path("error").asString()).contains("hakem.limits.subscriptions");
            socket.ask(Map.of("type", "unsubscribe", "gameId", games.get(0)));
            socket.subscribe(games.get(2));
        }
    }

    @Test
    void aRoomExpiresAndASilentSocketIsReapedWhileAnIdleOneIsKept() throws IOException {
        Duel room = Duel.waiting(server);
        try (Socket idle = Socket.open(server, FORWARDED, "192.0.2.9");
                DeafSocket vanished = new DeafSocket(server)) {
            vanished.readUntilClosed();
            assertThat(idle.pings()).isPositive();
            assertThat(idle.flush().isOpen()).isTrue();
        }
        assertThat(room.host().awaitFinished(room.id()).text("/result"))
                .isEqualTo("{\"outcome\":\"void\",\"winner\":null,\"reason\":\"expired\"}");
        assertThat(room.kinds()).containsExactly("created", "finished");
    }

    @Test
    void onlyAllowedOriginsMayCallOrConnect() {
        User nobody = server.nobody();
        Response preflight = nobody.send(
                        "OPTIONS",
                        "/api/admin/games",
                        "",
                        "Origin",
                        ALLOWED_ORIGIN,
                        "Access-Control-Request-Method",
                        "POST",
                        "Access-Control-Request-Headers",
                        "authorization,idempotency-key")
                .expect(200);
        assertThat(preflight.header("Access-Control-Allow-Headers")).contains("idempotency-key");
        Response error = nobody.get("/api/me", "Origin", ALLOWED_ORIGIN).expect(401);
        assertThat(error.header("Access-Control-Allow-Origin")).isEqualTo(ALLOWED_ORIGIN);
        assertThat(error.header("Access-Control-Expose-Headers")).contains("Retry-After", "Idempotent-Replayed");
        nobody.get("/api/games", "Origin", server.url()).expect(200);
        assertThat(nobody.get("/api/games", "Origin", "https://other.example")
                        .expect(403, "forbidden")
                        .text("/error"))
                .contains("hakem.cors.origins");
        nobody.get("/api/games", "Origin", "http://[bad").expect(403, "forbidden");

        assertThat(handshakeStatus("Origin", ALLOWED_ORIGIN, FORWARDED, "192.0.2.10"))
                .isEqualTo(101);
        assertThat(handshakeStatus("Origin", server.url(), FORWARDED, "192.0.2.10"))
                .isEqualTo(101);
        assertThat(handshakeStatus("Origin", "https://other.example")).isEqualTo(403);
    }

    private static Response firstRefusal(Supplier<Response> call, String setting) {
        Response refused = Stream.generate(call)
                .limit(100)
                .filter(reply -> reply.status() == 429)
                .findFirst()
                .orElseThrow();
        assertThat(refused.expect(429, "rate_limited").text("/error")).contains("hakem.rate-limits." + setting);
        assertThat(refused.header("Retry-After")).matches("[0-9]+");
        return refused;
    }

    private static int handshakeStatus(String... headers) {
        try {
            Socket.open(server, headers).close();
            return 101;
        } catch (CompletionException e) {
            return ((WebSocketHandshakeException) e.getCause()).getResponse().statusCode();
        }
    }
}
