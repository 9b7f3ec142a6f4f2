package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.rules.Chance;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import tools.jackson.databind.JsonNode;

class NodesOnPostgresTest extends SeveralNodes {
    @BeforeAll
    void startNodes() {
        start(null);
    }

    @Test
    void sixteenOnTwoNodesRaceToTheRightStandingsThroughAKill() {
        Table race = Table.active(near, 16, "graceSeconds", 600);
        List<User> order = new Chance("finishers").shuffled(race.players());
        Function<User, User> atHome = player -> race.players().indexOf(player) % 2 == 0 ? player : player.on(far);
        Function<User, Socket> follow = player -> {
            Socket socket = atHome.apply(player).socket();
            socket.ask(Map.of("type", "subscribe", "gameId", race.id(), "lean", true));
            return socket;
        };
        List<Socket> before = order.stream().map(follow).toList();
        order.subList(0, 6).forEach(player -> Probes.insist(atHome.apply(player), race.id(), Duel.WIN, "win"));

        far.kill().close();
        List<Socket> after = order.stream().map(follow).toList();
        // The first six retry, as if their replies had been lost.
        order.forEach(player -> Probes.insist(atHome.apply(player), race.id(), Duel.WIN, "win"));

        for (Socket socket : after) {
            JsonNode game = socket.awaitEvent("finished").get("game");
            assertThat(game.get("standings")
                            .valueStream()
                            .map(place -> place.get("rank")
                                    + game.at("/seats/" + place.get("seat").asString() + "/id")
                                            .asString()))
                    .containsExactlyElementsOf(order.stream()
                            .map(player -> order.indexOf(player) + 1 + player.id())
                            .toList());
        }
        Stream.concat(before.stream(), after.stream()).forEach(Socket::close);
    }

    @Test
    void aNodeThatIsCutOffSendsItsPlayersToTheOther() {
        Duel duel = Duel.active(near);
        User leaver = near.guest("Can");
        leaver.on(far).get("/api/me").expect(200);
        Socket stranded = duel.guest().on(far).socket();
        Socket fickle = duel.host().on(far).socket();
        int seen = stranded.subscribe(duel.id()).at("/game/version").intValue();
        fickle.subscribe(duel.id());
        awaitOnline(duel, 2);
        // The node's word that one has left is on its way as the link fails, and arrives after they are back.
        String farNode =
                near.database().value("select node from presence where game_id = ? and sockets > 0", duel.id());
        CompletableFuture<Proxy.Repair> lateWord =
                far.database.delay(farNode, duel.id(), duel.host().id());
        fickle.close();
        Eventually.within(Eventually.PATIENCE).until(lateWord::isDone);

        try (Proxy.Repair silence = far.database.stall(Proxy.ALL)) {
            Instant cut = Instant.now();
            Probes.insist(duel.host(), duel.id(), Duel.THERE, "there");
            leaver.post("/api/auth/logout").expect(204);

            assertThat(stranded.awaitClose()).isEqualTo(1001);
            assertThat(Probes.readiness(far)).isEqualTo(503);
            assertThat(Probes.handshake(far)).isEqualTo(503);
            awaitOnline(duel, 0);
            assertThat(near.database()
                            .count(
                                    "select to_millis(max(seen_at)) from presence where game_id = ? and player_id = ?",
                                    duel.id(),
                                    duel.guest().id()))
                    .as("an absence counts from the end of the node's lease")
                    .isGreaterThan(cut.toEpochMilli());
            Probes.assertCaughtUpOrResumes(duel.guest(), stranded, seen + 1);
        }

        Probes.awaitReadiness(far, 200);
        Eventually.holds(() -> leaver.on(far).get("/api/me").expect(401, "unauthenticated"));
        Eventually.holds(() -> assertThat(Probes.handshake(far)).isEqualTo(101));
        try (Socket back = duel.host().on(far).socket()) {
            Eventually.holds(() -> back.subscribe(duel.id()));
            awaitOnline(duel, 1);
            lateWord.join().close();
            Eventually.within(Eventually.PATIENCE)
                    .during(Duration.ofMillis(500))
                    .until(() -> online(duel) == 1);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals")
    void aNodeFrozenWithAGameLockedHoldsNothingHostage() {
        Duel held = Duel.active(near);
        Duel free = Duel.active(near);
        Socket watcher = far.nobody().socket();
        watcher.subscribe(held.id());
        CompletableFuture<Proxy.Repair> frozen = new CompletableFuture<>();
        far.database.set(TransactionFault.beforeCommit(() -> frozen.complete(far.freeze())));
        CompletableFuture<Response> caught =
                CompletableFuture.supplyAsync(() -> held.host().on(far).move(held.id(), Duel.THERE, "there"));
        int version;
        try (Proxy.Repair thaw = frozen.orTimeout(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join()) {
            free.host().move(free.id(), Duel.THERE).expect(200);
            assertThat(near.database()
                            .count(
                                    "select count(*) from (select from positions where game_id = ? for update skip locked) g",
                                    held.id()))
                    .as("the frozen node still has its lock")
                    .isZero();

            Response retry = Probes.insist(held.host(), held.id(), Duel.THERE, "there");

            assertThat(retry.header("Idempotent-Replayed")).isNull();
            version = retry.number("/event/version");
        }
        // It had written nothing. It starts afresh and finds the retry stored, unless the move has waited too long.
        assertThat(caught.join())
                .satisfiesAnyOf(
                        late -> late.expect(503, "unavailable"),
                        again -> assertThat(again.expect(200).header("Idempotent-Replayed"))
                                .isEqualTo("true"));
        Probes.assertCaughtUp(watcher, version);
        Probes.insist(held.host().on(far), held.id(), Duel.BACK, "back");
        assertThat(held.kinds()).containsExactly("created", "started", "move", "move");
        watcher.close();
    }

    private static void awaitOnline(Duel duel, int seats) {
        Eventually.holds(() -> assertThat(online(duel)).isEqualTo(seats));
    }

    private static int online(Duel duel) {
        return duel.host()
                .get("/api/games/" + duel.id() + "/presence")
                .at("/online")
                .size();
    }
}
