package dev.hakem.features.retention;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class RetentionTest {
    private static Server server;
    private static Postgres database;

    @BeforeAll
    static void start() {
        server = Server.start("hakem.retention=90");
        database = server.database();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void oldFinishedGamesGoWithTheirEventsAndTheRestStay() {
        Duel old = Duel.finished(server);
        Duel recent = Duel.finished(server);
        Duel unreported = Duel.finished(server);
        Duel active = Duel.active(server);
        database.execute(
                "insert into webhook_outbox (id, kind, game_id) values ('msg_1', 'game.finished', ?)", unreported.id());
        old.guest()
                .post("/api/reports", Map.of("playerId", old.host().id(), "gameId", old.id(), "reason", "cheating"))
                .expect(201);
        old.host()
                .post("/api/games/" + old.id() + "/chat", Map.of("text", "gg"))
                .expect(201);
        Duel annulled = Duel.finished(server);
        server.admin().post("/api/admin/games/" + annulled.id() + "/annul").expect(200);
        server.pack(List.of(annulled.id()));
        age(annulled, 91);
        age(recent, 89);
        Stream.of(unreported, active, old).forEach(duel -> age(duel, 91));

        awaitGone(old);

        awaitGone(annulled);
        assertThat(List.of("events", "packed_logs", "reports", "record_changes", "annulments", "chat_messages"))
                .map(table -> database.count(
                        "select count(*) from " + table + " where game_id in (?, ?)", old.id(), annulled.id()))
                .containsOnly(0L);
        assertThat(Stream.of(recent, unreported, active)
                        .map(duel -> duel.kinds().size()))
                .containsExactly(4, 4, 2);
        assertThat(old.host().get("/api/players/" + old.host().id()).number("/records/number-sort/wins"))
                .isOne();
        database.execute("delete from webhook_outbox");
        awaitGone(unreported);
        assertThat((long) server.admin().get("/api/admin/metrics").number("/games/finished"))
                .isEqualTo(database.count("select count(*) from games where status = 'finished'"));
    }

    @Test
    void expiredTokensGoAndSoDoAccountsThatNobodyCanUseOrHasPlayed() {
        User unused = server.guest("Unused");
        User signedIn = server.guest("Signed in");
        User registered = server.register("Registered", "a long password");
        User played = Duel.finished(server).guest();
        List<User> all = List.of(unused, signedIn, registered, played);
        for (User user : all) {
            database.execute(
                    "update players set created_at = now() - interval '40 days', changed_at = null where id = ?",
                    user.id());
            if (!user.equals(signedIn)) {
                database.execute(
                        "update tokens set expires_at = now() - interval '10 days' where player_id = ?", user.id());
            }
        }

        server.bean(AccountCleanup.class).round();

        assertThat(all.stream()
                        .map(user ->
                                server.nobody().get("/api/players/" + user.id()).status()))
                .containsExactly(404, 200, 200, 200);
        assertThat(database.count("select count(*) from tokens where expires_at < now()"))
                .isZero();
        signedIn.get("/api/me").expect(200);
    }

    private static void age(Duel duel, int days) {
        database.execute("update games set status_at = now() - ? * interval '1 day' where id = ?", days, duel.id());
    }

    private static void awaitGone(Duel duel) {
        server.bean(Retention.class).nudge();
        Eventually.holds(() -> duel.host().game(duel.id()).expect(404, "not_found"));
    }
}
