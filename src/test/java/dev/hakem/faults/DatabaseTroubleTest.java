package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.database.EmbeddedPostgres;
import dev.hakem.testing.DataFolderTemplate;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** One server process, whose PostgreSQL fails in every way. Each test has a game, and a subscriber who must miss nothing. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals")
class DatabaseTroubleTest {
    /** The server gives up after four seconds, and a busy machine may add to that. */
    private static final Duration SECONDS = Duration.ofSeconds(10);

    private static DataFolder folder;
    private static EmbeddedPostgres embedded;
    private static Postgres database;
    private static ClusterNode node;
    private static User admin;

    private Duel duel;
    private Socket socket;

    @BeforeAll
    static void start() {
        folder = DataFolder.create();
        embedded = DataFolderTemplate.startIn(folder.path());
        database = folder.database();
        node = new ClusterNode(database, null);
        admin = node.awaitReady().admin();
    }

    @AfterAll
    static void stop() {
        node.close();
        embedded.close();
        folder.close();
    }

    @BeforeEach
    void sitDown() {
        Eventually.holds(() -> duel = Duel.active(node));
        socket = duel.guest().socket();
        Eventually.holds(() -> socket.subscribe(duel.id()));
    }

    @AfterEach
    void nothingWentWrongInside() {
        socket.close();
        assertThat(node.output()).doesNotContain("Internal error");
    }

    @Test
    void downAndRestarted() {
        embedded.stop();
        folder.shutDown();
        Eventually.holds(() -> assertThat(folder.postmaster()).isEmpty());
        try {
            assertUnavailable();
            duel.host().game(duel.id()).expect(503, "unavailable");
            node.nobody().post("/api/auth/guest").expect(503, "unavailable");
        } finally {
            embedded.start();
        }
        assertRecovery();
    }

