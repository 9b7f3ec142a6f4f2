package dev.hakem.games.numbersort.rules.level;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A well-formed level, which is written in the level file format.
 *
 * @param id the author's number or string
 * @param difficulty the author's own word
 * @param goal null when there is a target count
 */
@JsonInclude(Include.NON_NULL)
public record Level(
        @Nullable Object id,
        @Nullable String name,
        @Nullable String difficulty,
        @Nullable Goal goal,
        @Nullable Integer targetPieceCount,
        List<Tube> tubes) {

    /** The most characters in an id, a name or a word for the difficulty. */
    public static final int MAX_TEXT = 200;

    /** Where a client draws a tube. */
    public enum Row {
        TOP,
        BOTTOM
    }

    /** Pieces are listed bottom to top. */
    @JsonInclude(Include.NON_NULL)
    public record Tube(
            int capacity,
            List<Integer> initialPieces,
            @Nullable Row row) {}

    public static Level of(Puzzle puzzle) {
        List<List<Integer>> pieces = puzzle.start().tubes();
        List<Tube> tubes = IntStream.range(0, pieces.size())
                .mapToObj(i -> new Tube(puzzle.capacities().get(i), pieces.get(i), null))
                .toList();
        return new Level(null, null, null, puzzle.target() == null ? Goal.ONE_PER_TUBE : null, puzzle.target(), tubes);
    }

    public Level titled(@Nullable Object newId, @Nullable String newName, @Nullable String word) {
        return new Level(newId, newName, word, goal, targetPieceCount, tubes);
    }

    public Puzzle puzzle() {
        return new Puzzle(
                tubes.stream().map(Tube::capacity).toList(),
                targetPieceCount,
                Board.of(tubes.stream().map(Tube::initialPieces).toList()));
    }

    /** Null when no tube names a row; otherwise those that don't are on top. */
    public @Nullable List<Row> rows() {
        return tubes.stream().allMatch(tube -> tube.row() == null)
                ? null
                : tubes.stream()
                        .map(tube -> requireNonNullElse(tube.row(), Row.TOP))
                        .toList();
    }
}
