package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ReportsTest {
    private final Server server = Server.shared();
    private final Table race = Table.active(server, 3);
    private final User suspect = race.seat(3);

    @Test
    void repeatsMergeAndADismissalHolds() {
        List<Response> replies = AtOnce.of(
                6,
                n -> report(race.seat(1 + n % 2), "cheating", "<b>Too</b>\nfast")
                        .expect(201));
        String id = replies.get(0).text("/id");
        assertThat(replies).map(reply -> reply.text("/id")).containsOnly(id);
        assertThat(open().items("/reporters")).containsExactly("2");
        assertThat(open().text("/items/0/filings/0/note")).isEqualTo("<b>Too</b>\nfast");
        assertThat(open().text("/items/0/game/seats/seat3/id")).isEqualTo(suspect.id());

        for (int time = 0; time < 2; time++) {
            assertThat(server.admin()
                            .post("/api/admin/reports/" + id + "/dismiss")
                            .text("/resolution"))
                    .isEqualTo("dismissed");
        }
        assertThat(server.admin().get("/api/admin/audit").items("/target")).containsOnlyOnce(suspect.id());
        report(race.seat(1), "cheating", "Again").expect(201);
        assertThat(open().items("/id")).isEmpty();
        report(server.guest("Onlooker"), "cheating", "").expect(201);
        assertThat(open().items("/reporters")).containsExactly("1");
    }

    @Test
    void aKeyReplaysItsReport() {
        Map<String, String> body = Map.of("playerId", suspect.id(), "reason", "other");
        Response first =
                race.seat(1).post("/api/reports", body, "Idempotency-Key", "k").expect(201);
        server.admin()
                .post("/api/admin/reports/" + first.text("/id") + "/dismiss")
                .expect(200);
        Response retry =
                race.seat(1).post("/api/reports", body, "Idempotency-Key", "k").expect(201);
        assertThat(retry.body()).isEqualTo(first.body());
        assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
        assertThat(open().items("/id")).isEmpty();
        race.seat(1)
                .post("/api/reports", Map.of("playerId", suspect.id(), "reason", "name"), "Idempotency-Key", "k")
                .expect(422, "idempotency_key_reused");
    }

    @Test
    void badReportsAreRefusedByName() {
        User reporter = race.seat(1);
        report(reporter, "rudeness", "").expectInvalid("reason");
        report(reporter, "other", "x".repeat(1001)).expectInvalid("note");
        report(reporter, "other", "\0").expectInvalid("note");
        report(suspect, "other", "").expectInvalid("playerId");
        reporter.post("/api/reports", Map.of("reason", "name")).expectInvalid("playerId");
        reporter.post("/api/reports", Map.of("playerId", "bot-easy", "reason", "name"))
                .expectInvalid("playerId");
        reporter.post("/api/reports", Map.of("playerId", "\0", "reason", "name"))
                .expect(404, "not_found");
        String elsewhere = reporter.create(Duel.room());
        String hidden = suspect.create(Map.of("gameType", "chess", "visibility", "private"));
        Function<String, Response> about = game ->
                reporter.post("/api/reports", Map.of("playerId", suspect.id(), "gameId", game, "reason", "cheating"));
        about.apply(elsewhere).expectInvalid("gameId");
        about.apply(hidden).expect(404, "not_found");
        server.admin().get("/api/admin/reports?status=all").expectInvalid("status");
        assertThat(open().items("/id")).isEmpty();
    }

    @Test
    void eachMeasureClosesWhatItAnswers() {
        Stream.of("cheating", "name", "other")
                .forEach(reason -> report(race.seat(1), reason, "").expect(201));
        suspect.post("/api/me/rename", Map.of("name", "Sorry")).expect(200);
        assertThat(open().items("/reportedName")).contains("Player 3");
        server.admin()
                .post("/api/admin/players/" + suspect.id() + "/rename", Map.of("name", "Plain"))
                .expect(200);
        assertThat(open().items("/reason")).containsExactly("other", "cheating");
        server.admin().finish(race.id(), Map.of("winner", "seat3")).expect(200);
        server.admin().post("/api/admin/games/" + race.id() + "/annul").expect(200);
        assertThat(open().items("/reason")).containsExactly("other");
        server.admin().post("/api/admin/players/" + suspect.id() + "/ban").expect(200);
        assertThat(server.admin()
                        .get("/api/admin/reports?status=closed&player=" + suspect.id())
                        .items("/resolution"))
                .containsExactly("banned", "renamed", "annulled");
    }

    @Test
    void erasureTakesNamesAndNotesButLeavesTheGameToBeAnnulled() {
        report(race.seat(1), "name", "Player 3 is rude").expect(201);
        report(race.seat(1), "cheating", "Player 3 cheats").expect(201);
        String own = suspect.post(
                        "/api/reports",
                        Map.of("playerId", race.seat(2).id(), "reason", "other", "note", "I am Player 3"))
                .text("/id");
        suspect.delete("/api/me").expect(204);
        assertThat(open().items("/reason")).containsExactly("cheating");
        assertThat(open().body()
                        + server.admin()
                                .get("/api/admin/reports/" + own)
                                .expect(200)
                                .body())
                .doesNotContain("Player 3");
        report(race.seat(2), "cheating", "").expect(404, "not_found");
    }

    @Test
    void oldReportsAreDeleted() {
        List<String> ids = Stream.of("cheating", "name", "other")
                .map(reason -> report(race.seat(1), reason, "").text("/id"))
                .toList();
        server.admin().post("/api/admin/reports/" + ids.get(0) + "/dismiss").expect(200);
        for (int i = 0; i < 3; i++) {
            server.database()
                    .execute(
                            "update reports set updated_at = now() - ? * interval '1 day' where id = ?",
                            List.of(31, 89, 91).get(i),
                            ids.get(i));
        }
        server.bean(ReportCleanup.class).round();
        assertThat(ids)
                .map(id -> server.admin().get("/api/admin/reports/" + id).status())
                .containsExactly(404, 200, 404);
    }

    private Response report(User reporter, String reason, String note) {
        return reporter.post(
                "/api/reports", Map.of("playerId", suspect.id(), "gameId", race.id(), "reason", reason, "note", note));
    }

    private Response open() {
        return server.admin().get("/api/admin/reports?player=" + suspect.id()).expect(200);
    }
}
