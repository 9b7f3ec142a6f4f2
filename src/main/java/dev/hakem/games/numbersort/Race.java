package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.games.numbersort.board.Board;
import dev.hakem.games.numbersort.board.Puzzle;
import dev.hakem.games.numbersort.board.Route;
import dev.hakem.games.numbersort.level.Level;
import dev.hakem.games.numbersort.level.ProvedLevel;
import dev.hakem.rules.Seat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of a game.
 *
 * @param guest null in a solo game
 */
@JsonInclude(Include.NON_NULL)
public record Race(Course course, Lane host, @Nullable Lane guest) {

    /** The level that both play. Its solution is for hints and bots, and is in no view. */
    @JsonInclude(Include.NON_NULL)
    public record Course(
            @Nullable String id,
            @Nullable String name,
            Puzzle puzzle,
            @Nullable List<Level.Row> rows,
            Route solution) {}

    /** One player's board, with the lowest piece count that it has had. */
    public record Lane(Board board, int best, int moves) {
        Lane movedTo(Board next) {
            return new Lane(next, Math.min(best, next.pieceCount()), moves + 1);
        }
    }

    public static Race start(ProvedLevel proved, List<Seat> seats) {
        Level level = proved.level();
        Puzzle puzzle = level.puzzle();
        String id = level.id() == null ? null : level.id().toString();
        Lane lane = new Lane(puzzle.start(), puzzle.start().pieceCount(), 0);
        return new Race(
                new Course(id, level.name(), puzzle, level.rows(), proved.solution()),
                lane,
                seats.contains(Seat.GUEST) ? lane : null);
    }

    Lane lane(Seat seat) {
        return seat == Seat.HOST ? host : requireNonNull(guest);
    }

    Race with(Seat seat, Lane lane) {
        return seat == Seat.HOST ? new Race(course, lane, guest) : new Race(course, host, lane);
    }
}
