package dev.hakem.features.boards;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.engine.types.GameTypes;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class BoardFilesTest {

    private static final String BOARD = "/plugins/high-card/board.js";

    private final Server server = Examples.server();
    private final User nobody = server.nobody();

    @AfterEach
    void takeTheBoardAway() throws IOException {
        Examples.giveHighCard(Map.of());
    }

    @Test
    void aJarsFolderIsServedAndItsBoardIsListed() throws IOException {
        Examples.giveHighCard(Map.of("art/ace.svg", "<svg/>"));
        assertThat(type("high-card").get("board").isNull()).isTrue();
        nobody.get("/plugins/high-card/").expect(404, "not_found");
        assertThat(nobody.get("/plugins/high-card/art/ace.svg").expect(200).header("Content-Type"))
                .isEqualTo("image/svg+xml");

        Examples.giveHighCard(Map.of("board.js", "// ş", "board.json", "{\"words\": {\"de\": {\"name\": \"Hoch\"}}}"));
        assertThat(type("high-card").get("board").asString()).isEqualTo(BOARD);
        assertThat(type("high-card").at("/boardInfo/words/de/name").asString()).isEqualTo("Hoch");
        assertThat(type("chess").get("board").isNull()).isTrue();
        Response board = nobody.get(BOARD).expect(200);
        assertThat(board.body()).isEqualTo("// ş");
        assertThat(board.header("Content-Type")).startsWith("text/javascript");
        nobody.get(BOARD, "If-None-Match", board.header("ETag")).expect(304);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "/board.js", "/page.html", "/picture.svg"})
    void everyFileIsSandboxedAndTheSandboxMayLoadItButNotTheApi(String path) throws IOException {
        Examples.giveHighCard(Map.of("board.js", "", "page.html", "<p>", "picture.svg", "<svg/>"));
        Response file =
                nobody.get("/plugins/high-card" + path, "Origin", "null").expect(200);
        assertThat(file.header("Content-Security-Policy")).startsWith("sandbox allow-scripts;");
        assertThat(file.header("Access-Control-Allow-Origin")).isEqualTo("*");
        // Firefox names that origin for the frame's own files too.
        nobody.get("/app/boards/plugin/frame.js", "Origin", "null").expect(200);
        nobody.get("/app/boards/plugin/frame.css", "Origin", "null").expect(200);
        nobody.get("/api/games", "Origin", "null").expect(403, "forbidden");
    }

    @ParameterizedTest
    @ValueSource(strings = {"high-card", "high-card/art", "high-card/example/HighCard.class", "chess/board.js", "no/"})
    void nothingElseIsServed(String path) throws IOException {
        Examples.giveHighCard(Map.of("board.js", "", "art/ace.svg", "<svg/>"));
        nobody.get("/plugins/" + path).expect(404, "not_found");
    }

    @Test
    void aChangedBoardIsServedAtOnceAndAHalfWrittenJarHarmsNeitherBoardNorRules() throws IOException {
        Examples.giveHighCard(Map.of("board.js", "// one"));
        String tag = nobody.get(BOARD).header("ETag");
        Path jar = Examples.giveHighCard(Map.of("board.js", "// two"));
        assertThat(nobody.get(BOARD, "If-None-Match", tag).expect(200).body()).isEqualTo("// two");

        Files.writeString(jar, "PK");
        assertThat(nobody.get(BOARD).expect(200).body()).isEqualTo("// two");
        User host = server.guest("Ada");
        String id = host.create(Map.of("gameType", "high-card"));
        assertThat(server.guest("Ece").join(id).expect(200).at("/state/hand")).hasSize(5);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "{'picture': 'gone.svg'}               | picture: there is no file gone.svg",
                "{'options': [{'name': 'turns'}]}      | turns is none of the type's options, which are [turnSeconds]",
                "{'options': [{}]}                     | name: a value is required",
                "{'words': {'English': {}}}            | words.English: must be a language tag",
                "{'words': {'en': {'name': null}}}     | words.en: must hold only strings",
                "{'word': {}}                          | word: ",
                "[]                                    | must be an object"
            })
    void aFaultyBoardJsonStopsStartUpByNameAndLaterLeavesTheOldBoard(String json, String fault) throws IOException {
        Examples.giveHighCard(Map.of("board.js", "// sound"));
        nobody.get(BOARD).expect(200);
        Examples.giveHighCard(Map.of("board.js", "// faulty", "board.json", json.replace('\'', '"')));

        assertThat(nobody.get(BOARD).body()).isEqualTo("// sound");
        assertStartUpFails("hakem/high-card/board.json", fault);
    }

    @Test
    void sizesAreLimited() throws IOException {
        Examples.giveHighCard(Map.of("film.mp4", " ".repeat(32 * 1024 * 1024 + 1)));
        assertStartUpFails("under hakem/", "limit of 33554432 bytes");
        Map<String, String> words = Map.of("help", " ".repeat(256 * 1024));
        Examples.giveHighCard(Map.of("board.json", Json.write(Map.of("words", Map.of("en", words)))));
        assertStartUpFails("board.json", "limit of 262144 bytes");
    }

    private void assertStartUpFails(String where, String why) {
        assertThatThrownBy(() -> new BoardJars(server.bean(Settings.class), server.bean(GameTypes.class)))
                .isInstanceOf(StartupFailure.class)
                .hasMessageContainingAll("high-card.jar", where, why);
    }

    private JsonNode type(String id) {
        return nobody.get("/api/game-types")
                .at("/items")
                .valueStream()
                .filter(type -> type.get("id").asString().equals(id))
                .findFirst()
                .orElseThrow();
    }
}
