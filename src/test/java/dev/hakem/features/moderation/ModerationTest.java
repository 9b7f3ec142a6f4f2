package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.players.auth.Caller;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class ModerationTest {
    private static final String PASSWORD = "a long password";

    private static Server one;
    private static Server two;
    private static User admin;

    @BeforeAll
    static void startTwoNodes() {
        one = Server.shared();
        two = Server.start(one.database());
        admin = one.admin();
    }

    @AfterAll
    static void stop() {
        two.close();
    }

    @Test
    void aBanHoldsOnEveryNodeEndsThePlayersGamesAndCanBeLifted() {
        String name = Ids.id();
        User cheat = two.register(name, PASSWORD);
        User ada = one.guest("Ada");
        Match match = Match.of("chess", ada, cheat);
        String room = cheat.create(Duel.room());
        String solo = cheat.create(Map.of("opponent", "none", "options", Map.of("level", Duel.LEVEL)));

        try (Socket socket = cheat.socket()) {
            Response banned = admin.post(path(cheat) + "/ban", Map.of("note", "Engine use"))
                    .expect(200);
            assertThat(banned.text("/banned")).isEqualTo("true");
            cheat.on(one).get("/api/me").expect(403, "banned");
            assertThat(socket.awaitClose()).isEqualTo(4001);
        }

        cheat.get("/api/me").expect(403, "banned");
        two.nobody()
                .post("/api/auth/login", Map.of("name", name, "password", PASSWORD))
                .expect(403, "banned");
        assertThat(admin.awaitFinished(match.id()).text("/result"))
                .isEqualTo("{\"outcome\":\"win\",\"winner\":\"" + match.seatOf(ada) + "\",\"reason\":\"forfeited\"}");
        assertThat(admin.events(match.id()).items("/kind")).endsWith("closed", "finished");
        assertThat(admin.game(room).text("/result/reason")).isEqualTo("cancelled");
        assertThat(admin.game(solo).text("/result/outcome")).isEqualTo("loss");
        assertThat(admin.get("/api/players/" + ada.id()).number("/records/chess/wins"))
                .isOne();

        assertThat(admin.post(path(cheat) + "/unban").expect(200).text("/banned"))
                .isEqualTo("false");
        cheat.get("/api/me").expect(200);
        assertThat(audited(cheat)).containsExactly("unban by admin: null", "ban by admin: Engine use");
    }

    @Test
    void forfeitsThatTheBanningNodeNeverGotToAreCarriedOut() {
        Duel duel = Duel.active(one);
        Player by = new Player(admin.id(), "admin", Role.ADMIN, false);

        // The transaction alone, as if the node had died right after it.
        one.bean(Moderation.class)
                .ban(new Caller(by, "", Instant.MAX, null), duel.host().id(), null);

        assertThat(duel.guest().awaitFinished(duel.id()).text("/result/reason")).isEqualTo("forfeited");
        Eventually.holds(
                () -> assertThat(one.database().count("select count(*) from forfeits where game_id = ?", duel.id()))
                        .isZero());
    }

    @Test
    void noGameSlipsPastABan() {
        User busy = two.guest("Ada");

        AtOnce.of(12, i -> i == 0 ? admin.post(path(busy) + "/ban").expect(200) : busy.post("/api/games", Duel.room()));

        assertThat(admin.get("/api/admin/games?status=waiting,active&player=" + busy.id())
                        .expect(200)
                        .items("/id"))
                .isEmpty();
    }

    @Test
    void erasureLeavesTheNameNowhereAndFreesIt() {
        String name = "Gone " + Ids.id();
        User leaver = one.register(name, PASSWORD);
        User ece = two.guest("Ece");
        Match match = Match.of("chess", leaver, ece);

        try (Socket socket = leaver.on(two).socket()) {
            leaver.delete("/api/me").expect(204);
            assertThat(socket.awaitClose()).isEqualTo(4001);
        }

        leaver.on(two).get("/api/me").expect(401, "unauthenticated");
        ece.get("/api/players/" + leaver.id()).expect(404, "not_found");
        Response game = ece.awaitFinished(match.id());
        assertThat(game.text("/seats/" + match.seatOf(leaver)))
                .isEqualTo("{\"id\":\"" + leaver.id() + "\",\"name\":null}");
        assertThat(game.text("/result/winner")).isEqualTo(match.seatOf(ece));
        assertThat(ece.get("/api/games/" + match.id() + "/export").expect(200).body())
                .doesNotContain(name);
        assertThat(one.database().value("""
                        select string_agg(table_name, ',') from information_schema.tables where table_schema = 'public'
                            and query_to_xml(format('select * from %I', table_name), true, false, '')::text ilike ?""", "%" + name + "%")).isNull();
        assertThat(audited(leaver)).as("the log is of admins' actions").isEmpty();
        assertThat(one.register(name, PASSWORD).id()).isNotEqualTo(leaver.id());
    }

    @Test
    void anAdminErasesAPlayerOnce() {
        Duel duel = Duel.waiting(one);

        admin.delete(path(duel.host())).expect(204);

        assertThat(admin.game(duel.id()).text("/result/reason")).isEqualTo("cancelled");
        assertThat(audited(duel.host())).containsExactly("delete_player by admin: null");
        admin.delete(path(duel.host())).expect(404, "not_found");
        admin.post(path(duel.host()) + "/ban").expect(404, "not_found");
        assertThat(admin.get("/api/admin/players?name=" + duel.host().id()).items("/id"))
                .isEmpty();
    }

    @Test
    void aNamedAdminActsUnderTheirOwnNameUntilDemoted() {
        String name = Ids.id();
        User deputy = two.register(name, PASSWORD);
        User rowdy = one.guest("Can");
        deputy.post(path(rowdy) + "/ban").expect(403, "forbidden");

        assertThat(admin.post(path(deputy) + "/role", Map.of("role", " ADMIN"))
                        .expect(200)
                        .text("/role"))
                .isEqualTo("admin");
        Eventually.holds(() -> deputy.post(path(rowdy) + "/ban").expect(200));
        deputy.post(path(deputy) + "/ban").expect(403, "forbidden");
        assertThat(audited(rowdy)).containsExactly("ban by " + name + ": null");

        admin.post(path(deputy) + "/role", Map.of("role", "player")).expect(200);
        Eventually.holds(() -> deputy.get("/api/admin/players").expect(403, "forbidden"));
        assertThat(audited(deputy)).containsExactly("role by admin: player", "role by admin: admin");
    }

    @Test
    void theBuiltInAccountsAreProtected() {
        for (String path : List.of(path(admin), "/api/admin/players/bot-easy")) {
            admin.post(path + "/ban").expect(403, "forbidden");
            admin.post(path + "/role", Map.of("role", "player")).expect(403, "forbidden");
            admin.delete(path).expect(403, "forbidden");
        }
        admin.delete("/api/me").expect(403, "forbidden");
        assertThat(admin.get("/api/me").text("/role")).isEqualTo("admin");
        assertThat(audited(admin)).isEmpty();
    }

    @Test
    void playersAreFoundByAnyPartOfTheNameInAnyCase() {
        String mark = Ids.id();
        User guest = one.guest("IŞIK " + mark);
        User member = one.register("Bay ışık " + mark, PASSWORD);
        String search = "/api/admin/players?limit=1&name=%C4%B0%C5%9Fik+" + mark;

        Response first = admin.get(search).expect(200);
        Response second = admin.get(search + "&cursor=" + first.text("/next"));

        assertThat(first.items("/id")).containsExactly(member.id());
        assertThat(first.items("/anonymous")).containsExactly("false");
        assertThat(second.items("/id")).containsExactly(guest.id());
        assertThat(second.items("/anonymous")).containsExactly("true");
        assertThat(second.text("/next")).isNull();
        assertThat(Instant.parse(second.text("/items/0/createdAt"))).isAfter(Instant.EPOCH);
        String wildcard = mark.substring(0, 5) + "%25" + mark.substring(9);
        assertThat(admin.get("/api/admin/players?name=" + wildcard).items("/id"))
                .isEmpty();
        assertThat(admin.get("/api/admin/players?name=" + guest.id()).items("/id"))
                .containsExactly(guest.id());
    }

    @Test
    void aBadRequestChangesNothing() {
        User ada = one.guest("Ada");
        admin.post(path(ada) + "/role").expectInvalid("role");
        admin.post(path(ada) + "/role", Map.of("role", "bot")).expectInvalid("role");
        admin.post(path(ada) + "/ban", Map.of("note", "a\0b")).expectInvalid("note");
        admin.get("/api/admin/players?name=%00").expectInvalid("name");
        admin.post("/api/admin/players/nobody/unban").expect(404, "not_found");

        assertThat(ada.get("/api/me").expect(200).text("/role")).isEqualTo("player");
        assertThat(audited(ada)).isEmpty();
    }

    private static String path(User player) {
        return "/api/admin/players/" + player.id();
    }

    private static List<String> audited(User target) {
        return admin.get("/api/admin/audit")
                .at("/items")
                .valueStream()
                .filter(entry -> entry.path("target").asString("").equals(target.id()))
                .map(entry -> entry.path("action").asString() + " by "
                        + entry.at("/admin/name").stringValue(null) + ": "
                        + entry.path("note").stringValue(null))
                .toList();
    }
}
