package dev.hakem.games.numbersort.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.rules.table.Chair;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A game's {@code state} as one viewer sees it. It is spelt out only when it is written: each seat's view is made and
 * compared, and most are then thrown away.
 *
 * @param shown the seats whose tubes the viewer sees
 */
record RaceView(Race race, List<Chair> shown) {
    record Spelt(
            Heading level,
            Goal goal,
            @Nullable Integer targetPieceCount,
            List<Integer> capacities,
            @Nullable List<Level.Row> rows,
            Map<Chair, @Nullable BoardView> boards,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            List<Chair> solvers) {}

    record Heading(@Nullable String id, @Nullable String name, Difficulty difficulty, int par) {}

    record ShownTubes(Board board) {
        @JsonValue
        int[][] spelt() {
            return board.values();
        }
    }

    record BoardView(@Nullable ShownTubes tubes, int pieceCount, int bestPieceCount, int moves, boolean stuck) {}

    @JsonValue
    Spelt spelt() {
        Race.Course course = race.course();
        Puzzle puzzle = course.puzzle();
        int par = course.solution().length();
        Map<Chair, @Nullable BoardView> boards = new EnumMap<>(Chair.class);
        boards.put(Chair.GUEST, null);
        race.seats().forEach(seat -> boards.put(seat, board(seat)));
        return new Spelt(
                new Heading(course.id(), course.name(), Difficulty.ofPar(par), par),
                puzzle.goal(),
                puzzle.target(),
                puzzle.capacities(),
                course.rows(),
                boards,
                race.field() == null ? null : race.solvers());
    }

    BoardView board(Chair seat) {
        Race.Lane lane = race.lane(seat);
        return new BoardView(
                shown.contains(seat) ? new ShownTubes(lane.board()) : null,
                lane.board().pieceCount(),
                lane.best(),
                lane.moves(),
                race.course().puzzle().stuck(lane.board()));
    }
}
