package dev.hakem.features.packages;

import static dev.hakem.testing.Packaged.NIM;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Packages as their authors send them, and their versions. */
class PublishingTest {
    private final Server server = Packaged.server();
    private final Packaged nim = Packaged.on(server);

    @Test
    void aPublishedGameIsPlayedAtOnceOnAnotherNode() {
        Server other = Packaged.another();
        User ada = other.guest("Ada");
        ada.post("/api/games", nim.room(2)).expectInvalid("gameType");

        Response published = nim.send(nim.source(NIM)).expect(201);

        assertThat(published.number("/rulesVersion")).isEqualTo(1);
        assertThat(published.text("/hash")).hasSize(64);
        String id = ada.create(nim.room(2));
        User ece = server.guest("Ece");
        assertThat(ece.join(id).text("/state"))
                .isEqualTo("{\"board\":{\"stones\":7,\"last\":null},\"turn\":\"host\",\"legalMoves\":[],\"out\":[]}");
        assertThat(ada.game(id).at("/state/legalMoves")).hasSize(3);
        ece.move(id, Map.of("take", 1)).expect(409, "not_your_turn");
        ada.move(id, Map.of("take", 4)).expect(422, "illegal_move");
        ada.move(id, Map.of("take", 3)).expect(200);
        ece.move(id, Map.of("take", 1)).expect(200);
        ada.move(id, Map.of("take", 3)).expect(200);
        assertThat(Table.outcome(ece.awaitFinished(id))).isEqualTo("win host last_stone: host 1, guest 2");
        assertThat(ada.get("/api/games/" + id + "?version=3").number("/state/board/stones"))
                .isEqualTo(4);
        assertThat(ada.get("/api/game-types/" + nim.id()).text("/defaultOptions"))
                .isEqualTo("{\"turnSeconds\":30}");
        assertThat(ada.get("/api/game-types?limit=200").items("/id")).contains(nim.id());
    }

    @Test
    void aGameKeepsItsVersionAndItsBoardThroughAPublishARollbackAndAWithdrawal() {
        nim.send(Packaged.zip(Map.of("rules.js", nim.source(NIM), "board.js", "// one")))
                .expect(201);
        Table old = nim.table(2);
        byte[] second = Packaged.zip(
                Map.of("rules.js", nim.source(NIM + "setUp: () => ({ stones: 20 }),"), "board.js", "// two"));
        assertThat(nim.send(second).expect(201).number("/rulesVersion")).isEqualTo(2);
        assertThat(nim.send(second).expect(200).number("/rulesVersion")).isEqualTo(2);

        assertThat(nim.table(2).game().number("/state/board/stones")).isEqualTo(20);
        assertThat(old.game().number("/rulesVersion")).isEqualTo(1);
        assertThat(nim.versions().items("/current")).containsExactly("true", "false");
        assertThat(nim.versions().items("/openGames")).containsExactly("1", "1");
        User ada = old.seat(1);
        assertThat(ada.get(ada.get("/api/game-types/" + nim.id() + "?rulesVersion=1")
                                .text("/board"))
                        .body())
                .isEqualTo("// one");
        assertThat(ada.get("/plugins/" + nim.id() + "/board.js").body()).isEqualTo("// two");
        ada.get("/plugins/" + nim.id() + "/rules.js").expect(404);

        ada.resign(old.id()).expect(200);
        assertThat(ada.post("/api/games/" + old.id() + "/rematch").expect(200).number("/rulesVersion"))
                .isEqualTo(2);

        nim.post("current", 1).expect(200);
        Table rolledBack = nim.table(2);
        assertThat(rolledBack.game().number("/state/board/stones")).isEqualTo(7);
        nim.post("current", 3).expect(404);
        nim.admin()
                .post("/api/admin/game-types/" + nim.id() + "/current", Map.of())
                .expectInvalid("rulesVersion");

        nim.post("current", null).expect(200);
        ada.post("/api/games", nim.room(2)).expectInvalid("gameType");
        assertThat(ada.get("/api/game-types?limit=200").items("/id")).doesNotContain(nim.id());
        rolledBack.seat(1).move(rolledBack.id(), Map.of("take", 1)).expect(200);
        assertThat(ada.get("/api/games?gameType=" + nim.id()).items("/id")).contains(rolledBack.id());
        ada.post("/api/games/" + old.id() + "/rematch").expect(409, "invalid_status_transition");
        ada.get("/api/leaderboards/" + nim.id()).expect(200);
        assertThat(nim.send(second).expect(201).number("/rulesVersion")).isEqualTo(3);
        assertThat(nim.admin().get("/api/admin/audit").items("/action"))
                .containsSubsequence("publish_package", "withdraw_package", "choose_version", "publish_package");
    }

    @Test
    void aRetryMakesNoVersionAndPublishersAtOnceGetOneEach() {
        String first = nim.source(NIM);
        nim.admin()
                .post("/api/admin/game-types", first, "Idempotency-Key", nim.id())
                .expect(201);
        List<Integer> numbers =
                AtOnce.of(4, n -> nim.send(first + "// " + n).expect(201).number("/rulesVersion"));

        assertThat(numbers).containsExactlyInAnyOrder(2, 3, 4, 5);
        assertThat(nim.admin()
                        .post("/api/admin/game-types", first, "Idempotency-Key", nim.id())
                        .expect(201)
                        .number("/rulesVersion"))
                .isEqualTo(1);
        nim.admin()
                .post("/api/admin/game-types", first + " ", "Idempotency-Key", nim.id())
                .expect(422, "idempotency_key_reused");
    }

