package dev.hakem.games.numbersort;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class EditorRoutesTest {
    private final User ada = Server.shared().guest("Ada");

    @Test
    void aSolvableLevelIsGradedAndItsSolutionWins() {
        Response level =
                ada.post("/api/levels/generate", Map.of("difficulty", "medium")).expect(200);
        Response verdict = ada.post("/api/levels/check", level.body()).expect(200);

        assertThat(verdict.text("/difficulty")).isEqualTo("medium");
        assertThat(verdict.text("/parIsOptimal")).isEqualTo("true");
        assertThat(verdict.number("/traps")).isGreaterThanOrEqualTo(4);
        assertThat(verdict.number("/luck")).isLessThanOrEqualTo(1);
        Route route = Route.of(List.of(Json.read(verdict.text("/solution"), Step[].class)));
        assertThat(route.length()).isEqualTo(verdict.number("/par"));
        Boards.assertWins(Json.read(level.body(), Level.class).puzzle(), route);
    }

    @Test
    void aLevelThatWouldBeRefusedIsToldWhy() {
        assertThat(check("2: 2:").text("/status")).isEqualTo("starts_solved");
        assertThat(check("1:2 1:2").text("/status")).isEqualTo("unsolvable");
        assertThat(check("2:2 2:4").text("/problem")).endsWith("never merge into fewer than 2 pieces");
        assertThat(check("1:2 1:2", "Accept-Language", "tr").text("/problem")).startsWith("bölüm çözülemez");
        ada.post("/api/levels/check", Map.of("tubes", List.of())).expect(422, "invalid_level");
        ada.post("/api/levels/generate", Map.of("difficulty", "brutal")).expectInvalid("difficulty");
    }

    @Test
    void aFileIsReadAsAnImportReadsItButLevelByLevel() {
        String file = """
                // unfinished
                [{"Name": "Boş", "target_piece_count": 1, "tubes": [{"capacity": 2}, {"capacity": 3},]},
                 {"id": "odd", "targetPieceCount": 1, "tubes": [{"capacity": 2, "initialPieces": [3]}, {"capacity": 2}]}]""";

        Response read = ada.post("/api/levels/read", file.getBytes(UTF_16)).expect(200);

        assertThat(read.text("/items/0/level/name")).isEqualTo("Boş");
        assertThat(read.text("/items/1/reference")).isEqualTo("odd");
        assertThat(read.text("/items/1/problems/0/field")).isEqualTo("tubes.0.initialPieces.0");
        assertThat(ada.post("/api/levels/read", "[\n{]").expect(422).text("/error"))
                .contains("line 2");
        assertThat(ada.post("/api/levels/read", new byte[(512 << 10) + 1])
                        .expect(413)
                        .text("/error"))
                .contains("editor-file-size");
    }

    private Response check(String tubes, String... headers) {
        return ada.post("/api/levels/check", Level.of(Boards.puzzle(1, tubes)), headers)
                .expect(200);
    }
}
