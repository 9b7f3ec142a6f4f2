package dev.hakem.features.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BadInputTest {
    private static final Server SERVER = Server.shared();
    private static final Duel DUEL = Duel.active(SERVER, "timeLimitSeconds", 3600);

    @AfterAll
    static void nothingWasChanged() {
        assertThat(DUEL.kinds()).containsExactly("created", "started");
        assertThat(DUEL.host().get("/api/games?player=me").items("/id")).containsExactly(DUEL.id());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /move   | {"from":1.5,"to":1}                     | from
            /move   | {"from":"1","to":1}                     | from
            /move   | {"from":0}                              | to
            /move   | {"from":0,"to":1,"seat":"guest"}        | seat
            /move   | {"from":0,"to":1,"to":2}                | to
            /move   | {"from":0,"to":1e400}                   | to
            /move   | [0,1]                                   |
            /move   | {"from":0,                              |
            /join   | {"invite":7}                            | invite
            /finish | {"reason":"won"}                        | reason
            /finish | {"result":{"winner":"host"}}            | result
            /draw   | {}                                      | action
            /rematch| {"lobby":"x"}                           | lobby
                    | {"status":"finished"}                   | status
                    | {"state":{}}                            | state
                    | {"gameType":"go"}                       | gameType
                    | {"gameType":"chess","opponent":"none"}  | opponent
                    | {"botLevel":"genius"}                   | botLevel
                    | {"options":[]}                          | options
                    | {"options":{"timeLimitSeconds":1}}      | options.timeLimitSeconds
                    | {"options":{"blind":"yes"}}             | options.blind
                    | {"options":{"colour":1}}                | options.colour
                    | {"lobby":"a\\u0000b"}                   | lobby
                    | {"lobby":"\\ud800"}                     | lobby
                    | {"lobby":""}                            | lobby
                    | {"metadata":"text"}                     | metadata
            """)
    void aBadBodyNamesItsField(String route, String body, String field) {
        DUEL.host()
                .post(route == null ? "/api/games" : "/api/games/" + DUEL.id() + route, body)
                .expectInvalid(field);
    }

    @ParameterizedTest
    @CsvSource({
        "?limit=0,limit",
        "?limit=ten,limit",
        "?cursor=-1,cursor",
        "?lobby=%00,lobby",
        "?player=%00,player",
        "?gameType=%00,gameType",
        "/ID?version=0,version",
        "/ID?version=1.0,version",
        "/ID/events?after=x,after"
    })
    void aBadQueryNamesItsField(String query, String field) {
        DUEL.host().get("/api/games" + query.replace("ID", DUEL.id())).expectInvalid(field);
    }

    @ParameterizedTest
    @CsvSource({"9,0,no_such_tube", "-1,0,no_such_tube", "0,0,same_tube", "3,0,empty_tube", "2,0,piece_too_large"})
    void anIllegalMoveGivesTheGamesReason(int from, int to, String reason) {
        assertThat(DUEL.host()
                        .move(DUEL.id(), Map.of("from", from, "to", to))
                        .expect(422, "illegal_move")
                        .text("/reason"))
                .isEqualTo(reason);
    }

    @Test
    void checksComeInTheirOrder() {
        SERVER.nobody().move("missing", "{").expect(401, "unauthenticated");
        DUEL.host().move("missing", "{").expect(400, "invalid_request");
        DUEL.host().move("missing", Map.of("from", "x")).expect(404, "not_found");
        SERVER.guest("Can").move(DUEL.id(), Map.of("from", "x")).expect(403, "not_a_player");
        Duel waiting = Duel.waiting(SERVER);
        waiting.host().move(waiting.id(), Map.of("from", "x")).expect(409, "invalid_status_transition");
    }

    @Test
    void sizeAndNestingAreLimited() {
        User host = DUEL.host();
        host.post("/api/games", new byte[10 << 20]).expect(413, "too_large");
        host.move(DUEL.id(), " ".repeat(65_537)).expect(413, "too_large");
        assertThat(host.post("/api/games", " ".repeat(65_537))
                        .expect(413, "too_large")
                        .text("/error"))
                .contains("65536", "hakem.limits.message-size");
        host.post("/api/games", Map.of("metadata", Map.of("a", "ç".repeat(510))))
                .expectInvalid("metadata");
        for (int depth : List.of(32, 20_000)) {
            String nested = "{\"metadata\":" + "[".repeat(depth) + "]".repeat(depth) + "}";
            assertThat(host.post("/api/games", nested)
                            .expect(400, "invalid_request")
                            .text("/error"))
                    .contains("32");
        }
        host.post("/api/games", new byte[] {'{', '"', (byte) 0xff, '"', ':', '1', '}'})
                .expect(400, "invalid_request");
    }

    @Test
    void oddButLegalInputIsKept() {
        User host = SERVER.guest("Ada");
        String metadata = "{\"z\":\"\\u0000\\ud800 🎈\",\"a\":" + "[".repeat(30) + "1.10" + "]".repeat(30) + "}";
        for (String type : List.of(
                "application/x-www-form-urlencoded", "text/plain; charset=latin1", "multipart/form-data", "nonsense")) {
            Response created = host.post(
                    "/api/games?x=1",
                    "{\"gameType\":\"chess\",\"metadata\":" + metadata + "}",
                    "Content-Type",
                    type,
                    "Accept",
                    "text/html");
            assertThat(host.game(created.expect(201).text("/id")).body()).contains(metadata);
        }
    }

    @Test
    void theFrameworksOwnErrorsHaveTheSameShape() throws IOException {
        User nobody = SERVER.nobody();
        nobody.get("/api/nothing", "Accept", "text/html").expect(404, "not_found");
        nobody.get("/api/games/" + "x".repeat(500)).expect(404, "not_found");
        nobody.get("/api/games/%C3%A7").expect(404, "not_found");
        assertThat(nobody.send("PUT", "/api/games", "")
                        .expect(405, "method_not_allowed")
                        .header("Allow"))
                .contains("POST");
        nobody.send("TRACE", "/api/games", "").expect(405, "method_not_allowed");
        nobody.get("/api/games/a%00b").expect(400, "invalid_request");
        nobody.get("/api/games/a;b").expect(400, "invalid_request");
        nobody.get("/api/games?lobby=%ff").expect(400, "invalid_request");
        nobody.get("/api/games", "X-Long", "x".repeat(20_000)).expect(400, "invalid_request");
        nobody.get("/ws").expect(400, "invalid_request");
        nobody.get("/ws", "Sec-WebSocket-Version", "8").expect(400, "invalid_request");
        for (String request : List.of("GET /api/games?lobby=%zz HTTP/1.1", "GET /a{b} HTTP/1.1", "GET / HTTP/7")) {
            try (java.net.Socket raw = new java.net.Socket(InetAddress.getLoopbackAddress(), SERVER.port())) {
                raw.getOutputStream().write((request + "\r\nHost: x\r\nConnection: close\r\n\r\n").getBytes(UTF_8));
                assertThat(new String(raw.getInputStream().readAllBytes(), UTF_8))
                        .startsWith("HTTP/1.1 400")
                        .contains("\"code\":\"invalid_request\"");
            }
        }
    }

    @Test
    void errorsAreTurkishWhenAsked() {
        Duel over = Duel.finished(SERVER);
        String join = "/api/games/" + over.id() + "/join";
        assertThat(over.host().post(join, "").text("/error"))
                .isEqualTo("Invalid game status transition (finished -> active): the game is over");
        assertThat(over.host()
                        .post(join, "", "Accept-Language", "tr-TR,tr;q=0.9,en;q=0.8")
                        .text("/error"))
                .startsWith("Geçersiz oyun durumu geçişi (finished -> active)");
        for (String other : List.of("de", "en,tr;q=0.5", "-;;=")) {
            assertThat(over.host().post(join, "", "Accept-Language", other).text("/error"))
                    .startsWith("Invalid");
        }
        assertThat(SERVER.nobody()
                        .get("/api/admin/games", "Accept-Language", "tr")
                        .text("/error"))
                .startsWith("Geçerli bir oturum");
    }
}
