package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every cell of the join, move, draw and finish tables, over real HTTP. */
class StateMachineTest {
    private static final Server SERVER = Server.shared();

    /** An outcome is the game's status and any result after a 200, or else the refusal. */
    @ParameterizedTest(name = "{1} sends {2} while {0}")
    @CsvSource(delimiter = '|', textBlock = """
            waiting   | host     | join        | 200 waiting
            waiting   | stranger | join        | 200 active +1
            active    | host     | join        | 200 active
            active    | guest    | join        | 200 active
            active    | stranger | join        | 409 game_full
            finishing | host     | join        | 409 finishing>active
            finishing | guest    | join        | 409 finishing>active
            finishing | stranger | join        | 409 finishing>active
            finished  | host     | join        | 409 finished>active
            finished  | guest    | join        | 409 finished>active
            finished  | stranger | join        | 409 finished>active
            waiting   | host     | move        | 409 waiting>active
            active    | guest    | move        | 200 active +1
            active    | host     | win         | 200 finishing win host solved +1
            active    | stranger | move        | 403 not_a_player
            active    | admin    | move        | 403 not_a_player
            finishing | guest    | move        | 409 finishing>active
            finished  | guest    | move        | 409 finished>active
            finished  | stranger | move        | 403 not_a_player
            waiting   | host     | draw        | 409 waiting>active
            active    | host     | draw        | 200 active +1
            active    | stranger | draw        | 403 not_a_player
            finishing | host     | draw        | 409 finishing>active
            finished  | host     | draw        | 409 finished>active
            waiting   | host     | finish      | 409 waiting>finishing
            waiting   | host     | resign      | 409 waiting>finishing
            waiting   | host     | cancel      | 200 finished void cancelled +1
            waiting   | admin    | finish      | 200 finished void admin_closed +1
            waiting   | admin    | force_close | 200 finished void admin_closed +1
            waiting   | admin    | guest_wins  | 400 invalid_request
            waiting   | stranger | cancel      | 403 not_a_player
            active    | host     | finish      | 409 server_result_pending
            active    | guest    | finish      | 409 server_result_pending
            active    | host     | resign      | 200 finished win guest resigned +2
            active    | guest    | resign      | 200 finished win host resigned +2
            active    | host     | cancel      | 409 game_started
            active    | guest    | cancel      | 403 forbidden
            active    | host     | force_close | 403 forbidden
            active    | guest    | guest_wins  | 403 forbidden
            active    | host     | note        | 403 forbidden
            active    | stranger | force_close | 403 forbidden
            active    | stranger | finish      | 403 not_a_player
            active    | admin    | resign      | 403 not_a_player
            active    | admin    | finish      | 200 finished void admin_closed +1
            active    | admin    | force_close | 200 finished void admin_closed +1
            active    | admin    | guest_wins  | 200 finished win guest admin_closed +2
            active    | nobody   | resign      | 401 unauthenticated
            finishing | stranger | finish      | 403 not_a_player
            finished  | host     | finish      | 200 finished win host solved
            finished  | host     | resign      | 200 finished win host solved
            finished  | host     | cancel      | 200 finished win host solved
            finished  | guest    | cancel      | 403 forbidden
            finished  | admin    | force_close | 200 finished win host solved
            finished  | admin    | guest_wins  | 200 finished win host solved
            """)
    void aCell(String status, String who, String command, String outcome) {
        Duel duel = gameIn(status);
        try {
            int before = duel.game().number("/version");
            Response response = send(user(duel, who), duel.id(), command);
            assertThat(describe(response, before)).isEqualTo(outcome);
            if (response.status() != 200) {
                assertThat(duel.game().number("/version"))
                        .as("a refusal stores nothing")
                        .isEqualTo(before);
            }
        } finally {
            duel.release(SERVER.database());
        }
    }

