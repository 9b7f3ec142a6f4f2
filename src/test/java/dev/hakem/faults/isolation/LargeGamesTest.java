package dev.hakem.faults.isolation;

import static dev.hakem.testing.UnrulyGames.solo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.faults.Probes;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** No state or log is so large, or read so often, that it hurts another game. */
class LargeGamesTest {
    @RegisterExtension
    static final UnrulyNode node = new UnrulyNode();

    /** 12 KB as text, and 25 times that as a tree. */
    private static final String LARGE_MOVE =
            Json.write(Map.of("gameState", Map.of("cells", Collections.nCopies(1500, Map.of("v", 1)))));

    @Test
    void aLongLogOfLargeMovesIsReadInEveryWay() {
        User ada = node.guest("Ada");
        String id = largeScoreDuel(ada, node.guest("Ece"));
        int last = node.repeatLastMove(id, 1000);

        assertThat(ada.get("/api/games/" + id + "?version=" + (last - 1))
                        .expect(200)
                        .number("/version"))
                .isEqualTo(last - 1);
        ada.get("/api/games/" + id + "/export").expect(404, "not_found");
        List<String> versions = new ArrayList<>();
        for (String next = "0"; next != null; ) {
            Response page = ada.get("/api/games/" + id + "/events?limit=200&cursor=" + next)
                    .expect(200);
            versions.addAll(page.items("/version"));
            next = page.text("/next");
        }
        assertThat(versions)
                .isEqualTo(
                        IntStream.rangeClosed(1, last).mapToObj(String::valueOf).toList());
        try (Socket late = ada.socket()) {
            JsonNode snapshot = late.ask(Map.of("type", "subscribe", "gameId", id, "since", last - 1000));
            assertThat(snapshot.at("/game/version").intValue()).isEqualTo(last);
            assertThat(snapshot.get("missed").isNull()).isTrue();
        }
        node.assertUnhurt();
    }

    @Test
    void anExportGetsEveryMoveOfALogOfManyPages() {
        User ada = node.guest("Ada");
        String id = ada.create(solo("", ""));
        ada.move(id, Map.of("by", ".".repeat(50_000), "grow", 2)).expect(200);
        node.repeatLastMove(id, 5999);
        node.database().execute("update events set move = '{\"grow\": 1}' where game_id = ? and version > 102", id);

        assertThat(ada.get("/api/games/" + id + "/export").expect(200).body()).isEqualTo("6000 moves grew 6100");
    }

    @Test
    void manyLargeGamesAreCachedListedAndWatchedInBoundedMemory() throws IOException {
        User ada = node.guest("Ada");
        List<Socket> watchers = AtOnce.of(5, table -> {
            User host = node.guest("Ada");
            User guest = node.guest("Ece");
            Socket watcher = node.nobody().socket();
            for (int n = 0; n < 100; n++) {
                watcher.subscribe(largeScoreDuel(host, guest));
            }
            return watcher;
        });

        assertThat(AtOnce.of(
                        10,
                        n -> ada.get("/api/games?gameType=score-duel&limit=200")
                                .expect(200)
                                .items("/id")))
                .allSatisfy(page -> assertThat(page).hasSize(200));
        assertThat(Probes.liveHeap(node.pid()))
                .as("the heap that a full collection leaves")
                .isLessThan(200L << 20);
        // There was no room to hold the last, and an event from the log must still come with its state.
        String last =
                watchers.get(0).received("snapshot").get(99).at("/game/id").asString();
        assertThat(watchers.get(0)
                        .awaitVersion(node.repeatLastMove(last, 1))
                        .at("/game/state")
                        .isObject())
                .isTrue();
        node.assertUnhurt();
        watchers.forEach(Socket::close);
    }

