package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Two nodes in Berlin. Each test has days of its own. */
class DailyTest {
    private static final String ZONE = "hakem.time-zone=Europe/Berlin";

    private static Server one;
    private static Server other;

    private final User ada = one.guest("Ada");
    private final User ece = other.guest("Ece");

    @BeforeAll
    static void start() {
        one = Server.start(ZONE);
        other = Server.start(one.database(), ZONE);
    }

    @AfterAll
    static void stop() {
        other.close();
        one.close();
    }

    @Test
    void twoNodesDealOneLevelADayAndGiveEachPlayerOneAttempt() {
        setTime("2030-01-07T23:59:59+01:00");
        List<CompletableFuture<Response>> taps = Stream.of(ada, ada.on(other), ece, ece.on(one))
                .map(user -> CompletableFuture.supplyAsync(
                        () -> user.post("/api/daily").expect(200), task -> new Thread(task).start()))
                .toList();
        List<Response> games = taps.stream().map(CompletableFuture::join).toList();

        assertThat(games.stream().map(game -> game.text("/id")).distinct()).hasSize(2);
        assertThat(games.stream().map(game -> game.at("/state")).distinct()).hasSize(1);
        assertThat(games.get(0).number("/state/level/par")).isEqualTo(6);
        assertThat(ada.get("/api/me/notices").at("/items")).isEmpty();

        setTime("2030-01-08T00:00:00+01:00");
        Response next = ada.post("/api/daily").expect(200);
        assertThat(next.number("/state/level/par")).isEqualTo(8);
        assertThat(ece.post("/api/daily").at("/state")).isEqualTo(next.at("/state"));
        assertThat(ada.get("/api/daily?on=2030-01-07").text("/gameId"))
                .isEqualTo(games.get(0).text("/id"));
        ada.get("/api/daily?on=2030-01-09").expect(404, "not_found");
        ada.get("/api/daily?on=soon").expectInvalid("on");
    }

    @Test
    void anAttemptOverMidnightCountsForItsDayAndKeepsTheOthersCovered() {
        DailyDays.makeEasy(one, "2030-02-04");
        setTime("2030-02-04T23:58:00+01:00");
        String late = begin(ece);
        Response first = ada.post("/api/daily");
        String invited = "/api/games/" + first.text("/id") + "?invite=" + first.text("/invite");
        solve(ada, Duel.THERE, Duel.BACK);
        assertThat(ece.game(late).number("/options/timeLimitSeconds")).isEqualTo(3600);
        ece.game(first.text("/id")).expect(404);
        one.admin().get("/api/games/" + first.text("/id") + "?as=host").expect(403);

        setTime("2030-02-05T00:03:00+01:00");
        DailyDays.closePastDays(one);
        assertThat(ece.get("/api/daily?on=2030-02-04").at("/best").isNull()).isTrue();
        assertThat(ece.get(invited).at("/state/boards/host/tubes").isNull()).isTrue();
        assertThat(ece.get(invited.replace("?", "/events?")).body()).doesNotContain("\"from\"");

        ece.on(one).move(late, Duel.WIN).expect(200);
        ece.awaitFinished(late);
        DailyDays.closePastDays(other);
        Response day = one.nobody().get("/api/daily?on=2030-02-04");
        assertThat(other.nobody().get("/api/daily?on=2030-02-04").json()).isEqualTo(day.json());
        assertThat(day.items("/player/name")).containsExactly("Ece", "Ada");
        assertThat(day.text("/best/id")).isEqualTo(late);
        assertThat(ada.get("/api/games/" + late + "/events?invite=" + day.text("/best/invite"))
                        .body())
                .contains("\"from\"");
        assertThat(streak(ece)).isEqualTo(1);

        String next = ada.get("/api/daily?on=2030-02-04&limit=1").text("/next");
        assertThat(ada.get("/api/daily?on=2030-02-04&cursor=" + next).number("/items/0/rank"))
                .isEqualTo(2);
        one.admin().post("/api/admin/players/" + ece.id() + "/ban", Map.of()).expect(200);
        assertThat(ada.get("/api/daily?on=2030-02-04").items("/player/name")).containsExactly("Ada");
    }