    @ParameterizedTest
    @CsvSource({"guest,finish", "host,resign", "host,cancel", "admin,force_close", "admin,guest_wins"})
    void aGameHeldInFinishingKeepsItsResultAndFinishWaitsForIt(String who, String command) {
        Duel duel = gameIn("finishing");
        Response held = send(user(duel, who), duel.id(), command).expect(503, "unavailable");
        assertThat(held.header("Retry-After")).isNotNull();
        assertThat(duel.game().text("/status")).isEqualTo("finishing");
        assertThat(duel.game().text("/finishedAt")).isNull();

        duel.release(SERVER.database());
        assertThat(describe(send(user(duel, who), duel.id(), command), 3)).isEqualTo("200 finished win host solved +1");
        assertThat(duel.kinds()).containsExactly("created", "started", "move", "finished");
    }

    @Test
    void aGameThatCannotBeSettledHoldsUpNoOtherAndFinishesByItselfLater() {
        Duel held = gameIn("finishing");
        assertThat(Duel.finished(SERVER).game().text("/status")).isEqualTo("finished");
        held.release(SERVER.database());
        held.host().awaitFinished(held.id());
    }

    @Test
    void anAdminWhoIsSeatedMustSayForceClose() {
        User admin = SERVER.admin();
        Duel duel = Duel.waiting(SERVER);
        admin.join(duel.id()).expect(200);
        admin.finish(duel.id(), "").expect(409, "server_result_pending");
        admin.finish(duel.id(), Map.of("winner", "guest")).expectInvalid("reason");
        assertThat(admin.finish(duel.id(), Map.of("reason", " Force_Close ")).text("/result/reason"))
                .isEqualTo("admin_closed");
    }

    @Test
    void aForceCloseIsAuditedOnce() {
        Duel duel = Duel.active(SERVER);
        Map<String, String> body = Map.of("winner", "host", "note", "left the café\n'; drop table audit --");
        SERVER.admin().finish(duel.id(), body).expect(200);
        SERVER.admin().finish(duel.id(), body).expect(200);

        assertThat(duel.kinds()).containsExactly("created", "started", "closed", "finished");
        Response audit = SERVER.admin().get("/api/admin/audit").expect(200);
        assertThat(audit.items("/target")).containsOnlyOnce(duel.id());
        assertThat(audit.text("/items/0/action")).isEqualTo("force_close");
        assertThat(audit.text("/items/0/note")).isEqualTo(body.get("note"));
        assertThat(audit.text("/items/0/admin/name")).isEqualTo("admin");
    }

    @Test
    void aVoidEndingIsOneFinishedEvent() {
        Duel duel = Duel.active(SERVER);
        SERVER.admin().finish(duel.id(), "").expect(200);
        assertThat(duel.kinds()).containsExactly("created", "started", "finished");
    }

    @Test
    void theDatabaseRefusesAnyOtherStatus() {
        Duel duel = Duel.finished(SERVER);
        assertThatThrownBy(
                        () -> SERVER.database().execute("update games set status = 'paused' where id = ?", duel.id()))
                .rootCause()
                .hasMessageContaining("games_status_check");
    }

    @Test
    void drawOffers() {
        Duel duel = Duel.active(SERVER);
        String id = duel.id();
        for (String action : List.of("accept", "reject", "cancel")) {
            duel.host().draw(id, action).expect(409, "no_draw_offer");
        }
        assertThat(duel.host().draw(id, "offer").text("/drawOffer")).isEqualTo("host");
        assertThat(duel.host().draw(id, "offer").number("/version"))
                .as("offering again does nothing")
                .isEqualTo(3);
        duel.host().draw(id, "accept").expect(409, "no_draw_offer");
        duel.guest().draw(id, "cancel").expect(409, "no_draw_offer");
        assertThat(duel.host().move(id, Duel.THERE).text("/game/drawOffer"))
                .as("one's own move")
                .isEqualTo("host");
        assertThat(duel.guest().move(id, Duel.THERE).text("/game/drawOffer"))
                .as("the opponent's move")
                .isNull();

        duel.host().draw(id, "offer");
        assertThat(duel.guest().draw(id, "reject").expect(200).text("/drawOffer"))
                .isNull();
        duel.host().draw(id, "offer");
        assertThat(duel.host().draw(id, "cancel").expect(200).text("/drawOffer"))
                .isNull();
        duel.host().draw(id, "offer");
        assertThat(duel.guest().draw(id, "offer").text("/result"))
                .as("crossed offers")
                .isEqualTo("{\"outcome\":\"draw\",\"winner\":null,\"reason\":\"draw_agreed\"}");

        Duel other = Duel.active(SERVER);
        other.guest().draw(other.id(), "offer");
        assertThat(other.host().draw(other.id(), "ACCEPT").text("/status")).isEqualTo("finishing");
        assertThat(other.host().events(other.id()).text("/items/3/action")).isEqualTo("accept");
    }

