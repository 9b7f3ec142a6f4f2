package dev.hakem.games.numbersort;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class CatalogueTest {
    private static final String IMPORT = "/api/admin/levels";

    private final Server server = Server.shared();
    private final User nobody = server.nobody();

    @Test
    void pagesHoldTheBuiltInLevelsInOrderAndThenTheImportedOnes() {
        String imported =
                server.admin().post(IMPORT, level("paged", 64)).expect(201).text("/items/0/id");

        List<String> ids = new ArrayList<>();
        for (String query = ""; query != null; ) {
            Response page = nobody.get("/api/levels?limit=33" + query).expect(200);
            ids.addAll(page.items("/id"));
            query = page.text("/next") == null ? null : "&cursor=" + page.text("/next");
        }

        assertThat(ids).doesNotHaveDuplicates().endsWith(imported);
        assertThat(ids.subList(0, 66))
                .isEqualTo(
                        IntStream.rangeClosed(1, 66).mapToObj(String::valueOf).toList());
        assertThat(nobody.get("/api/levels?limit=200&difficulty=%20MEDIUM").items("/difficulty"))
                .containsOnly("medium");
        assertThat(nobody.get("/api/levels?limit=200&difficulty=easy").items("/id"))
                .contains("1", imported);
        nobody.get("/api/levels?difficulty=brutal").expectInvalid("difficulty");
        nobody.get("/api/levels/none").expect(404, "not_found");
    }

    @Test
    void anImportedLevelShowsItsParAndItsAuthorsWordButNoSolution() {
        Response reply = server.admin().post(IMPORT, """
                {"id": 9, "name": "Çift\\u0000", "difficulty": "Fiendish", "goal": "one_per_tube", "editor": 3,
                 "tubes": [{"capacity": 3, "initialPieces": [4096, 8192], "row": "top"}, {"capacity": 1}]}""");
        String id = reply.expect(201).text("/items/0/id");

        assertThat(nobody.get("/api/levels/" + id).json())
                .isEqualTo(reply.at("/items/0"))
                .isEqualTo(Json.read("""
                {"id": "%s", "number": %d, "listed": true, "name": "Çift\\u0000", "turkishName": null,
                 "difficulty": "easy", "label": "Fiendish", "par": 1, "parIsOptimal": true,
                 "goal": "one_per_tube", "targetPieceCount": null,
                 "tubes": [{"capacity": 3, "initialPieces": [4096, 8192], "row": "top"},
                           {"capacity": 1, "initialPieces": [], "row": null}]}""".formatted(id, reply.number("/items/0/number")), JsonNode.class));
        assertThat(server.admin().get("/api/admin/audit").items("/action")).contains("import_levels");
    }

    @Test
    void aLevelKeepsItsIdHoweverAndHoweverOftenItIsImported() {
        String clean = "[" + level("a", 128) + ",\n" + level("b", 256) + ",\n" + level("again", 128) + "]";
        String saved = "// mine\r\n" + clean.replace("\n", "\r\n").replace("}]}]", "},]},]");

        List<List<String>> ids = AtOnce.of(
                3,
                runner -> server.admin()
                        .post(IMPORT, runner == 0 ? clean.getBytes(UTF_8) : saved.getBytes(UTF_16))
                        .expect(201)
                        .items("/id"));

        assertThat(ids)
                .containsOnly(
                        List.of(ids.get(0).get(0), ids.get(0).get(1), ids.get(0).get(0)));
        assertThat(ids.get(0).get(0)).isNotEqualTo(ids.get(0).get(1));
        assertThat(server.admin()
                        .post(IMPORT, nobody.get("/api/levels/7").body())
                        .items("/id"))
                .containsExactly("7");
    }

    @Test
    void anImportSaysWhichLevelsAreNewAndNumbersThemLast() {
        Response first = server.admin().post(IMPORT, level("a", 16_384)).expect(201);
        String file = "[" + level("a", 16_384) + "," + level("b", 32_768) + "," + level("c", 32_768) + "]";
        Response second = server.admin().post(IMPORT, file).expect(201);

        assertThat(first.at("/added")).containsExactly(first.at("/items/0/id"));
        assertThat(second.at("/added")).containsExactly(second.at("/items/1/id"));
        assertThat(server.admin().post(IMPORT, file).expect(201).text("/added")).isEqualTo("[]");
        assertThat(second.at("/items/0")).isEqualTo(first.at("/items/0"));
        assertThat(second.number("/items/1/number")).isEqualTo(first.number("/items/0/number") + 1);
        List<String> numbers = server.admin().get(IMPORT + "?limit=200").items("/number");
        assertThat(numbers)
                .isEqualTo(IntStream.rangeClosed(1, numbers.size())
                        .mapToObj(String::valueOf)
                        .toList());
    }

    @Test
    void everyBuiltInLevelHasATurkishName() {
        Response page = nobody.get("/api/levels?limit=66", "Accept-Language", "tr");

        assertThat(page.items("/turkishName"))
                .startsWith("İki Kere İki")
                .doesNotHaveDuplicates()
                .doesNotContain("")
                .doesNotContainAnyElementsOf(page.items("/name"));
    }

    @Test
    void aSavedPageOfTheCatalogueIsALevelFile() {
        Response page = nobody.get("/api/levels?limit=7");

        assertThat(server.admin().post(IMPORT, page.body()).expect(201).at("/items"))
                .isEqualTo(page.at("/items"));
    }

    @Test
    void aFormIsToldToSendTheFileItself() {
        String[] type = {"Content-Type", "multipart/form-data; boundary=cut"};
        String form = "--cut\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.json\"\r\n\r\n"
                + level("a", 64) + "\r\n--cut--\r\n";

        assertThat(server.admin()
                        .post(IMPORT, form, type)
                        .expect(422, "invalid_level")
                        .text("/error"))
                .contains("multipart", "--data-binary");
        server.admin().post(IMPORT, nobody.get("/api/levels/7").body(), type).expect(201);
    }

    @Test
    void anInlineLevelsNearKeysAreReadOrRefusedToo() {
        String game = "{\"opponent\": \"none\", \"options\": {\"level\": " + level("a", 8) + "}}";
        User ada = server.guest("Ada");

        assertThat(ada.post("/api/games", game.replace("initialPieces", "initialpieces"))
                        .expect(201)
                        .text("/state/boards/host/tubes"))
                .isEqualTo("[[8],[8]]");
        assertThat(ada.post("/api/games", game.replaceFirst("initialPieces", "initalPieces"))
                        .expect(422, "invalid_level")
                        .text("/problems/0/field"))
                .isEqualTo("tubes.0.initalPieces");
    }

    @Test
    void aFileWithProblemsNamesThemAllAndStoresNothing() {
        long before = server.database().count("select count(*) from levels");
        String blocked = Json.write(Level.of(Boards.puzzle(1, "1:2 1:2")));
        String file = "[" + level("fine", 512) + "," + level("odd", 6) + "," + blocked + "]";

        Response reply = server.admin().post(IMPORT, file).expect(422, "invalid_level");

        assertThat(reply.at("/problems")
                        .valueStream()
                        .map(each -> each.get("level") + " " + each.get("field").asString()))
                .containsExactly("\"odd\" tubes.0.initialPieces.0", "\"odd\" tubes.1.initialPieces.0", "3 tubes");
        assertThat(reply.text("/problems/2/message")).startsWith("the level can't be solved");
        assertThat(server.admin().post(IMPORT, file, "Accept-Language", "tr").text("/problems/2/message"))
                .startsWith("bölüm çözülemez");
        assertThat(server.database().count("select count(*) from levels")).isEqualTo(before);
    }

    @Test
    void aBrokenFileNamesItsLine() {
        Response reply = server.admin().post(IMPORT, "[\n\n{]").expect(422, "invalid_level");

        assertThat(reply.text("/error")).contains("line 3");
        assertThat(reply.text("/problems/0/message")).contains("line 3");
        server.admin().post(IMPORT, "").expect(422, "invalid_level");
        server.admin().post(IMPORT, "[".repeat(40)).expect(400, "invalid_request");
    }

    @Test
    void importsAreForAdminsAndWithinTheLimits() {
        String many = "[" + (level("x", 2) + ",").repeat(1_001) + "]";

        nobody.post(IMPORT, level("x", 2)).expect(401, "unauthenticated");
        server.guest("Ada").post(IMPORT, level("x", 2)).expect(403, "forbidden");
        assertThat(server.admin().post(IMPORT, many).expect(413, "too_large").text("/error"))
                .contains("levels-per-file");
        assertThat(server.admin()
                        .post(IMPORT, new byte[(2 << 20) + 1])
                        .expect(413, "too_large")
                        .text("/error"))
                .contains("level-file-size");
    }

    private static String level(String id, int value) {
        return """
                {"id": "%s", "targetPieceCount": 1, "tubes": [{"capacity": 2, "initialPieces": [%d]}, {"capacity": 2, "initialPieces": [%d]}]}""".formatted(id, value, value);
    }
}
