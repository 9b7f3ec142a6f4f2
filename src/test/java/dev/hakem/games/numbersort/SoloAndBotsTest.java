package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.limits.SlowTaskPool;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.TimedPool;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Fields;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SoloAndBotsTest {
    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");

    @Test
    void hintsSolveTheHardestBuiltInLevelInPar() {
        String game = ada.create(solo("levelId", "66"));

        assertThat(ada.game(game).text("/state/level"))
                .isEqualTo("{\"id\":\"66\",\"name\":\"Gordian Knot\",\"difficulty\":\"hard\",\"par\":22}");
        followHints(game, 22);
    }

    @Test
    void hintsSolveAnImportedLevelInPar() {
        Response level = server.admin()
                .post("/api/admin/levels", Level.of(Boards.EXAMPLE))
                .expect(201);
        String game = ada.create(solo("levelId", level.text("/items/0/id")));

        assertThat(ada.game(game).text("/state/level/id")).isEqualTo(level.text("/items/0/id"));
        followHints(game, 5);
    }

    @Test
    void aHintFromADeadBoardSuggestsARestart() {
        String game = ada.create(solo("level", Level.of(Boards.DEAD_END)));

        assertThat(ada.move(game, Map.of("from", 2, "to", 0)).expect(200).text("/game/state/boards/host/stuck"))
                .isEqualTo("true");
        assertThat(hint(game).body()).isEqualTo("{\"move\":{\"restart\":true},\"solvable\":false,\"movesLeft\":null}");
        ada.move(game, hint(game).at("/move")).expect(200);
        assertThat(hint(game).text("/solvable")).isEqualTo("true");
    }

    @Test
    void aSoloResignationIsALossAndADuelHasNoHints() {
        Duel duel = Duel.active(server);

        assertThat(ada.resign(ada.create(solo("levelId", "1"))).text("/result/outcome"))
                .isEqualTo("loss");
        duel.host().get("/api/games/" + duel.id() + "/hint").expect(403, "forbidden");
    }

    @Test
    void aLevelThatCannotBePlayedMakesNoGame() {
        for (String id : List.of("0", "", "a\0b", "x".repeat(500))) {
            ada.post("/api/games", solo("levelId", id)).expectInvalid("options.levelId");
        }
        Response refused = ada.post("/api/games", solo("level", Level.of(Boards.puzzle(1, "1:2 1:2"))))
                .expect(422, "invalid_level");

        assertThat(refused.text("/problems/0/message")).contains("can't be solved");
        assertThat(ada.get("/api/games?player=me").items("/id")).isEmpty();
    }

    @Test
    void theStockRefillsAndDealsNoLevelTwice() {
        LevelStock stock = server.bean(LevelStock.class);
        Eventually.holds(() -> assertThat(stock.count(Difficulty.MEDIUM)).isEqualTo(2));

        List<Response> games = Stream.generate(() ->
                        ada.post("/api/games", solo("difficulty", "medium")).expect(201))
                .limit(6)
                .toList();

        assertThat(games).map(game -> game.text("/state/boards/host/tubes")).doesNotHaveDuplicates();
        assertThat(games).map(game -> game.text("/state/level/difficulty")).containsOnly("medium");
        Eventually.holds(() -> assertThat(stock.count(Difficulty.MEDIUM)).isEqualTo(2));
    }

    @Test
    void whileThePoolIsFullAnInlineLevelIsA429AndCatalogueAndStockStillDeal() throws Exception {
        Eventually.holds(() ->
                assertThat(server.bean(LevelStock.class).count(Difficulty.HARD)).isPositive());
        int threads = Math.max(2, Runtime.getRuntime().availableProcessors() / 2);
        CountDownLatch busy = new CountDownLatch(threads);
        Semaphore release = new Semaphore(0);
        for (int i = 0; i < threads; i++) {
            occupy(busy, release);
        }
        try {
            assertThat(busy.await(30, TimeUnit.SECONDS)).isTrue();

            Response refused = ada.post("/api/games", solo("level", Level.of(Boards.EXAMPLE)))
                    .expect(429, "rate_limited");

            assertThat(refused.header("Retry-After")).isNotNull();
            ada.create(solo("levelId", "1"));
            ada.create(solo("difficulty", "hard"));
        } finally {
            release.release(threads);
        }
        ada.create(solo("level", Level.of(Boards.EXAMPLE)));
    }

    @Test
    void aBotLeftAloneWins() {
        Response finished = ada.awaitFinished(ada.create(againstBot(1)));

        assertThat(finished.text("/result"))
                .isEqualTo("{\"outcome\":\"win\",\"winner\":\"guest\",\"reason\":\"solved\"}");
    }

    private static Map<String, Object> againstBot(int levelId) {
        return Map.of("opponent", "bot", "botLevel", "hard", "options", Map.of("levelId", String.valueOf(levelId)));
    }

    /** A task would be stopped in time. What follows it on the same thread has no limit. */
    private void occupy(CountDownLatch busy, Semaphore release) throws ReflectiveOperationException {
        SlowTaskPool pool = server.bean(SlowTaskPool.class);
        pool.runFree(new SlowTaskPool.Job(SlowTaskPool.SEARCHES, Ids.id(), "opening the lane"), () -> true);
        TimedPool lane =
                (TimedPool) ((Map<?, ?>) Fields.read(SlowTaskPool.class, "lanes", pool)).get(SlowTaskPool.SEARCHES);
        CompletableFuture<Void> followed = new CompletableFuture<>();
        var unused = lane.submit(Ids.id(), 0, false, followed::join).thenRun(() -> {
            busy.countDown();
            release.acquireUninterruptibly();
        });
        followed.complete(null);
    }

    private void followHints(String game, int par) {
        for (int left = par; left > 0; left--) {
            Response hint = hint(game);
            assertThat(hint.number("/movesLeft")).isEqualTo(left);
            ada.move(game, hint.at("/move")).expect(200);
        }
        Response finished = ada.awaitFinished(game);
        assertThat(finished.text("/result"))
                .isEqualTo("{\"outcome\":\"win\",\"winner\":\"host\",\"reason\":\"solved\"}");
        assertThat(finished.number("/state/boards/host/moves")).isEqualTo(par);
    }

    private Response hint(String game) {
        return ada.get("/api/games/" + game + "/hint").expect(200);
    }

    private static Map<String, Object> solo(String option, Object value) {
        return Map.of("opponent", "none", "options", Map.of(option, value));
    }
}
