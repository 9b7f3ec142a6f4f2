package dev.hakem.features.saves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SavedDataTest {
    private static final String KEY = "/api/me/data/progress";

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final String hers = "/api/admin/players/" + ada.id() + "/data";

    @ParameterizedTest
    @ValueSource(strings = {"{\"b\":1,\"a\":[null]}", "[]", "0", "1.50", "null", "false", "\"\\u0000\\ud800 ç\""})
    void anyJsonComesBackAsItWasAndOnlyToItsPlayer(String json) {
        String tag = ada.send("PUT", KEY, json).expect(200).header("ETag");

        assertThat(ada.get(KEY).expect(200).body()).isEqualTo(json);
        assertThat(ada.get("/api/me/data").text("/items/0/etag")).isEqualTo(tag);
        ada.get(KEY, "If-None-Match", tag).expect(304);
        User ece = server.guest("Ece");
        ece.get(KEY).expect(404);
        ece.get(hers + "/progress").expect(403);
        ada.delete(KEY).expect(204);
        ada.get(KEY).expect(404);
    }

    @Test
    void ofWritersThatHaveReadTheSameOnlyOneWins() {
        ada.send("PUT", KEY, "0", "If-Match", "*").expect(412, "precondition_failed");
        String tag = ada.send("PUT", KEY, "0", "If-None-Match", "*").expect(200).header("ETag");
        ada.send("PUT", KEY, "0", "If-None-Match", "*").expect(412);

        assertThat(AtOnce.of(
                        6,
                        n -> ada.send("PUT", KEY, "1", "If-Match", "W/" + tag).status()))
                .containsOnly(200, 412)
                .containsOnlyOnce(200);
        ada.send("PUT", KEY, "2", "If-Match", "no quotes").expect(412);
        ada.send("DELETE", KEY, "", "If-Match", tag).expect(412);
        assertThat(ada.get(KEY).body()).isEqualTo("1");
    }

    @Test
    void aBackEndKeepsKeysThatThePlayerCannotChangeOrCrowdOut() {
        User backEnd = server.key();
        AtOnce.of(4, n -> {
            for (int key = 0; key < 26; key++) {
                assertThat(ada.send("PUT", "/api/me/data/" + n + "-" + key, "1").status())
                        .isIn(200, 413);
            }
            return n;
        });
        assertThat(ada.get("/api/me/data?limit=200").at("/items")).hasSize(100);
        ada.send("PUT", "/api/me/data/0-0", "2").expect(200);

        backEnd.send("PUT", hers + "/coins?readOnly=true", "5").expect(200);
        backEnd.send("PUT", hers + "/coins", "6").expect(200);

        Response coins = ada.get("/api/me/data/coins");
        assertThat(coins.body() + " " + coins.header("Read-Only")).isEqualTo("6 true");
        ada.send("PUT", "/api/me/data/coins", "1000").expect(403, "forbidden");
        ada.delete("/api/me/data/coins").expect(403, "forbidden");
        backEnd.send("PUT", hers + "/coins?readOnly=false", "7").expect(200);
        ada.send("PUT", "/api/me/data/coins", "8").expect(200);
    }

    @Test
    void whatIsNoJsonOrTooLargeIsRefusedAndLosesNothing() {
        String largest = '"' + "x".repeat(65_534) + '"';
        ada.send("PUT", KEY, largest).expect(200);

        ada.send("PUT", KEY, largest + " ").expect(413, "too_large");
        ada.send("PUT", KEY, "").expect(400);
        ada.send("PUT", KEY, "{").expect(400);
        ada.send("PUT", KEY, "1e999999").expect(400);
        ada.send("PUT", KEY, "[".repeat(33) + "]".repeat(33)).expect(400);
        ada.send("PUT", "/api/me/data/" + "k".repeat(129), "1").expectInvalid("key");
        assertThat(ada.get(KEY).body()).isEqualTo(largest);
    }

    @Test
    void itOutlastsABanAndGoesWithAnErasure() {
        String count = "select count(*) from saved_data where player_id = ?";
        ada.send("PUT", KEY, "1").expect(200);

        server.admin().post("/api/admin/players/" + ada.id() + "/ban", Map.of()).expect(200);
        assertThat(server.database().count(count, ada.id())).isEqualTo(1);

        server.admin().delete("/api/admin/players/" + ada.id()).expect(204);
        assertThat(server.database().count(count, ada.id())).isZero();
        server.admin().send("PUT", hers + "/progress", "1").expect(404);
    }
}
