package dev.hakem.features.tournaments;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class OrganiserTest {
    private final Server server = Server.shared();
    private final User organiser = server.register("Owner " + Ids.id(), "a long password");

    @Test
    void aSwissTakesLatecomersUntilItsLastRoundIsPaired() {
        Cup cup = Cup.active(organiser, 2, "format", "swiss", "rounds", 2, "lateJoin", true, "maxEntrants", 4);
        User late = server.guest("Late");
        Response joined = late.post(cup.path("/join")).expect(200);
        assertThat(List.of("/entrants/2/seed", "/entrants/2/points"))
                .map(joined::text)
                .containsExactly("3", "0");
        server.guest("Later").post(cup.path("/join")).expect(200);
        server.guest("Too many").post(cup.path("/join")).expect(409, "tournament_full");
        cup.seed(2).move(cup.game(1, 1, 1), Duel.THERE).expect(200);
        cup.seed(2).post(cup.path("/leave")).expect(200);
        cup.await("/round", "2");

        assertThat(cup.read().at("/matches").findValues("players").subList(1, 3).toString())
                .contains(late.id());
        cup.seed(2).post(cup.path("/join")).expect(409, "invalid_status_transition");
        server.guest("Last").post(cup.path("/join")).expect(409, "invalid_status_transition");
        server.guest("Late")
                .post(Cup.active(organiser, 4, "format", "swiss").path("/join"))
                .expect(409, "invalid_status_transition");
        organiser
                .post("/api/tournaments", Map.of("name", "Cup", "lateJoin", true))
                .expectInvalid("lateJoin");
    }

    @Test
    void aFinishedMatchIsCorrectedUntilADayAfterTheEndAndItsGameStands() {
        Cup cup = Cup.active(organiser, 3, "format", "swiss", "rounds", 1);
        correct(cup, 1, 0, cup.seed(2)).expect(409, "invalid_status_transition");
        cup.win(1, 1);
        cup.standings();

        Response corrected = correct(cup, 1, 0, cup.seed(2)).expect(200);
        assertThat(Stream.of("winner", "how", "note", "score").map(field -> corrected.text("/matches/0/" + field)))
                .containsExactly(cup.seed(2).id(), "ruled", "A dead phone", "[0,1]");
        assertThat(cup.standings()).endsWith("3 P1 0 1");
        assertThat(organiser.game(cup.game(1, 1, 1)).text("/result/winner")).isEqualTo("host");
        assertThat(correct(cup, 1, 0, null).expect(200).text("/matches/0/drawn"))
                .isEqualTo("true");

        correct(cup, 1, 0, cup.seed(3)).expectInvalid("winner");
        correct(cup, 1, 1, cup.seed(3)).expectInvalid("board");
        correct(cup, 2, 0, cup.seed(1)).expect(404, "not_found");
        organiser.post(cup.path("/results"), Map.of("board", 0)).expectInvalid("round");
        organiser
                .post(cup.path("/results"), Map.of("round", 1, "board", 0, "note", "x".repeat(1001)))
                .expectInvalid("note");
        cup.seed(1).post(cup.path("/results"), Map.of("round", 1, "board", 0)).expect(403, "forbidden");
        server.database()
                .execute("update tournaments set finished_at = now() - interval '25 hours' where id = ?", cup.id());
        correct(cup, 1, 0, cup.seed(1)).expect(409, "invalid_status_transition");
    }

    @Test
    void anOrganisersOwnMatchIsForAnAdminToCorrect() {
        Cup cup = Cup.waiting(organiser, 1);
        organiser.post(cup.path("/join")).expect(200);
        organiser.post(cup.path("/start")).expect(200);
        cup.win(1, 1);
        cup.standings();

        correct(cup, 1, 0, organiser).expect(403, "forbidden");
        correct(new Cup(cup.id(), server.admin(), cup.players()), 1, 0, organiser)
                .expect(200);
        assertThat(cup.standings()).startsWith("1 Owner");
        assertThat(server.admin().get("/api/admin/audit?target=" + cup.id()).items("/action"))
                .contains("correct_result");
    }

    @Test
    void aKnockoutIsCorrectedOnlyUntilTheWinnersNextGameStarts() {
        Cup cup = Cup.active(organiser, 4);
        cup.win(1, 1);
        cup.await("/matches/0/done", "true");
        String other = cup.game(1, 2, 1);
        setBreak(cup, 600);
        cup.seed(2).move(other, Duel.WIN).expect(200);
        String planned = cup.game(2, 1, 1);

        correct(cup, 1, 0, null).expectInvalid("winner");
        setBreak(cup, 0);
        correct(cup, 1, 0, cup.seed(4)).expect(200);
        assertThat(organiser.awaitFinished(planned).text("/result/outcome")).isEqualTo("void");
        assertThat(cup.game(2, 4, 1)).isNotEqualTo(planned);
        correct(cup, 1, 0, cup.seed(1)).expect(409, "game_started");
        cup.win(2, 4);
        assertThat(cup.standings()).isEqualTo("1 P4 2 0, 2 P2 1 0, 3 P1 0 0, 3 P3 0 0");
    }

    @Test
    void aPauseStopsTheCountdown() {
        Cup cup = Cup.active(organiser, 2, "format", "swiss", "breakSeconds", 600);
        // Twice, since two void games would be a draw.
        for (int pause = 0; pause < 2; pause++) {
            String planned = cup.game(1, 1, 1);
            Response paused = organiser.post(cup.path("/pause")).expect(200);
            assertThat(paused.text("/matches/0/startsAt")).isNull();
            assertThat(organiser.awaitFinished(planned).text("/startedAt")).isNull();
            assertThat(cup.read().at("/matches/0/gameIds")).isEmpty();
            setBreak(cup, pause == 0 ? 600 : 0);
            organiser.post(cup.path("/resume")).expect(200);
        }
        cup.win(1, 2);
        assertThat(cup.standings()).startsWith("1 P2 1 ");
    }

    @Test
    void aPauseHoldsUpTheNextGameOfAMatch() {
        Cup cup = Cup.active(organiser, 2, "bestOf", 3);
        cup.game(1, 1, 1);
        organiser.post(cup.path("/pause")).expect(200);
        cup.win(1, 1);
        assertThat(cup.await("/matches/0/score", "[1,0]").text("/matches/0/startsAt"))
                .isNull();

        organiser.post(cup.path("/resume")).expect(200);
        cup.seed(1).move(cup.game(1, 1, 2), Duel.WIN).expect(200);
        assertThat(cup.standings()).startsWith("1 P1");
    }

    @Test
    void aDoubleForfeitThatIsCorrectedTurnsAByeIntoAMatch() {
        Cup cup = Cup.active(organiser, 8);
        setBreak(cup, 600);
        server.database()
                .execute(
                        "update match_games set outcome = ? where game_id = ?",
                        Json.write(Outcome.walkover(2, seat -> true)),
                        cup.game(1, 1, 1));
        List.of(2, 3, 4).forEach(seed -> cup.win(1, seed));
        assertThat(cup.await("/round", "2").at("/matches").findValuesAsString("how"))
                .startsWith("double_forfeit", "played", "played", "played", "bye");

        assertThat(correct(cup, 1, 0, cup.seed(8)).expect(200).at("/matches/4/players"))
                .map(JsonNode::asString)
                .containsExactly(cup.seed(4).id(), cup.seed(8).id());
        cup.game(2, 8, 1);
        cup.organiser().post(cup.path("/cancel")).expect(200);
    }

    @Test
    void theResultsFileSuitsATurkishSpreadsheetAndIsNamedAfterTheEvent() {
        Cup cup = Cup.active(organiser, 3, "format", "swiss", "rounds", 1, "name", "Kış: 1/2");
        cup.win(1, 1);
        cup.standings();
        correct(cup, 1, 0, null).expect(200);

        Response file =
                organiser.get(cup.path("/export"), "Accept-Language", "tr-TR").expect(200);
        assertThat(file.header("Content-Disposition")).endsWith("filename*=UTF-8''K%C4%B1%C5%9F%201%202.csv");
        assertThat(file.body().lines())
                .containsExactly(
                        "\uFEFFrank;name;points;tiebreak;withdrawn;id;opponent 1;result 1;how 1;disqualified",
                        "1;P3;1;0,5;false;" + cup.seed(3).id() + ";;bye;bye;false",
                        "2;P1;0,5;0,5;false;" + cup.seed(1).id() + ";P2;draw;ruled;false",
                        "2;P2;0,5;0,5;false;" + cup.seed(2).id() + ";P1;draw;ruled;false");
        assertThat(organiser.get(cup.path("/export?separator=semicolon")).body())
                .isEqualTo(file.body());
        assertThat(organiser
                        .get(cup.path("/export?separator=comma"), "Accept-Language", "tr")
                        .body())
                .contains("2,P1,0.5,0.5,");
        organiser.get(cup.path("/export?separator=tab")).expectInvalid("separator");
    }

    private void setBreak(Cup cup, int seconds) {
        server.database().execute("update tournaments set break_seconds = ? where id = ?", seconds, cup.id());
    }

    private static Response correct(Cup cup, int round, int board, User winner) {
        Map<String, Object> body = new HashMap<>(Map.of("round", round, "board", board, "note", "A dead phone"));
        body.put("winner", winner == null ? null : winner.id());
        return cup.organiser().post(cup.path("/results"), body);
    }
}
