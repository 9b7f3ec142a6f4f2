package dev.hakem.features.backend;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;

class ServiceKeysTest {
    private static final String KEYS = "/api/admin/keys";
    private static final String TOKENS = "/api/admin/tokens";

    private final Server server = Server.shared();

    @Test
    void aKeyIsShownOnceStoredAsAHashAndAudited() {
        User key = server.key();
        User ada = key.issue(Ids.id(), "Ada");
        Response listed = server.admin().get(KEYS).expect(200);
        server.admin().delete(KEYS + "/" + key.id()).expect(204);

        assertThat(listed.items("/id")).contains(key.id());
        assertThat(listed.body()).doesNotContain(key.token());
        assertThat(server.admin().get(KEYS).items("/id")).doesNotContain(key.id());
        server.admin().delete(KEYS + "/" + key.id()).expect(404);
        server.admin().delete(KEYS + "/" + ada.id()).expect(404);
        assertThat(server.admin()
                        .get("/api/admin/audit?limit=200")
                        .at("/items")
                        .valueStream()
                        .map(entry -> List.of(
                                entry.at("/admin/id").asString(),
                                entry.path("action").asString(),
                                entry.path("target").asString(""))))
                .containsSubsequence(
                        List.of(server.admin().id(), "revoke_key", key.id()),
                        List.of(key.id(), "issue_token", ada.id()),
                        List.of(server.admin().id(), "create_key", key.id()));
        User live = server.key();
        assertThat(server.bean(JdbcClient.class)
                        .sql("select hash from tokens where player_id = ?")
                        .param(live.id())
                        .query(String.class)
                        .list())
                .containsExactly(DigestUtils.sha256Hex(live.token()));
    }

    @Test
    void aRetryMakesNoSecondKey() {
        String[] once = {"Idempotency-Key", Ids.id()};
        Response first =
                server.admin().post(KEYS, Map.of("name", "League"), once).expect(201);
        Response again =
                server.admin().post(KEYS, Map.of("name", "League"), once).expect(201);

        assertThat(again.text("/id")).isEqualTo(first.text("/id"));
        assertThat(again.header("Idempotent-Replayed")).isEqualTo("true");
        new User(server, again.text("/key"), null).get("/api/admin/players").expect(200);
        server.admin().post(KEYS, Map.of("name", "Cup"), once).expect(422, "idempotency_key_reused");
        server.admin().delete(KEYS + "/" + first.text("/id")).expect(204);
        server.admin().post(KEYS, Map.of("name", "League"), once).expect(422);
        for (Response made : List.of(first, again)) {
            new User(server, made.text("/key"), null).get("/api/admin/players").expect(401);
        }
    }

    @Test
    void aKeyIsNoPlayer() {
        User key = server.key();

        server.nobody().get("/api/players/" + key.id()).expect(404);
        server.admin()
                .post("/api/admin/players/" + key.id() + "/role", Map.of("role", "admin"))
                .expect(404);
        assertThat(server.admin().get("/api/admin/players?name=" + key.id()).items("/id"))
                .isEmpty();
        try (Socket socket = key.socket()) {
            assertThat(socket.move(Duel.active(server).id(), Duel.WIN)
                            .path("code")
                            .asString())
                    .isEqualTo("not_a_player");
        }
    }

    @Test
    void anExternalIdHasOneAccountThatSearchFinds() {
        User key = server.key();
        String customer = "auth0|" + Ids.id();
        String query = URLEncoder.encode(customer, UTF_8);

        User ada = key.issue(customer, "admin");
        User again = server.admin().issue(customer, "Someone else");

        assertThat(again.id()).isEqualTo(ada.id());
        Response me = again.get("/api/me").expect(200);
        assertThat(me.text("/name")).matches("admin \\d+");
        assertThat(me.text("/anonymous")).isEqualTo("false");
        assertThat(key.get("/api/admin/players?name=" + query).items("/externalId"))
                .containsExactly(customer);
        assertThat(key.get("/api/admin/players?externalId=" + query).items("/id"))
                .containsExactly(ada.id());
        ada.post("/api/auth/refresh").expect(403, "forbidden");
    }

    @Test
    void bansAndErasureHoldForIssuedTokens() {
        User key = server.key();
        String customer = Ids.id();
        User ada = key.issue(customer, "Ada");

        server.admin().post("/api/admin/players/" + ada.id() + "/ban").expect(200);
        key.post(TOKENS, Map.of("externalId", customer)).expect(403, "banned");
        server.admin().delete("/api/admin/players/" + ada.id()).expect(204);

        ada.get("/api/me").expect(401);
        key.post(TOKENS, Map.of("externalId", customer)).expect(403, "banned");
        String next = key.get("/api/admin/players?externalId=" + customer).text("/items/0/id");
        server.admin().post("/api/admin/players/" + next + "/unban").expect(200);
        assertThat(key.issue(customer, "Ada").id()).isEqualTo(next).isNotEqualTo(ada.id());
    }

    @Test
    void anAdminsTokensEndWithTheirRole() {
        User deputy = server.guest("Deputy");
        String role = "/api/admin/players/" + deputy.id() + "/role";
        server.admin().post(role, Map.of("role", "admin")).expect(200);
        User ada = deputy.issue(Ids.id(), "Ada");
        ada.get("/api/me").expect(200);

        server.admin().post(role, Map.of("role", "player")).expect(200);

        ada.get("/api/me").expect(401);
    }

    @Test
    void badInputNamesItsField() {
        User key = server.key();
        for (String name : List.of(" ", "x".repeat(65), "a\0b")) {
            server.admin().post(KEYS, Map.of("name", name)).expectInvalid("name");
        }
        for (String id : List.of("", "x".repeat(256), "a\0b")) {
            key.post(TOKENS, Map.of("externalId", id)).expectInvalid("externalId");
        }
        key.post(TOKENS).expectInvalid("externalId");
        key.post(TOKENS, Map.of("externalId", "x", "name", "n".repeat(33))).expectInvalid("name");
    }
}