    @Test
    void aJarMayNotTakeAPackagesId() {
        new Packaged(server.admin(), "pisti").published(NIM);

        assertThatThrownBy(() -> Server.start(server.database(), "hakem.plugins-dir=" + Examples.plugins()))
                .hasStackTraceContaining("which a published package has already");
    }

    @Test
    void filesAsPeopleSaveThemArePackages() {
        String rules = nim.source(NIM);
        nim.send(("\uFEFF" + rules.replace("\n", "\r\n")).getBytes(UTF_8)).expect(201);
        nim.send(Packaged.zip(Map.of(
                        "My Game/rules.js",
                        rules,
                        "My Game/.DS_Store",
                        "",
                        "__MACOSX/My Game/._rules.js",
                        "",
                        "My Game/board.js",
                        "// mac")))
                .expect(201);
        assertThat(server.nobody().get("/plugins/" + nim.id() + "/board.js").body())
                .isEqualTo("// mac");
        nim.send(Packaged.zip(Map.of("rules.js", rules, "art\\kuş.svg", "<svg/>")))
                .expect(201);
        server.nobody().get("/plugins/" + nim.id() + "/art/ku%C5%9F.svg").expect(200);
    }

    @Test
    void aFileThatIsNoPackageIsRefusedWithItsCause() {
        String rules = nim.source(NIM);
        byte[] zip = Packaged.zip(Map.of("rules.js", rules));
        assertRefused("", "is empty");
        assertRefused(rules.getBytes(UTF_16), "UTF-8");
        assertRefused("--boundary\r\nContent-Disposition: form-data", "multipart");
        assertRefused(Arrays.copyOf(zip, zip.length / 2), "damaged");
        assertRefused(Packaged.zip(Map.of("game.js", rules)), "no rules.js");
        assertRefused(Packaged.zip(Map.of("rules.js", rules, "../up.js", "")), "../up.js");
        assertRefused(Packaged.zip(Map.of("rules.js", rules, "board.json", "{\"picture\": \"gone.svg\"}")), "gone.svg");
        nim.send(nim.source(NIM + "id: 'chess',")).expect(409, "type_taken");
        nim.admin().get("/api/admin/game-types/" + nim.id() + "/versions").expect(404);
    }

    @Test
    void everySizeHasItsLimit() {
        String rules = nim.source(NIM);
        Map<String, Object> many = new HashMap<>(Map.of("rules.js", rules));
        IntStream.range(0, 2000).forEach(n -> many.put("file" + n, ""));
        Map<String, Object> bomb = new HashMap<>(Map.of("rules.js", rules));
        IntStream.range(0, 5).forEach(n -> bomb.put("file" + n, new byte[7 << 20]));

        for (Object body : List.of(
                new byte[(8 << 20) + 1],
                rules + " ".repeat(4 << 20),
                Packaged.zip(many),
                Packaged.zip(bomb),
                Packaged.zip(Map.of("rules.js", rules, "large", new byte[9 << 20])))) {
            nim.send(body).expect(413, "too_large");
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            id: 'Not An Id',                                    | lower-case
            name: 7,                                            | as strings
            playerCounts: [17],                                 | from 1 to 16
            playerCounts: 2,                                    | as a list
            play: undefined,                                    | play must be a function
            view: 'all',                                        | view must be a function
            setUp() {},                                         | setUp must return JSON
            async play() {},                                    | can't be async
            legalMoves: () => [1, 2],                           | a list of objects
            ending: () => ({ winner: 0, reason: 'first' }),     | for the seats host, guest
            ending: () => ({ draw: true }),                     | a reason
            toAct: () => 'host',                                | toAct must return a list
            view({ board }) { return board.hands.length; },     | TypeError
            standIn() { throw new Error('no stand-in'); },      | no stand-in
            play() { for (;;); },                               | hakem.limits.rule-time
            play({ refuse }) { refuse('never'); },              | is refused
            options({ refuse }) { refuse('size', 'is needed'); }, | needs a default
            setUp() { let a = []; for (let i = 0; i < 300; i++) a = [a]; return { stones: 1, a }; }, | nests over 200
            """)
    void rulesThatCannotWorkAreRefusedWithTheirCause(String members, String cause) {
        assertRefused(nim.source(NIM + members), cause);
    }

    @Test
    void aModuleThatCannotBeLoadedIsRefusedWithItsLine() {
        assertThat(assertRefused("\n\nexport default {{", "Unexpected token").text("/problems/0/stack"))
                .contains("rules.js:3:");
        assertThat(assertRefused("\nthrow new Error('early');", "early").text("/problems/0/stack"))
                .contains("rules.js:2:");
        assertRefused("import fs from 'node:fs';" + nim.source(NIM), "import");
        assertRefused("module.exports = {};", "module is not defined");
        assertRefused("export const rules = {};", "export default");
        assertRefused("await new Promise(() => {});" + nim.source(NIM), "never comes");
        assertRefused("for (;;);", "took over");
    }

    private Response assertRefused(Object body, String cause) {
        Response refused = nim.send(body).expect(422, "invalid_rules");
        assertThat(refused.text("/problems/0/message")).contains(cause);
        return refused;
    }
}
