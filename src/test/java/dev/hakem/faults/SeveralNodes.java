package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.live.relay.Channel;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** What two nodes promise on either relay. The far one is a process behind proxies; the near one is in this JVM. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class SeveralNodes {
    private static final Duration PROMISED = Duration.ofSeconds(5);

    Server near;
    ClusterNode far;

    /** With no Redis, the relay is PostgreSQL's. */
    void start(Redis redis) {
        Postgres database = Postgres.newDatabase();
        far = new ClusterNode(database, redis);
        near = redis == null
                ? Server.start(database)
                : Server.start(database, "hakem.relay.redis-url=redis://127.0.0.1:" + redis.port());
        far.awaitReady();
    }

    @AfterAll
    void stopNodes() {
        if (near != null) {
            near.close();
        }
        if (far != null) {
            far.close();
        }
    }

    @Test
    void eventsLobbyChangesAndRevokedTokensReachTheOtherNode() {
        awaitRelay();

        assertAllReachesTheFarNode();
    }

    @Test
    void theRelayTellsOfChat() {
        awaitRelay();
        Duel duel = Duel.active(near);
        AtomicBoolean heard = new AtomicBoolean();
        far.relay.tap(text -> heard.compareAndSet(false, text.contains("chat_" + duel.id() + ":0")));
        try (Socket listener = duel.guest().on(far).socket()) {
            listener.ask(Map.of("type", "subscribe", "gameId", duel.id(), "chat", true));

            Eventually.within(Eventually.PATIENCE)
                    .pollInterval(Duration.ofMillis(100))
                    .until(() -> {
                        duel.host()
                                .post("/api/games/" + duel.id() + "/chat", Map.of("emote", "wow"))
                                .expect(201);
                        return heard.get();
                    });
        }
    }

    @Test
    void aRevokedKeyAndItsTokensStopOnTheOtherNode() {
        User key = near.key().on(far);
        User ada = key.issue("customer-7", "Ada");
        User sameByAnotherKey = near.key().on(far).issue("customer-7", "Ada");
        ada.get("/api/me").expect(200);
        try (Socket keys = key.socket();
                Socket adas = ada.socket();
                Socket spared = sameByAnotherKey.socket()) {
            near.admin().delete("/api/admin/keys/" + key.id()).expect(204);

            ada.on(near).get("/api/me").expect(401);
            Eventually.within(PROMISED).untilAsserted(() -> {
                key.get("/api/admin/players").expect(401, "unauthenticated");
                ada.get("/api/me").expect(401, "unauthenticated");
                assertThat(List.of(keys, adas)).noneMatch(Socket::isOpen);
            });
            assertThat(adas.awaitClose()).isEqualTo(4001);
            assertThat(spared.flush().isOpen()).isTrue();
        }
    }

    @Test
    void playersMayChangeNodesWithEveryRequest() {
        Duel duel = Duel.active(near);
        List<Node> nodes = List.of(near, far);
        for (int i = 0; i < 10; i++) {
            User here = duel.host().on(nodes.get(i % 2));
            User there = duel.host().on(nodes.get(1 - i % 2));
            Object move = i % 2 == 0 ? Duel.THERE : Duel.BACK;
            JsonNode event = here.move(duel.id(), move, "move " + i).expect(200).at("/event");

            assertThat(there.game(duel.id()).number("/version"))
                    .isEqualTo(event.get("version").intValue());
            assertThat(there.move(duel.id(), move, "move " + i).expect(200).at("/event"))
                    .isEqualTo(event);
        }
    }

    @Test
    void aMoveThatCameOverTheRelayIsShownAsStoredAndItsKeyIsKnown() {
        awaitRelay();
        Duel duel = Duel.active(near);
        User guest = duel.guest().on(far);
        try (Socket watcher = guest.socket()) {
            watcher.subscribe(duel.id());
            guest.move(duel.id(), Duel.THERE).expect(200);
            Response moved = duel.host().move(duel.id(), Duel.THERE, "a key").expect(200);

            assertThat(watcher.awaitVersion(4).get("event")).isEqualTo(moved.at("/event"));
            assertThat(duel.host()
                            .on(far)
                            .move(duel.id(), Duel.THERE, "a key")
                            .expect(200)
                            .json())
                    .isEqualTo(moved.json());
            assertThat(guest.move(duel.id(), Duel.BACK).expect(200).text("/game/state"))
                    .isEqualTo(duel.game().text("/state"));
        }
    }

    @Test
    void aMoveThatReachedOneNodeInTimeIsNotTimedOutByTheOther() {
        Duel warmUp = Duel.active(near);
        warmUp.host().on(far).move(warmUp.id(), Duel.THERE).expect(200);
        Duel duel = Duel.active(near, "timeLimitSeconds", 2);
        User host = duel.host().on(far);
        Instant deadline = Instant.parse(host.game(duel.id()).text("/deadline"));
        CompletableFuture<Response> move;

        try (Proxy.Repair stall = far.database.stall("writer"::equals)) {
            move = CompletableFuture.supplyAsync(() -> host.move(duel.id(), Duel.WIN));
            Eventually.holds(() -> assertThat(Instant.now()).isAfter(deadline.plusMillis(700)));
        }

        assertThat(move.join().expect(200).text("/game/result/reason")).isEqualTo("solved");
    }

    @Test
    void withTheRelayDownAllStillArrivesWithinFiveSeconds() {
        try (Proxy.Repair down = far.relay.cut(far.relayLinks)) {
            assertAllReachesTheFarNode();
            assertThat(Probes.readiness(far)).isEqualTo(200);
        }
        awaitRelay();
    }

    @Test
    void withTheRelaySilentlyDeadAllStillArrivesWithinFiveSecondsAndTheLinkIsReplaced() {
        awaitRelay();
        far.relay.forget(far.relayLinks);

        assertAllReachesTheFarNode();
        awaitRelay();
    }

    @Test
    void bothFollowTheChannelThatAFailoverChanges() {
        awaitRelay();
        String before = near.bean(Channel.class).name();

        // A promoted standby's unlogged tables are empty.
        near.database().execute("delete from relay_secret");

        Eventually.holds(() -> assertThat(near.bean(Channel.class).name()).isNotEqualTo(before));
        awaitRelay();
    }

    /** Returns once a hint of a move on the near node has gone to the far one. */
    void awaitRelay() {
        Duel duel = Duel.active(near);
        Pattern hint = Pattern.compile(duel.id() + ":\\d+(?![\\d!])");
        AtomicBoolean heard = new AtomicBoolean();
        far.relay.tap(text -> heard.compareAndSet(false, hint.matcher(text).find()));
        try (Socket watcher = far.nobody().socket()) {
            watcher.subscribe(duel.id());
            Eventually.within(Eventually.PATIENCE)
                    .pollInterval(Duration.ofMillis(100))
                    .until(() -> {
                        duel.host().move(duel.id(), Duel.RESTART).expect(200);
                        return heard.get();
                    });
        }
    }

    private void assertAllReachesTheFarNode() {
        Duel duel = Duel.active(near);
        User leaver = near.guest("Can");
        try (Socket watcher = duel.guest().on(far).socket();
                Socket leaving = leaver.on(far).socket()) {
            watcher.ask(Map.of("type", "subscribe", "gameId", duel.id(), "chat", true));
            watcher.ask(Map.of("type", "subscribe_lobby"));
            leaver.on(far).get("/api/me").expect(200);

            // A cold server on a busy machine can run past the limit on a transaction.
            Eventually.holds(() -> leaver.post("/api/auth/logout").expect(204));
            duel.host().move(duel.id(), Duel.THERE).expect(200);
            int version = duel.host().move(duel.id(), Duel.BACK).expect(200).number("/event/version");
            String room = duel.host().create(Duel.room());
            duel.host()
                    .post("/api/games/" + duel.id() + "/chat", Map.of("emote", "wow"))
                    .expect(201);

            Eventually.within(PROMISED).untilAsserted(() -> {
                assertThat(watcher.received("chat")).hasSize(1);
                assertThat(watcher.versions()).contains(version);
                assertThat(watcher.received("lobby"))
                        .anyMatch(frame -> frame.at("/game/id").asString().equals(room));
                assertThat(leaving.isOpen()).isFalse();
                leaver.on(far).get("/api/me").expect(401, "unauthenticated");
            });
            Probes.assertCaughtUp(watcher, version);
            assertThat(leaving.awaitClose()).isEqualTo(4001);
        }
    }
}
