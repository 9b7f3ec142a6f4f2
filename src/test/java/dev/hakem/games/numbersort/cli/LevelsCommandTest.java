package dev.hakem.games.numbersort.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class LevelsCommandTest {
    private static final String SOUND = """
            {"id": "warm", "name": "Isınma\\u001b", "targetPieceCount": 1,
             "tubes": [{"capacity": 3, "initialPieces": [2, 4]}, {"capacity": 3, "initialPieces": [2]}, {"capacity": 3}]}""";
    private static final String BLOCKED = """
            {"targetPieceCount": 1, "tubes": [{"capacity": 1, "initialPieces": [2]}, {"capacity": 1, "initialPieces": [2]}]}""";

    @TempDir
    Path folder;

    private record Run(int code, String out, String err) {
        JsonNode levels() {
            return Json.read(out, JsonNode.class).path("levels");
        }
    }

    @Test
    void checkPassesASoundFile() throws IOException {
        Run run = run("check", file(SOUND));

        assertThat(run.code()).isZero();
        assertThat(run.out())
                .containsPattern("warm +Isınma\\? +ok +3 +proved +easy")
                .contains("1 of 1 levels are sound");
    }

    @Test
    void decomposedAccentsKeepTheTableInLine() throws IOException {
        Run run = run("check", file(SOUND.replace("Isınma", "Du\u0308g\u0306u\u0308m")));

        assertThat(run.out()).contains("NAME    STATUS", "Düğüm?  ok");
    }

    @Test
    void checkNamesEveryProblemOfEveryFile() throws IOException {
        Run run = run(
                "check",
                file("[" + BLOCKED + "," + SOUND.replace("[2, 4]", "[2, 5]") + "]"),
                file("[\n{]"),
                file(SOUND));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .contains(
                        "level 1, tubes: the level can't be solved",
                        "level warm, tubes.0.initialPieces.1: must be a power of two",
                        "malformed at line 2",
                        "0 of 2 levels are sound",
                        "1 of 1 levels are sound");
    }

    @Test
    void aLevelThatOutrunsItsBudgetIsNotPassed() throws IOException {
        Run run = run("check", "--budget", "1", "--format", "JSON", file(SOUND));

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.levels().at("/0/status").asString()).isEqualTo("unknown");
    }

    @Test
    void aSmallHeapNeedsNoMemoryOption() throws IOException, InterruptedException {
        Process java = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx200m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "dev.hakem.Hakem",
                        "levels",
                        "check",
                        file(SOUND))
                .redirectErrorStream(true)
                .start();

        assertThat(java.getInputStream()).asString(UTF_8).contains("1 of 1 levels are sound");
        assertThat(java.waitFor()).isZero();
    }

    @Test
    void solveDrawsEachMove() throws IOException {
        Run run = run("solve", "--level", "warm", file("[" + BLOCKED + "," + SOUND + "]"));

        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("par 3, proved shortest", "[2,4] [2] []").containsPattern("(?m)^3 .*\\[8]");
        assertThat(run("solve", "--format=json", file(SOUND)).levels().at("/0/solved/moves"))
                .hasSize(3);
    }

    @Test
    void whatGenerateWritesPassesCheck() throws IOException {
        Run made = run("generate", "--difficulty", "MEDIUM", "--count", "3", "--seed", "s");
        Run checked = run("check", "--format", "json", file(made.out()));

        assertThat(checked.code()).isZero();
        assertThat(checked.levels().findValues("par"))
                .hasSize(3)
                .isEqualTo(made.levels().findValues("par"));
        assertThat(run("generate", "--difficulty", "medium", "--count", "3", "--seed", "s")
                        .out())
                .isEqualTo(made.out());
        assertThat(run("generate", "--par", "2,3", "--format", "table").out().lines())
                .hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "'', subcommand",
        "check, FILE",
        "check no-such-file.json, no such file",
        "check ., can't be opened",
        "check --budget 0 x, at least 1",
        "check --memory 999999 x, -Xmx",
        "generate --count 0, --count",
        "generate --par 99, --par",
        "generate --par 3 --difficulty easy, not both",
        "generate --difficulty odd, one of easy"
    })
    void aWrongCommandExitsWithTwo(String line, String message) {
        Run run = run(line.isEmpty() ? new String[0] : line.split(" ", -1));

        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out() + run.err()).contains(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "solve", "generate"})
    void eachCommandHasHelp(String command) {
        Run run = run(command, "--help");

        assertThat(run.code()).isZero();
        assertThat(run.out()).contains("Usage: levels " + command, "Exit codes");
    }

    private String file(String text) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "levels", ".json"), text)
                .toString();
    }

    private static Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int code = LevelsCommand.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Run(code, out.toString(), err.toString());
    }
}
