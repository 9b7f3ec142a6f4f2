package dev.hakem.faults.isolation;

import static dev.hakem.testing.UnrulyGames.TWIN;
import static dev.hakem.testing.UnrulyGames.VOID;
import static dev.hakem.testing.UnrulyGames.game;
import static dev.hakem.testing.UnrulyGames.solo;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** No call into a game type is so slow that it hurts another game. */
class SlowRulesTest {
    @RegisterExtension
    static final UnrulyNode node = new UnrulyNode();

    @Test
    void everyCallThatNeverReturnsIsCutShortAndLogged() {
        User ada = node.guest("Ada");
        List<Runnable> cases = new ArrayList<>();
        for (String by : List.of("blocking", "spinning")) {
            cases.add(() -> {
                User player = node.guest("Ada");
                String id = player.create(solo("", ""));
                assertOverran(player.move(id, Map.of("by", by)));
                assertThat(node.output()).containsPattern("unruly ran past hakem.limits.rule-time in game " + id);
                assertThat(player.move(id, Map.of()).expect(200).number("/game/state/moves"))
                        .isEqualTo(1);
            });
        }
        Stream.of("options", "deadline")
                .forEach(in ->
                        cases.add(() -> assertOverran(node.guest("Ada").post("/api/games", solo(in, "blocking")))));
        cases.add(() ->
                node.guest("Ada").post("/api/games", solo("deal", "spinning")).expect(429, "rate_limited"));
        Stream.of("hint", "export")
                .forEach(in -> cases.add(() -> {
                    User player = node.guest("Ada");
                    player.get("/api/games/" + player.create(solo(in, "blocking")) + "/" + in)
                            .expect(429, "rate_limited");
                }));
        cases.add(() -> {
            String id = ada.create(solo("rematch", "blocking"));
            ada.resign(id).expect(200);
            assertOverran(ada.post("/api/games/" + id + "/rematch"));
        });
        Stream.of("viewState", "viewOptions")
                .forEach(in -> cases.add(() -> {
                    String id = ada.create(solo(in, "blocking"));
                    try (Socket watcher = ada.socket()) {
                        assertThat(watcher.subscribe(id).at("/game/state").isNull())
                                .isTrue();
                        assertThat(ada.get("/api/games?limit=200").items("/id")).contains(id);
                        assertThat(node.admin().finish(id, Map.of()).expect(200).text("/status"))
                                .isEqualTo("finished");
                        watcher.awaitEvent("finished");
                    }
                }));
        cases.add(node::assertUnhurt);

        AtOnce.of(cases.size(), n -> {
            cases.get(n).run();
            return n;
        });

        String sound = ada.create(solo("", ""));
        Eventually.holds(() -> assertThat(spins(sound))
                .as("the busy loops have stopped")
                .isEqualTo(spins(sound))
                .isPositive());
        node.assertUnhurt();
    }

    @Test
    void aTimeoutThatNeverReturnsHoldsUpNobodyAndStallsItsGame() {
        User ada = node.guest("Ada");
        User ece = node.guest("Ece");
        String stuck = ada.create(game("human", "timeout", "blocking", 1));
        String closed = ada.create(game("none", "timeout", "blocking", 1));
        ece.join(stuck).expect(200);

        CompletableFuture<List<Response>> draws =
                CompletableFuture.supplyAsync(() -> AtOnce.of(230, n -> ece.draw(stuck, "offer")));

        assertThat(node.admin().finish(closed, Map.of()).expect(200).text("/status"))
                .isEqualTo("finished");
        node.assertUnhurt();
        assertThat(draws.join()).extracting(Response::status).isSubsetOf(409, 500, 503);
        Eventually.holds(() -> assertThat(ada.game(stuck).text("/stalled")).isEqualTo("true"));
        assertThat(ada.resign(stuck).text("/result")).isEqualTo(VOID);
    }

    @Test
    void slowRulesInManyGamesAreSlowOrToldToWaitAndWasteNoWork() {
        User ada = node.guest("Ada");
        // Fewer than this heap lets wait, or the bystanders would be turned away too.
        List<List<String>> games = AtOnce.of(
                7, n -> IntStream.range(0, 100).mapToObj(i -> ada.create(TWIN)).toList());
        int before = ada.game(games.get(0).get(0)).number("/state/slowMoves");
        // Requests, since a socket waits for each of its moves in turn.
        List<CompletableFuture<Response>> moves;
        ExecutorService callers = Executors.newCachedThreadPool();
        try {
            moves = games.stream()
                    .flatMap(List::stream)
                    .map(id -> CompletableFuture.supplyAsync(() -> ada.move(id, Map.of("by", "dawdling")), callers))
                    .toList();
            while (!moves.stream().allMatch(CompletableFuture::isDone)) {
                node.assertUnhurt();
            }
        } finally {
            callers.shutdown();
        }

        List<Response> refused = moves.stream()
                .map(CompletableFuture::join)
                .filter(reply -> reply.status() != 200)
                .toList();
        assertThat(refused)
                .allSatisfy(reply -> assertThat(reply.expect(503, "unavailable").text("/error"))
                        .contains("unruly-twin"));
        long stored = node.database().count("select count(*) from events where move like '%dawdling%'");
        assertThat(stored).isEqualTo(700 - refused.size()).isPositive();
        assertThat(ada.game(games.get(0).get(0)).number("/state/slowMoves") - before)
                .as("moves judged")
                .isEqualTo(stored);
    }

    @Test
    void botsThatHangOrFailVoidTheirOwnGamesAndNoBotsQueueEndsOne() {
        User ada = node.guest("Ada");
        List<String> broken = Stream.of("blocking", "throwing")
                .map(by -> node.guest("Can").create(game("bot", "choose", by, 600_000)))
                .toList();
        List<String> queued = IntStream.range(0, 20)
                .mapToObj(n -> ada.create(game("bot", "choose", "pondering", 1500)))
                .toList();
        User ece = node.guest("Ece");
        String other = ece.create(game("bot", "", "", 600_000));

        Eventually.holds(
                () -> assertThat(ece.game(other).number("/state/moves")).isEqualTo(1));
        assertThat(node.database()
                        .count(
                                "select count(*) from events where kind = 'move' and game_id = any(?) and at < (select at from events where game_id = ? and kind = 'move')",
                                queued.toArray(String[]::new),
                                other))
                .as("the other player's bots that moved first")
                .isLessThan(queued.size());
        queued.forEach(id -> {
            ada.awaitFinished(id);
            assertThat(ada.events(id).items("/kind")).containsSubsequence("move", "timeout");
        });
        broken.forEach(id -> assertThat(ada.awaitFinished(id).text("/result")).isEqualTo(VOID));
    }

    private static void assertOverran(Response reply) {
        assertThat(reply.expect(500, "internal_error").text("/error")).contains("hakem.limits.rule-time");
    }

    private static long spins(String gameId) {
        return node.nobody().game(gameId).at("/state/spins").longValue();
    }
}