    @Test
    void aStateStopsGrowingAtTheLimitAndOneStoredOverItAtTheNextMultiple() {
        User ada = node.guest("Ada");
        String id = ada.create(solo("", ""));
        for (int n = 0; n < 5; n++) {
            ada.move(id, Map.of("grow", 200_000)).expect(200);
        }

        assertThat(ada.move(id, Map.of("grow", 200_000))
                        .expect(413, "too_large")
                        .text("/error"))
                .contains("hakem.limits.state-size");
        assertThat(ada.move(id, Map.of()).expect(200).number("/game/state/moves"))
                .isEqualTo(6);

        node.database()
                .execute(
                        "update positions set version = version + 1, state = replace(state, '..', '...') where game_id = ?",
                        id);
        ada.move(id, Map.of("grow", 200_000)).expect(200);
        ada.move(id, Map.of("grow", 500_000)).expect(413, "too_large");
        ada.move(id, Map.of()).expect(200);
    }

    @Test
    void aCrowdOfMovesOnLargeStatesFitsInMemory() {
        User ada = node.guest("Ada");
        List<String> games = AtOnce.of(4, n -> ada.create(solo("", "")));
        games.forEach(id -> ada.move(id, Map.of("grow", 1_000_000)).expect(200));

        List<Response> replies = AtOnce.of(200, n -> ada.move(games.get(n % 4), Map.of("grow", 1)));

        assertThat(replies).extracting(Response::status).contains(200).isSubsetOf(200, 429, 503);
        node.assertUnhurt();
    }

    @Test
    void aFloodOfCostlyReadsIsRefusedAndStopsNoDeadline() {
        User ada = node.guest("Ada");
        Duel longGame = Duel.active(node);
        longGame.host().move(longGame.id(), Duel.RESTART).expect(200);
        int last = node.repeatLastMove(longGame.id(), 10_000);
        // The state lacks the copies. A reader plays the first move on it.
        node.database()
                .execute(
                        "update positions set state = regexp_replace(state, '\"moves\":0', '\"moves\":10000') where game_id = ?",
                        longGame.id());
        Duel timed = Duel.active(node, "timeLimitSeconds", 2);

        CompletableFuture<List<Response>> flood = CompletableFuture.supplyAsync(() -> AtOnce.of(
                200,
                n -> node.nobody()
                        .get("/api/games/" + longGame.id() + (n % 2 == 0 ? "/export" : "?version=" + (last - 1)))));
        while (!flood.isDone()) {
            node.assertUnhurt();
        }

        assertThat(flood.join()).extracting(Response::status).contains(200).isSubsetOf(200, 404, 429);
        assertThat(flood.join())
                .anySatisfy(reply ->
                        assertThat(reply.text("/error")).contains("hakem.rate-limits.replayed-events-per-minute"));
        ada.get("/api/games/" + longGame.id() + "?version=" + (last - 1)).expect(200);
        timed.host().awaitFinished(timed.id());
    }

    @Test
    void jobsHaveConnectionsThatReadersCannotTake() throws SQLException {
        Duel timed = Duel.active(node, "timeLimitSeconds", 2);
        AtomicBoolean reading = new AtomicBoolean(true);
        try (Connection holder = node.database().connect();
                Statement lock = holder.createStatement()) {
            holder.setAutoCommit(false);
            lock.execute("lock table audit");
            CompletableFuture<?> readers = CompletableFuture.runAsync(() -> AtOnce.of(60, n -> {
                while (reading.get()) {
                    node.admin().get("/api/admin/audit");
                }
                return n;
            }));
            try {
                Eventually.holds(
                        () -> assertThat(node.database().value("select status from games where id = ?", timed.id()))
                                .isEqualTo("finished"));
            } finally {
                reading.set(false);
                holder.rollback();
                readers.join();
            }
        }
        assertThat(node.output()).doesNotContain("waits for the database");
    }

    @Test
    void aGameThatIsDeletedBetweenTwoReadsIsNotFound() {
        User ada = node.guest("Ada");
        Duel duel = Duel.finished(node);
        node.database().execute("delete from events where game_id = ?", duel.id());

        Stream.of("?version=2", "/events")
                .forEach(read -> ada.get("/api/games/" + duel.id() + read).expect(404, "not_found"));
    }

    private static String largeScoreDuel(User host, User guest) {
        String id = host.create(Map.of("gameType", "score-duel", "options", Map.of("timeLimitSeconds", 3600)));
        guest.join(id).expect(200);
        host.move(id, LARGE_MOVE).expect(200);
        guest.move(id, LARGE_MOVE).expect(200);
        return id;
    }
}