    @Test
    void aDeadlineFiresWithNobodyConnected() {
        Duel duel = Duel.active(SERVER, "timeLimitSeconds", 2);
        Response started = duel.host().get("/api/games/" + duel.id() + "?version=2");
        assertThat(Instant.parse(started.text("/deadline")))
                .isEqualTo(Instant.parse(started.text("/startedAt")).plusSeconds(2));

        Eventually.holds(() -> assertThat(SERVER.database().value("select status from games where id = ?", duel.id()))
                .isEqualTo("finished"));
        assertThat(duel.game().text("/result"))
                .isEqualTo("{\"outcome\":\"draw\",\"winner\":null,\"reason\":\"timeout\"}");
        assertThat(duel.kinds()).containsSubsequence("started", "timeout", "finished");
    }

    @Test
    void aLateMoveFindsTheTimeoutAppliedEvenIfTheSweeperHasNotCome() {
        Duel duel = Duel.active(SERVER, "timeLimitSeconds", 2);
        Instant deadline = Instant.parse(
                duel.host().get("/api/games/" + duel.id() + "?version=2").text("/deadline"));
        SERVER.database().execute("update positions set wake_at = null where game_id = ?", duel.id());
        Eventually.holds(() -> assertThat(SERVER.database().count("select to_millis(now())"))
                .isGreaterThan(deadline.toEpochMilli() + 50));

        duel.host().move(duel.id(), Duel.WIN).expect(409, "invalid_status_transition");
        assertThat(duel.host().awaitFinished(duel.id()).text("/result/reason")).isEqualTo("timeout");
    }

    private static Duel gameIn(String status) {
        if (status.equals("waiting")) {
            return Duel.waiting(SERVER);
        } else if (status.equals("finished")) {
            return Duel.finished(SERVER);
        }
        Duel duel = Duel.active(SERVER);
        if (status.equals("finishing")) {
            duel.holdInFinishing(SERVER.database());
            duel.host().move(duel.id(), Duel.WIN).expect(200);
        }
        return duel;
    }

    private static User user(Duel duel, String who) {
        return switch (who) {
            case "host" -> duel.host();
            case "guest" -> duel.guest();
            case "admin" -> SERVER.admin();
            case "nobody" -> SERVER.nobody();
            default -> SERVER.guest("Can");
        };
    }

    private static Response send(User user, String id, String command) {
        return switch (command) {
            case "join" -> user.join(id);
            case "move" -> user.move(id, Duel.THERE);
            case "win" -> user.move(id, Duel.WIN);
            case "draw" -> user.draw(id, "offer");
            case "finish" -> user.finish(id, "");
            case "note" -> user.finish(id, Map.of("reason", "resign", "note", "bye"));
            case "guest_wins" -> user.finish(id, Map.of("reason", "force_close", "winner", "guest"));
            default -> user.finish(id, Map.of("reason", command));
        };
    }

    private static String describe(Response response, int versionBefore) {
        if ("invalid_status_transition".equals(response.text("/code"))) {
            return response.status() + " " + response.text("/fromStatus") + ">" + response.text("/toStatus");
        } else if (response.status() != 200) {
            return response.status() + " " + response.text("/code");
        }
        String game = response.json().has("game") ? "/game" : "";
        int events = response.number(game + "/version") - versionBefore;
        return Stream.of(
                        "200",
                        response.text(game + "/status"),
                        response.text(game + "/result/outcome"),
                        response.text(game + "/result/winner"),
                        response.text(game + "/result/reason"),
                        events == 0 ? null : "+" + events)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(" "));
    }
}
