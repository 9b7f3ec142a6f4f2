package dev.hakem.games.numbersort.rules.level;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import java.nio.charset.Charset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class LevelFileTest {
    private static final String LEVEL = """
            {"id": 1, "name": "Düğüm // 🧪", "difficulty": "Beginner", "targetPieceCount": 1,
             "tubes": [{"capacity": 4, "initialPieces": [4, 2], "row": "bottom"},
                       {"capacity": 4, "initialPieces": [2]}, {"capacity": 2}]}
            """;
    private static final Level EXPECTED = new Level(
            1L,
            "Düğüm // 🧪",
            "Beginner",
            null,
            1,
            List.of(
                    new Level.Tube(4, List.of(4, 2), Level.Row.BOTTOM),
                    new Level.Tube(4, List.of(2), null),
                    new Level.Tube(2, List.of(), null)));

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"})
    void everyEncodingGivesTheSameLevel(String encoding) {
        for (String text :
                List.of(LEVEL, "\uFEFF" + LEVEL, "\uFEFF\uFEFF" + LEVEL, "\uFEFF" + LEVEL.replace("\n", "\r\n"))) {
            assertThat(read(text.getBytes(Charset.forName(encoding))))
                    .map(LevelDraft::level)
                    .containsExactly(EXPECTED);
        }
    }

    static Stream<String> spellings() {
        return Stream.of(
                "[" + LEVEL + "]",
                "{\"version\": 2, \"levels\": [" + LEVEL + ",],}",
                "// first\n# second\n" + LEVEL.replace("[4, 2]", "[4, /* top */ 2,]") + "// last",
                LEVEL.replace("\n", "\r"),
                "{\"items\": [" + LEVEL + "], \"next\": \"1\"}",
                "{\"Levels\": [" + LEVEL + "], \"level\": 3}",
                LEVEL.replace("initialPieces", "initialpieces"),
                LEVEL.replace("initialPieces", "initial_pieces").replace("targetPieceCount", "Target piece-count "),
                LEVEL.replace("\"id", "\"İD")
                        .replace("name", "Name")
                        .replace("difficulty", "DIFFICULTY")
                        .replace("tubes", "Tubes")
                        .replace("capacity", "capacıty")
                        .replace("row", "Row"),
                LEVEL.replace("\"capacity\": 2", "\"capacity\": 2.0, \"initialPieces\": null, \"colour\": {}"),
                LEVEL.replace("\"bottom\"", "\" BOTTOM \"").replace("\"id\"", "\"goal\": \"piece_count\", \"id\""));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void everySpellingGivesTheSameLevel(String text) {
        assertThat(read(text.getBytes(UTF_8))).map(LevelDraft::level).containsExactly(EXPECTED);
    }

    @Test
    void unrelatedFieldsArePassedOver() {
        String file = """
                {"game": "x", "uid": 1, "idx": 2, "note": "", "gold": 5, "cubes": 1, "tube": "glass", "pieceCount": 2,
                 "difficultyScore": 3, "levels": 1, "items": ["hammer"], "goal": "one_per_tube", "goals": [],
                 "tubes": [{"capacity": 2, "initialPieces": [2, 4], "lockedPieces": [0], "rot": 90},
                           {"capacity": 2, "position": [2, 4], "pieces": [], "opacity": 1, "pieceCount": 0}]}""";

        assertThat(read(file.getBytes(UTF_8)))
                .singleElement()
                .satisfies(draft -> assertThat(draft.problems()).isEmpty());
    }

    @Test
    void aFileOfAnotherShapeSaysSo() {
        assertBroken(
                ("{\"levles\": [" + LEVEL + "]}").getBytes(UTF_8),
                "levles: there is no such key; did you mean levels?");
        assertBroken(("{\"data\": [" + LEVEL + "]}").getBytes(UTF_8), "a level file is one level, an array");
    }

    @Test
    void tubesWithNoRowAreOnTop() {
        assertThat(EXPECTED.rows()).containsExactly(Level.Row.BOTTOM, Level.Row.TOP, Level.Row.TOP);
    }

    @Test
    void malformedJsonNamesWhatIsInTheWay() {
        assertBroken(("```json\n" + LEVEL + "```").getBytes(UTF_8), "line 1, column 1: ` is not expected there");
        assertBroken(LEVEL.replace("[2]", "[NaN]").getBytes(UTF_8), "NaN is not a JSON value");
        assertBroken(LEVEL.replace("\"bottom\"", "üst").getBytes(UTF_8), "üst is not a JSON value");
        assertBroken(LEVEL.replace("\"row\"", "“row”").getBytes(UTF_8), "a curly quote");
        assertBroken(LEVEL.replace("4, 2", "4\u00a0, 2").getBytes(UTF_8), "a no-break space");
    }

    @Test
    void aBrokenFileNamesItsLine() {
        assertBroken(LEVEL.replace("[4, 2]", "[4 2]").getBytes(UTF_8), "malformed at line 2");
        assertBroken(LEVEL.replace("[2]}", "[2}").replace("\n", "\r\n").getBytes(Charset.forName("UTF-16")), "line 3");
        assertBroken(LEVEL.replace("\"row\"", "\"capacity\"").getBytes(UTF_8), "twice at line 2");
        assertBroken(LEVEL.substring(0, LEVEL.indexOf("[2]")).getBytes(UTF_8), "ends too early, at line 3");
        assertBroken((LEVEL + LEVEL).getBytes(UTF_8), "line 4");
        assertBroken(("\n" + LEVEL).getBytes(ISO_8859_1), "line 2 is not valid UTF-8");
        assertBroken(("\n" + "[".repeat(5_000)).getBytes(UTF_8), "deeper than 32 levels, at line 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " \n", "// nothing", "[]", "{}", "{\"levels\": []}"})
    void anEmptyFileSaysSo(String text) {
        assertBroken(text.getBytes(UTF_8), "no level");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            [4, 2]                | [4, 3]                 | tubes.0.initialPieces.1 | power of two
            [4, 2]                | [1, 2]                 | tubes.0.initialPieces.0 | power of two
            [4, 2]                | [131072, 2]            | tubes.0.initialPieces.0 | power of two
            [4, 2]                | [4, "2"]               | tubes.0.initialPieces.1 | without the quotes
            "capacity": 2         | "capacity": "2"        | tubes.2.capacity        | without the quotes
            [4, 2]                | [4, 2.5]               | tubes.0.initialPieces.1 | power of two
            [4, 2]                | [4, 4294967298]        | tubes.0.initialPieces.1 | power of two
            [4, 2]                | [4, 1e999]             | tubes.0.initialPieces.1 | power of two
            [4, 2]                | [4, 2, 4, 2, 4]        | tubes.0.initialPieces   | overfull
            [4, 2]                | 4                      | tubes.0.initialPieces   | array
            "capacity": 2         | "capacity": 13         | tubes.2.capacity        | 1 to 12
            "capacity": 2         | "size": 2              | tubes.2.capacity        | required
            {"capacity": 2}       | null                   | tubes.2                 | object
            "bottom"              | "middle"               | tubes.0.row             | top, bottom
            "initialPieces": [2]  | "initalPieces": [2]    | tubes.1.initalPieces    | did you mean initialPieces?
            "initialPieces": [2]  | "pieces": [2]          | tubes.1.pieces          | did you mean initialPieces?
            "initialPieces": [2]  | "startPieces": [2]     | tubes.1.startPieces     | did you mean initialPieces?
            [2]                   | [2], "initialPeices": [4] | tubes.1.initialPeices | did you mean initialPieces?
            [2]                   | [2], "InitialPieces": [4] | tubes.1.InitialPieces | twice
            "capacity": 2         | "capcity": 2           | tubes.2.capcity         | did you mean capacity?
            "row"                 | "rows"                 | tubes.0.rows            | did you mean row?
            "name"                | "nmae"                 | nmae                    | did you mean name?
            "difficulty"          | "dificulty"            | dificulty               | did you mean difficulty?
            "tubes"               | "tube"                 | tube                    | did you mean tubes?
            "targetPieceCount"    | "targetPiecesCount"    | targetPiecesCount       | did you mean targetPieceCount?
            "targetPieceCount": 1 | "gaol": "piece_count", "targetPieceCount": 1 | gaol | did you mean goal?
            "tubes"               | "pipes"                | tubes                   | 2 to 12
            "Beginner"            | []                     | difficulty              | string
            "targetPieceCount": 1 | "targetPieceCount": 3  | targetPieceCount        | already solved
            "targetPieceCount": 1 | "targetPieceCount": 0  | targetPieceCount        | whole number
            "targetPieceCount": 1 | "target": 1            | targetPieceCount        | required
            "id": 1               | "id": 1, "goal": "win" | goal                    | one_per_tube
            "id": 1               | "id": 1, "goal": "one_per_tube" | targetPieceCount | not both
            """)
    void aFaultNamesItsLevelAndField(String from, String to, String field, String message) {
        LevelDraft draft = read(LEVEL.replace(from, to).getBytes(UTF_8)).get(0);

        assertThat(draft.level()).isNull();
        assertThat(draft.problems()).singleElement().satisfies(problem -> {
            assertThat(problem.level()).isEqualTo(1L);
            assertThat(problem.field()).isEqualTo(field);
            assertThat(problem.message().english()).contains(message);
        });
    }

    @Test
    void aLevelWithNoIdGoesByItsPosition() {
        String file =
                "[" + LEVEL.replace("\"id\": 1", "\"id\": \"a\"") + "," + LEVEL.replace("\"id\": 1,", "") + ", 7]";

        assertThat(read(file.getBytes(UTF_8))).map(LevelDraft::reference).containsExactly("a", 2, 3);
    }

    @Test
    void unsolvableAndUnprovedAreToldApart() {
        Puzzle blocked = Boards.puzzle(1, "1:2 1:2");
        Puzzle odd = Boards.puzzle(1, "2:2 2:4");

        assertThat(unproved(blocked, Budget.QUICK)).contains("can't be solved: no sequence");
        assertThat(unproved(odd, Budget.QUICK)).contains("targetPieceCount", "fewer than 2 pieces");
        assertThat(unproved(Boards.EXAMPLE, Budget.QUICK.withStates(1)))
                .contains("budget")
                .doesNotContain("can't be solved");
    }

    @Test
    void whenThePotRunsLowEveryLevelIsStillProvedSolvable() {
        Prover prover = new Prover(List.of(Boards.LARGE, Boards.EXAMPLE), Budget.THOROUGH, 60_000);
        prover.findSolutions();
        prover.provePars();

        assertThat(prover.answer(Boards.LARGE).finding()).isEqualTo(Finding.SOLVED);
        assertThat(prover.answer(Boards.EXAMPLE).finding()).isEqualTo(Finding.SHORTEST);
    }

    private static String unproved(Puzzle puzzle, Budget budget) {
        return new LevelDraft(1, Level.of(puzzle), true, List.of())
                .unproved(Solver.shortest(puzzle, budget))
                .describe()
                .english();
    }

    private static List<LevelDraft> read(byte[] bytes) {
        return LevelFile.drafts(LevelFile.entries(bytes, Json.DEFAULT_DEPTH));
    }

    private static void assertBroken(byte[] bytes, String message) {
        assertThatThrownBy(() -> read(bytes)).isInstanceOf(InvalidInput.class).hasMessageContaining(message);
    }
}
