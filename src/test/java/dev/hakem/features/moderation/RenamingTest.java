package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RenamingTest {
    private static final String PASSWORD = "a long password";
    private static final String WORDS = "/api/admin/blocked-words";

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void aNewNameShowsInPastAndRunningGamesUntilErasureTakesBoth() {
        Duel past = Duel.finished(server);
        Table race = Table.waiting(server, 2, 3);
        User player = past.guest();
        player.join(race.id()).expect(200);
        assertThat(rename(player, "  Nehir ").expect(200).text("/name")).isEqualTo("Nehir");
        assertThat(past.game().text("/seats/guest/name")).isEqualTo("Nehir");
        assertThat(race.seat(1).move(race.id(), Duel.THERE).text("/game/seats/seat3/name"))
                .isEqualTo("Nehir");
        assertThat(player.get("/api/me").text("/anonymous")).isEqualTo("true");
        assertThat(admin.get("/api/admin/players?name=NEHİR").items("/id")).contains(player.id());
        assertThat(admin.get("/api/admin/audit").text("/items/0/note")).isEqualTo("Ece → Nehir");
        player.delete("/api/me").expect(204);
        assertThat(admin.get("/api/admin/audit").text("/items/0/note")).isNull();
        rename(player, "Back").expect(404, "not_found");
    }

    @Test
    void aRegisteredNameMovesWithItsOwner() {
        String old = "old" + Ids.id();
        String wanted = "new" + Ids.id();
        List<User> rivals = List.of(server.register(old, PASSWORD), server.register(old + "2", PASSWORD));
        List<Response> replies =
                AtOnce.of(2, n -> renameSelf(rivals.get(n), n == 0 ? wanted : wanted.replaceFirst("e", "е")));
        assertThat(replies).map(Response::status).containsExactlyInAnyOrder(200, 409);
        User owner = rivals.get(replies.get(0).status() == 200 ? 0 : 1);
        renameSelf(owner, wanted.toUpperCase(Locale.ROOT)).expect(200);
        assertThat(server.login(wanted, PASSWORD).id()).isEqualTo(owner.id());
        renameSelf(server.guest("Guest"), wanted).expect(409, "name_taken");
        server.register(owner.equals(rivals.get(0)) ? old : old + "2", PASSWORD);

        renameSelf(owner, "\u200B").expectInvalid("name");
        rename(owner, "x".repeat(33)).expectInvalid("name");
        renameSelf(admin, "root").expect(403, "forbidden");
        admin.post("/api/admin/players/bot-easy/rename", Map.of("name", "Robot"))
                .expect(403, "forbidden");
    }

    @Test
    void aBlockedWordIsKeptOutOfEveryNewName() {
        User holder = server.register("Grelk", PASSWORD);
        String id = admin.post(WORDS, Map.of("word", "grelk")).expect(201).text("/id");
        assertThat(admin.post(WORDS, Map.of("word", "G R E L K")).expect(201).text("/id"))
                .isEqualTo(id);
        assertThat(admin.get("/api/admin/audit").items("/note")).containsOnlyOnce("grelk");
        admin.post(WORDS, Map.of("word", "...")).expectInvalid("word");

        String hidden = "Big GR3 LК";
        server.nobody().post("/api/auth/guest", Map.of("name", hidden)).expectInvalid("name");
        server.nobody()
                .post("/api/auth/register", Map.of("name", hidden, "password", PASSWORD))
                .expectInvalid("name");
        renameSelf(holder, hidden).expectInvalid("name");
        rename(holder, hidden).expectInvalid("name");
        assertThat(admin.issue(Ids.id(), hidden).get("/api/me").text("/name")).matches("Player \\d+");
        server.login("Grelk", PASSWORD);
        server.guest("Mongrelkin");

        admin.post(WORDS, Map.of("word", "grelk", "anywhere", true)).expect(201);
        renameSelf(holder, "Mongrelkin").expectInvalid("name");
        renameSelf(holder, "Ogre Lkin").expect(200);
        admin.delete(WORDS + "/" + id).expect(204);
        assertThat(admin.get(WORDS).items("/id")).doesNotContain(id);
        server.guest(hidden);
    }

    private Response rename(User player, String name) {
        return admin.post("/api/admin/players/" + player.id() + "/rename", Map.of("name", name));
    }

    private static Response renameSelf(User player, String name) {
        return player.post("/api/me/rename", Map.of("name", name));
    }
}