    @Test
    void hangingUnderAFloodOfMoves() throws IOException {
        int flood = 20_000;
        Socket flooder = duel.guest().socket();
        long heap = Probes.liveHeap(node.pid());
        double threads = Probes.metric(admin, "jvm_threads_live_threads");
        try (Proxy.Repair stall = node.database.stall(Proxy.ALL)) {
            CompletableFuture<?> flooding = CompletableFuture.runAsync(() -> {
                        for (int i = 0; i < flood; i++) {
                            flooder.send(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART));
                        }
                    })
                    .exceptionally(closedMeanwhile -> null);
            assertUnavailable();
            assertThat(socket.awaitClose()).isEqualTo(1001);
            assertThat(Probes.handshake(node)).isEqualTo(503);
            flooding.join();
            assertThat(flooder.received("ack")).as("only that of its sign-in").hasSize(1);
            Eventually.holds(
                    () -> assertThat(Probes.metric(admin, "hakem_queue_depth")).isZero());
            assertThat(Probes.metric(admin, "jvm_threads_live_threads")).isLessThan(threads + 20);
            assertThat(Probes.liveHeap(node.pid())).isLessThan(heap + (4 << 20));
        }
        flooder.close();
        assertRecovery();
        assertThat(duel.kinds()).containsSubsequence("started", "time_credited", "move");
    }

    /** Tomcat keeps buffers for each request that waits, and so many of them would fill the heap. */
    @Test
    void slowUnderACrowdOfCommandsOverHttp() throws IOException {
        List<byte[]> requests = List.of(emptyPost("move"), emptyPost("start"));
        List<java.net.Socket> crowd = new ArrayList<>();
        try {
            for (int i = 0; i < 3000; i++) {
                crowd.add(new java.net.Socket(InetAddress.getLoopbackAddress(), node.ownPort()));
            }
            try (Proxy.Repair stall = node.database.stall("writer"::equals)) {
                for (int i = 0; i < crowd.size(); i++) {
                    crowd.get(i).setSoTimeout((int) Eventually.PATIENCE.toMillis());
                    crowd.get(i).getOutputStream().write(requests.get(i % requests.size()));
                }
                assertThat(Probes.statusOf(crowd.get(crowd.size() - 1))).isEqualTo("HTTP/1.1 429");
                // Those who wait give up, and their places must come free even so.
                for (java.net.Socket each : crowd.subList(0, crowd.size() / 2)) {
                    each.setSoLinger(true, 0);
                    each.close();
                }
            }
            for (java.net.Socket each : crowd.subList(crowd.size() / 2, crowd.size() - 1)) {
                assertThat(Probes.statusOf(each))
                        .isIn("HTTP/1.1 200", "HTTP/1.1 400", "HTTP/1.1 409", "HTTP/1.1 429", "HTTP/1.1 503");
            }
        } finally {
            for (java.net.Socket each : crowd) {
                each.close();
            }
        }
        assertThat(node.output()).doesNotContain("OutOfMemoryError");
        assertRecovery();
        Eventually.holds(
                () -> assertThat(Probes.metric(admin, "hakem_waiting_requests")).isZero());
    }

    @Test
    void connectionsThatDiedSilentlyAreReplaced() {
        node.database.forget(Proxy.ALL);

        assertRecovery();
    }

    @Test
    void aSocketsLaterMovesAreNotStoredBehindOneThatWasRefused() {
        database.execute("""
                create function refuse_first() returns trigger language plpgsql as
                $$ begin raise 'no room' using errcode = 'disk_full'; end $$;
                create trigger refuse_first before insert on events for each row when (new.key = 'move 0') execute function refuse_first()""");
        int moves = 20;
        try {
            for (int i = 0; i < moves; i++) {
                socket.send(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART, "key", "move " + i));
            }
            assertThat(socket.flush().received("error")).hasSize(moves);
        } finally {
            database.execute("drop function refuse_first cascade");
        }
        assertThat(duel.kinds()).doesNotContain("move");

        Eventually.holds(() -> assertThat(
                        socket.ask(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART, "key", "another"))
                                .path("type")
                                .asString())
                .isEqualTo("ack"));
    }

    @Test
    void whatIsSentBehindASignInThatFailedIsNotTakenForAStrangers() throws SQLException {
        Map<String, Object> room = Duel.room();
        room.put("visibility", "private");
        User host = admin.issue("unlucky", "Unlucky");
        Response created = host.post("/api/games", room);
        String id = created.text("/id");
        duel.guest()
                .post("/api/games/" + id + "/join", Map.of("invite", created.text("/invite")))
                .expect(200);
        Map<String, ?> subscribe = Map.of("type", "subscribe", "gameId", id);
        Map<String, ?> move = Map.of("type", "move", "gameId", id, "move", Duel.THERE, "key", "there");
        // The node has not seen this token, so it must ask the database.
        Map<String, ?> auth = Map.of(
                "type", "auth", "token", admin.issue("unlucky", "Unlucky").token());

        try (Socket unlucky = Socket.open(node)) {
            try (Connection locker = database.connect();
                    Statement statement = locker.createStatement()) {
                locker.setAutoCommit(false);
                statement.execute("lock table tokens");
                for (Map<String, ?> message : List.of(auth, subscribe, move)) {
                    assertThat(unlucky.ask(message).path("httpStatus").asInt())
                            .as("%s", message.get("type"))
                            .isEqualTo(503);
                }
            }
            assertThat(unlucky.ask(subscribe).get("type").asString()).isEqualTo("snapshot");
            assertThat(unlucky.ask(move).get("type").asString()).isEqualTo("ack");
        }
    }

    @Test
    void readOnly() {
        database.execute("alter system set default_transaction_read_only = on");
        database.execute("select pg_reload_conf()");
        try {
            Probes.awaitReadiness(node, 503);
            assertUnavailable();
            assertThat(duel.game().text("/status")).isEqualTo("active");
            node.nobody().post("/api/auth/guest").expect(503, "unavailable");
        } finally {
            database.execute("alter system reset default_transaction_read_only");
            database.execute("select pg_reload_conf()");
        }
        assertRecovery();
    }

    /** A full disk refuses new rows with this error, and still lets a row be updated in place. */
    @Test
    void full() {
        database.execute("""
                create function no_room() returns trigger language plpgsql as
                $$ begin raise disk_full using message = 'could not extend file: No space left on device'; end $$;
                create trigger no_room before insert on events for each row execute function no_room()""");
        try {
            assertUnavailable();
            Eventually.within(SECONDS).during(Duration.ofSeconds(6)).until(() -> Probes.readiness(node) == 503);
            assertThat(socket.isOpen()).as("no other node would do better").isTrue();
            assertThat(duel.game().text("/status")).isEqualTo("active");
        } finally {
            database.execute("drop function no_room cascade");
        }
        assertRecovery();
    }

    @Test
    void aCommitWhoseReplyWasLostIsPushedAndIsNotAppliedAgain() {
        moveInto(TransactionFault.losingReplyToCommit());

        assertThat(socket.awaitEvent("move").at("/event/move/from").intValue()).isEqualTo(2);
        assertThat(assertRecovery().header("Idempotent-Replayed")).isEqualTo("true");
    }

    @Test
    void aCommitThatWasLostIsShownToNobodyUntilItsRetry() {
        moveInto(TransactionFault.losingCommit());

        assertThat(duel.kinds()).doesNotContain("move");
        assertThat(socket.flush().received("event"))
                .noneMatch(frame -> frame.get("event").has("move"));
        assertThat(assertRecovery().header("Idempotent-Replayed")).isNull();
    }

    private void moveInto(TransactionFault fault) {
        // An earlier test's outage is being credited to its games, and those batches would spring the fault.
        Eventually.holds(() -> assertThat(
                        database.count(
                                "select count(*) from games join positions on id = game_id where status = 'active' and outage < (select outage from heartbeat)"))
                .isZero());
        node.database.set(fault);
        duel.host().move(duel.id(), Duel.THERE, "there").expect(503, "unavailable");
        Eventually.within(SECONDS).until(fault::hasSprung);
    }

    private void assertUnavailable() {
        long start = System.nanoTime();
        socket.send(Map.of("type", "move", "gameId", duel.id(), "move", Duel.RESTART));
        Response refusal = duel.host().move(duel.id(), Duel.THERE, "there").expect(503, "unavailable");
        assertThat(refusal.header("Retry-After")).isNotNull();
        Eventually.within(SECONDS).until(() -> !socket.received("error").isEmpty() || !socket.isOpen());
        assertThat(socket.received("error"))
                .allMatch(error -> error.get("httpStatus").intValue() == 503);
        assertThat(Duration.ofNanos(System.nanoTime() - start)).isLessThan(SECONDS);
        Probes.awaitReadiness(node, 503);
        node.nobody().get("/actuator/health/liveness").expect(200);
    }

    /** The host's move is stored once, and the subscriber gets it. */
    private Response assertRecovery() {
        Response stored = Probes.insist(duel.host(), duel.id(), Duel.THERE, "there");
        Probes.awaitReadiness(node, 200);
        Probes.assertCaughtUpOrResumes(duel.guest(), socket, stored.number("/event/version"));
        Eventually.holds(() -> assertThat(duel.kinds()).containsOnlyOnce("move"));
        return stored;
    }

    private byte[] emptyPost(String route) {
        return "POST /api/games/%s/%s HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer %s\r\nContent-Length: 2\r\n\r\n{}"
                .formatted(duel.id(), route, duel.host().token())
                .getBytes(UTF_8);
    }
}
