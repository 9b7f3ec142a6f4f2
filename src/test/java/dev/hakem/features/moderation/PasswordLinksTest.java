package dev.hakem.features.moderation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PasswordLinksTest {
    private static final String OLD = "the forgotten password";
    private static final String NEW = "the new password";

    private final Server server = Server.shared();
    private final String name = Ids.id();
    private final User player = server.register(name, OLD);

    @Test
    void aLinkSetsThePasswordOnceAndEndsOtherTokens() {
        String replaced = link(server.admin());
        String token = link(server.admin());
        use(replaced).expect(404, "not_found");
        assertThat(server.admin().get("/api/admin/audit").body())
                .contains("password_link")
                .doesNotContain(token);
        assertThat(server.nobody()
                        .post("/api/auth/reset/check", Map.of("token", token))
                        .text("/name"))
                .isEqualTo(name);
        server.nobody()
                .post("/api/auth/reset", Map.of("token", token, "password", "short"))
                .expectInvalid("password");
        player.get("/api/me").expect(200);

        assertThat(AtOnce.of(4, n -> use(token).status())).containsExactlyInAnyOrder(200, 404, 404, 404);
        player.get("/api/me").expect(401);
        server.login(name, NEW);
        server.nobody()
                .post("/api/auth/login", Map.of("name", name, "password", OLD))
                .expect(401);
    }

    @Test
    void aLinkEndsWithItsTimeThePasswordItsAdminAndTheAccount() {
        String expired = link(server.admin());
        server.database().execute("update password_links set expires_at = now() where player_id = ?", player.id());
        use(expired).expect(404);

        String overtaken = link(server.admin());
        player.post("/api/auth/password", Map.of("current", OLD, "password", "remembered after all"))
                .expect(204);
        use(overtaken).expect(404);

        User deputy = server.guest("Deputy");
        act(deputy, "role", Map.of("role", "admin")).expect(200);
        String orphaned = link(deputy);
        act(deputy, "role", Map.of("role", "player")).expect(200);
        use(orphaned).expect(404);

        String last = link(server.admin());
        act(player, "ban", Map.of()).expect(200);
        use(last).expect(403, "banned");
        server.admin().delete("/api/admin/players/" + player.id()).expect(204);
        assertThat(server.database().count("select count(*) from password_links where player_id = ?", player.id()))
                .isZero();
    }

    @Test
    void onlyAPlayerWhoRegisteredHereGetsOne() {
        assertThat(List.of(server.guest("Guest"), server.admin().issue(Ids.id(), "Outside"), server.admin()))
                .allSatisfy(other -> act(other, "password-link", Map.of()).expect(403, "forbidden"));
    }

    private Response act(User on, String deed, Object body) {
        return server.admin().post("/api/admin/players/" + on.id() + "/" + deed, body);
    }

    private String link(User admin) {
        return admin.post("/api/admin/players/" + player.id() + "/password-link")
                .expect(201)
                .text("/token");
    }

    private Response use(String token) {
        return server.nobody().post("/api/auth/reset", Map.of("token", token, "password", NEW));
    }
}
