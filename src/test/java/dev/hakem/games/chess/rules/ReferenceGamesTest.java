package dev.hakem.games.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Replays games whose notation, last position and ending come from another implementation. */
class ReferenceGamesTest {

    record Reference(String moves, String san, String fen, String reason) {}

    @Test
    void everyGameGivesItsNotationPositionAndEnding() throws IOException {
        String folder = System.getProperty("hakem.reference-data", "");
        assumeTrue(!folder.isEmpty(), "hakem.reference-data is not set");
        List<String> lines = Files.readAllLines(Path.of(folder, "chess-games.jsonl"));
        assertThat(lines).hasSize(300);
        for (String line : lines) {
            Reference expected = Json.read(line, Reference.class);
            var game = Boards.game("{}");
            String san = Boards.play(game, expected.moves());
            String reason = game.result == null ? null : game.result.reason();
            assertThat(new Reference(expected.moves(), san, game.state.fen(), reason))
                    .isEqualTo(expected);
        }
    }
}
