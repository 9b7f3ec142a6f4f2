package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.level.LevelDraft;
import dev.hakem.games.numbersort.rules.level.LevelFile;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The levels that ship in the jar. Each comes with its shortest solution, which a test proves, so start-up solves nothing. */
final class BuiltInLevels {
    private static final String RESOURCE = "/levels/catalogue.json";

    private BuiltInLevels() {}

    /** In rising order. */
    static List<CatalogueLevel> load() {
        try (InputStream in = requireNonNull(BuiltInLevels.class.getResourceAsStream(RESOURCE))) {
            return LevelFile.entries(in.readAllBytes(), Json.DEFAULT_DEPTH).stream()
                    .map(entry -> new CatalogueLevel(
                            entry.path("id").intValue(),
                            entry.path("turkishName").stringValue(),
                            true,
                            new ProvedLevel(
                                    requireNonNull(LevelDraft.read(entry, 1).level()),
                                    new Route(entry.path("solution").stringValue()),
                                    true)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