    @Test
    void aStreakGoesThroughAChangeOfSummerTimeAndEndsWithAMissedDay() {
        List<String> times =
                List.of("2030-10-26T23:59:00+02:00", "2030-10-27T00:00:00+02:00", "2030-10-28T00:00:00+01:00");
        for (String time : times) {
            DailyDays.makeEasy(one, time.substring(0, 10));
            setTime(time);
            assertThat(streak(ada)).isEqualTo(times.indexOf(time));
            solve(ada);
        }
        assertThat(streak(ada)).isEqualTo(3);
        String longDay = ada.get("/api/daily?on=2030-10-27").text("/gameId");
        assertThat(ada.game(longDay).number("/options/timeLimitSeconds")).isEqualTo(25 * 3600);

        one.database().execute("delete from games where id = ?", longDay);
        setTime("2030-10-29T23:59:59+01:00");
        assertThat(streak(ada)).isEqualTo(3);
        setTime("2030-10-30T00:00:00+01:00");
        assertThat(streak(ada)).isZero();
    }

    @Test
    void thereIsNoHintNoUndoAndNoSecondTry() {
        DailyDays.makeEasy(one, "2030-03-04");
        setTime("2030-03-04T12:00:00+01:00");
        String id = begin(ada);
        ada.move(id, Duel.THERE).expect(200);

        ada.get("/api/games/" + id + "/hint").expect(403);
        assertThat(ada.move(id, Map.of("undo", true)).body()).contains("no_undo");
        ada.resign(id).expect(200);
        ada.awaitFinished(id);

        assertThat(begin(ada)).isEqualTo(id);
        assertThat(ada.get("/api/daily").text("/attempt/status")).isEqualTo("unsolved");
        Response again = ada.post("/api/games/" + id + "/rematch").expect(200);
        assertThat(again.at("/options").has("daily")).isFalse();
        assertThat(again.number("/state/level/par")).isGreaterThan(1);
        ada.post("/api/games", Map.of("opponent", "none", "options", Map.of("daily", "2030-03-04")))
                .expectInvalid("options.daily");
    }

    @Test
    void aSolveThatIsTooQuickIsReportedAndLeftOffTheTable() {
        LocalDate sunday = LocalDate.parse("2030-04-07");
        setTime(sunday + "T12:00:00+02:00");
        List<Step> solution = Json.read(one.bean(DailyLevels.class).deal(sunday), Race.class)
                .course()
                .solution()
                .steps();
        assertThat(solution).hasSize(15);

        String id = begin(ada);
        solution.forEach(step ->
                ada.move(id, Map.of("from", step.from(), "to", step.to())).expect(200));
        ada.awaitFinished(id);

        Response day = ada.get("/api/daily");
        assertThat(day.text("/attempt/status")).isEqualTo("too_quick");
        assertThat(day.at("/items")).isEmpty();
        await().until(() -> one.admin().get("/api/admin/reports").body().contains(id));
    }

    @Test
    void aSolveIsTimedByTheWallAndStaysAnnulledOnceItsGameIsDeleted() {
        DailyDays.makeEasy(one, "2030-05-06");
        setTime("2030-05-06T12:00:00+02:00");
        String id = begin(ada);
        // Time that the game's own clock doesn't count, as in an outage.
        one.database().execute("update events set at = at - interval '1 minute' where game_id = ?", id);
        solve(ada);
        assertThat(ada.get("/api/daily").number("/items/0/millis")).isGreaterThanOrEqualTo(60_000);

        one.admin().post("/api/admin/games/" + id + "/annul").expect(200);
        one.database().execute("delete from games where id = ?", id);

        assertThat(ada.get("/api/daily").at("/items")).isEmpty();
    }

    @Test
    void anAttemptThatIsStoredAfterItsDayWasClosedIsUncoveredToo() {
        DailyDays.makeEasy(one, "2030-06-03");
        one.database().execute("update daily_levels set closed = true where day = '2030-06-03'");
        setTime("2030-06-03T23:59:59+02:00");
        solve(ada);

        setTime("2030-06-04T00:01:00+02:00");
        DailyDays.closePastDays(one);

        assertThat(ada.get("/api/daily?on=2030-06-03").at("/best").isObject()).isTrue();
    }

    private static void setTime(String time) {
        DailyDays.setTime(one, time);
        DailyDays.setTime(other, time);
    }

    private static String begin(User player) {
        return player.post("/api/daily").expect(200).text("/id");
    }

    private static void solve(User player, Object... detour) {
        String id = begin(player);
        Stream.of(detour).forEach(move -> player.move(id, move).expect(200));
        player.move(id, Duel.WIN).expect(200);
        player.awaitFinished(id);
    }

    private static int streak(User player) {
        return player.get("/api/daily").number("/streak");
    }
}
