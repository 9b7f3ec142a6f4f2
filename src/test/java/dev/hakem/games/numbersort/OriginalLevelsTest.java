package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.rules.Boards;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/** The original game's levels state no licence, so they are read from a folder outside the project. */
@EnabledIfSystemProperty(named = "hakem.reference-data", matches = ".+")
class OriginalLevelsTest {
    private final Path folder = Path.of(System.getProperty("hakem.reference-data"));

    @Test
    void theyImportUnchangedWithTheParsOfAnExhaustiveSearch() throws IOException, InterruptedException {
        byte[] file = Files.readAllBytes(folder.resolve("number-sort-levels.json"));
        JsonNode shortest = Json.read(Files.readString(folder.resolve("number-sort-shortest.json")), JsonNode.class);
        List<LevelDraft> drafts = LevelFile.drafts(LevelFile.entries(file, Json.DEFAULT_DEPTH));
        Server server = Server.shared();

        // With no time limit: speed is the benchmark's business, and tests run without the optimising compiler.
        HttpRequest request = HttpRequest.newBuilder(URI.create(server.url() + "/api/admin/levels"))
                .header("Authorization", "Bearer " + server.admin().token())
                .POST(HttpRequest.BodyPublishers.ofByteArray(file))
                .build();
        JsonNode items = new Response(HttpClient.newHttpClient().send(request, HttpResponse.BodyHandlers.ofString()))
                .expect(201)
                .at("/items");

        assertThat(items).hasSize(60);
        for (int i = 0; i < drafts.size(); i++) {
            String id = drafts.get(i).reference().toString();
            Puzzle puzzle = drafts.get(i).level().puzzle();
            ProvedLevel stored = server.bean(Catalogue.class)
                    .find(items.get(i).get("id").asString())
                    .orElseThrow()
                    .proved();

            assertThat(items.get(i).get("parIsOptimal").asBoolean()).as(id).isTrue();
            if (!shortest.get(id).isNull()) {
                assertThat(items.get(i).get("par")).as(id).isEqualTo(shortest.get(id));
            }
            Boards.assertWins(puzzle, stored.solution());
            assertThat(Solver.any(puzzle, Budget.QUICK.withStates(5_000)).route())
                    .as(id)
                    .isNotNull();
        }
    }
}
