package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level of the catalogue, as clients see it. The solution stays on the server.
 *
 * @param label the author's word for its difficulty
 */
record LevelView(
        String id,
        int number,
        boolean listed,
        @Nullable String name,
        @Nullable String turkishName,
        Difficulty difficulty,
        @Nullable String label,
        int par,
        boolean parIsOptimal,
        Goal goal,
        @Nullable Integer targetPieceCount,
        List<TubeView> tubes) {

    record TubeView(int capacity, List<Integer> initialPieces, Level.@Nullable Row row) {}

    static LevelView of(CatalogueLevel entry) {
        ProvedLevel proved = entry.proved();
        Level level = proved.level();
        return new LevelView(
                entry.id(),
                entry.number(),
                entry.listed(),
                level.name(),
                entry.turkishName(),
                proved.difficulty(),
                level.difficulty(),
                proved.par(),
                proved.parIsOptimal(),
                requireNonNullElse(level.goal(), Goal.PIECE_COUNT),
                level.targetPieceCount(),
                level.tubes().stream()
                        .map(tube -> new TubeView(tube.capacity(), tube.initialPieces(), tube.row()))
                        .toList());
    }
}
