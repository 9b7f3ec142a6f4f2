package dev.hakem.games.numbersort;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.hakem.games.numbersort.board.Board;
import dev.hakem.games.numbersort.board.Goal;
import dev.hakem.games.numbersort.board.Puzzle;
import dev.hakem.games.numbersort.level.Difficulty;
import dev.hakem.games.numbersort.level.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game's {@code state} on the wire. */
record RaceView(
        Heading level,
        Goal goal,
        @Nullable Integer targetPieceCount,
        List<Integer> capacities,
        @Nullable List<Level.Row> rows,
        Boards boards) {

    record Heading(@Nullable String id, @Nullable String name, Difficulty difficulty, int par) {}

    record Boards(BoardView host, @Nullable BoardView guest) {}

    /** Spelt out only when it is written: each seat's view is made and compared, and most are then thrown away. */
    record Tubes(Board board) {
        @JsonValue
        int[][] spelt() {
            return board.values();
        }
    }

    record BoardView(@Nullable Tubes tubes, int pieceCount, int bestPieceCount, int moves, boolean stuck) {}

    static RaceView of(Race race, boolean hostShows, boolean guestShows) {
        Race.Course course = race.course();
        Puzzle puzzle = course.puzzle();
        int par = course.solution().length();
        return new RaceView(
                new Heading(course.id(), course.name(), Difficulty.ofPar(par), par),
                puzzle.goal(),
                puzzle.target(),
                puzzle.capacities(),
                course.rows(),
                new Boards(
                        board(puzzle, race.host(), hostShows),
                        race.guest() == null ? null : board(puzzle, race.guest(), guestShows)));
    }

    private static BoardView board(Puzzle puzzle, Race.Lane lane, boolean shows) {
        return new BoardView(
                shows ? new Tubes(lane.board()) : null,
                lane.board().pieceCount(),
                lane.best(),
                lane.moves(),
                puzzle.stuck(lane.board()));
    }
}
