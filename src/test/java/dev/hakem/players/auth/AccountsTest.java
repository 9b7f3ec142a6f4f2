package dev.hakem.players.auth;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Node;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class AccountsTest {
    private static final String PASSWORD = "correct horse";

    private final Server server = Server.shared();
    private final User nobody = server.nobody();
    private final String name = "Ada " + Ids.id();

    @Test
    void theAdminsPasswordCannotBeChangedWhileASettingGivesIt() {
        Response refused = Server.shared()
                .admin()
                .post("/api/auth/password", Map.of("current", Node.ADMIN_PASSWORD, "password", Node.ADMIN_PASSWORD));
        assertThat(refused.expect(409, "password_configured").text("/error")).contains("hakem.admin.password");
    }

    @Test
    void aGuestNeedsNothing() {
        Response guest = nobody.post("/api/auth/guest").expect(201);
        assertThat(guest.at("/player").propertyNames()).containsExactly("id", "name", "role", "anonymous");
        assertThat(guest.text("/player/role")).isEqualTo("player");
        assertThat(guest.text("/player/anonymous")).isEqualTo("true");
        assertThat(new User(server, guest.text("/token"), null).get("/api/me").json())
                .isEqualTo(guest.at("/player"));
        assertThat(server.database().count("select count(*) from tokens where hash = ?", guest.text("/token")))
                .as("tokens are stored hashed")
                .isZero();
    }

    @Test
    void namesAreTrimmedComposedAndPlain() {
        assertThat(server.guest("\u00a0 Gu\u0308l \n").get("/api/me").text("/name"))
                .isEqualTo("Gül");
        assertThat(server.guest("🎈".repeat(32)).get("/api/me").text("/name")).hasSize(64);
        for (String bad : List.of("", "  ", "x".repeat(33), "a\u0000b", "a\nb", "a\ud800", "a\u202eb")) {
            nobody.post("/api/auth/guest", Map.of("name", bad)).expectInvalid("name");
        }
    }

    @Test
    void aRegisteredNameIsTakenInEveryCase() {
        server.register("Işık İpek", PASSWORD);
        for (String same :
                List.of("ışık ipek", "IŞIK IPEK", "İŞİK ıPEK", "Işık I\u0307pek", "ADMIN", "admın", "Easy Bot")) {
            nobody.post("/api/auth/register", Map.of("name", same, "password", PASSWORD))
                    .expect(409, "name_taken");
            nobody.post("/api/auth/guest", Map.of("name", same)).expect(409, "name_taken");
        }
        assertThat(server.login("işik ipek", PASSWORD).get("/api/me").text("/name"))
                .isEqualTo("Işık İpek");
    }

    @Test
    void oneOfManyWhoRegisterANameAtOnceGetsIt() {
        List<Integer> statuses = AtOnce.of(
                4,
                n -> nobody.post("/api/auth/register", Map.of("name", name, "password", PASSWORD))
                        .status());
        assertThat(statuses).containsExactlyInAnyOrder(201, 409, 409, 409);
    }

    @Test
    void aGuestWhoRegistersKeepsTheirGamesUnderTheNewName() {
        Duel duel = Duel.active(server);
        Response registered = duel.host()
                .post("/api/auth/register", Map.of("name", name, "password", PASSWORD))
                .expect(201);
        assertThat(registered.text("/player/id")).isEqualTo(duel.host().id());
        assertThat(duel.host().get("/api/me").text("/anonymous")).isEqualTo("false");
        assertThat(server.login(name, PASSWORD).move(duel.id(), Duel.THERE).text("/game/seats/host/name"))
                .isEqualTo(name);
    }

    @Test
    void everyCharacterOfAPasswordCounts() {
        String longest = "ş".repeat(127);
        server.register(name, longest + "a");
        for (String wrong : List.of(longest + "b", longest, "\ud800".repeat(9), "")) {
            nobody.post("/api/auth/login", Map.of("name", name, "password", wrong))
                    .expect(401, "invalid_credentials");
        }
        nobody.post("/api/auth/login", Map.of("name", "Easy Bot", "password", PASSWORD))
                .expect(401, "invalid_credentials");
        server.login(name, longest + "a");
        for (String bad : List.of("seven 7", longest + "ab")) {
            nobody.post("/api/auth/register", Map.of("name", "Ece", "password", bad))
                    .expectInvalid("password");
        }
    }

    @Test
    void logoutEndsOneTokenOrAll() {
        User first = server.guest("Ada");
        User second = refreshed(first);
        User third = refreshed(first);
        try (Socket socket = first.socket();
                Socket other = second.socket()) {
            first.post("/api/auth/logout").expect(204);
            first.get("/api/me").expect(401, "unauthenticated");
            assertThat(socket.awaitClose()).isEqualTo(4001);
            assertThat(other.flush().isOpen()).isTrue();
        }
        second.post("/api/auth/logout", Map.of("everywhere", true)).expect(204);
        third.post("/api/auth/refresh").expect(401, "unauthenticated");
    }

    @Test
    void aNewPasswordEndsTheOtherTokens() {
        User here = server.register(name, PASSWORD);
        User elsewhere = refreshed(here);
        here.post("/api/auth/password", Map.of("current", "not this one", "password", "a new one"))
                .expect(401, "invalid_credentials");
        elsewhere.get("/api/me").expect(200);

        here.post("/api/auth/password", Map.of("current", PASSWORD, "password", "a new one"))
                .expect(204);
        here.get("/api/me").expect(200);
        elsewhere.get("/api/me").expect(401, "unauthenticated");
        server.login(name, "a new one");
        server.guest("Ece")
                .post("/api/auth/password", Map.of("current", PASSWORD, "password", PASSWORD))
                .expect(403, "forbidden");
    }

    @Test
    void aBadTokenIsRefusedExceptWhereANewOneIsMade() {
        User expired = server.guest("Ada");
        server.database()
                .execute(
                        "update tokens set expires_at = now() - interval '1 minute' where player_id = ?", expired.id());
        for (User bad : List.of(expired, new User(server, "nonsense", null), new User(server, "a.b.c", null))) {
            assertThat(bad.get("/api/games").expect(401, "unauthenticated").header("WWW-Authenticate"))
                    .isEqualTo("Bearer");
            bad.post("/api/auth/guest").expect(201);
            bad.post("/api/auth/login", Map.of("name", "nobody here", "password", PASSWORD))
                    .expect(401, "invalid_credentials");
        }
        nobody.get("/api/games", "Authorization", "a-token-with-no-scheme").expect(401, "unauthenticated");
        nobody.get("/api/me", "Authorization", "Basic YTpi").expect(401, "unauthenticated");
    }

    private User refreshed(User user) {
        return new User(server, user.post("/api/auth/refresh").expect(200).text("/token"), user.id());
    }
}
