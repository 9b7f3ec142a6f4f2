package dev.hakem.games.numbersort.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.level.Level;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.Ending;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The stored state of a game.
 *
 * @param guest null in a solo game
 * @param field null unless there are over two
 */
@JsonInclude(Include.NON_NULL)
public record Race(
        Course course,
        Lane host,
        @Nullable Lane guest,
        @Nullable Field field) {

    /**
     * What a race of over two has besides.
     *
     * @param lanes from the third seat on
     * @param solvers in the order in which they solved
     * @param out those who have dropped out
     * @param firstSolveAt the time of play
     */
    public record Field(
            List<Lane> lanes,
            List<Chair> solvers,
            List<Chair> out,
            @Nullable Long firstSolveAt) {}

    /** The level that all play. Its solution is for hints and bots, and is in no view. */
    @JsonInclude(Include.NON_NULL)
    public record Course(
            @Nullable String id,
            @Nullable String name,
            Puzzle puzzle,
            @Nullable List<Level.Row> rows,
            Route solution) {}

    /**
     * One player's board, with the lowest piece count that it has had.
     *
     * @param trail the steps that led here from the start; null if there are none, or none may be undone
     */
    @JsonInclude(Include.NON_NULL)
    public record Lane(
            Board board, int best, int moves, @Nullable Route trail) {
        Lane movedTo(Board next, @Nullable Route by) {
            return new Lane(next, Math.min(best, next.pieceCount()), moves + 1, by);
        }

        Route trailWith(Step step) {
            return trail == null ? Route.of(List.of(step)) : trail.then(step);
        }

        /** A merge can't be taken apart, so the earlier steps are made again. */
        Lane undone(Puzzle puzzle) {
            Route earlier = requireNonNull(trail).withoutLast();
            Board before = puzzle.start();
            for (Step step : earlier.steps()) {
                before = before.move(step.from(), step.to()).board();
            }
            return movedTo(before, earlier.length() == 0 ? null : earlier);
        }
    }

    public static Race start(ProvedLevel proved, int players) {
        Level level = proved.level();
        Puzzle puzzle = level.puzzle();
        String id = level.id() == null ? null : level.id().toString();
        return start(new Course(id, level.name(), puzzle, level.rows(), proved.solution()), players);
    }

    static Race start(Course course, int players) {
        Board board = course.puzzle().start();
        Lane lane = new Lane(board, board.pieceCount(), 0, null);
        return new Race(
                course,
                lane,
                players > 1 ? lane : null,
                players > 2 ? new Field(Collections.nCopies(players - 2, lane), List.of(), List.of(), null) : null);
    }

    List<Chair> seats() {
        return Chair.first(field != null ? 2 + field.lanes.size() : guest != null ? 2 : 1);
    }

    List<Chair> solvers() {
        return field == null ? List.of() : field.solvers;
    }

    public boolean hasSolved(Chair seat) {
        return course.puzzle().solved(lane(seat).board());
    }

    boolean isPlaying(Chair seat) {
        return field == null || !(field.solvers.contains(seat) || field.out.contains(seat));
    }

    List<Chair> playing() {
        return field == null
                ? seats()
                : seats().stream().filter(this::isPlaying).toList();
    }

    Lane lane(Chair seat) {
        return switch (seat) {
            case HOST -> host;
            case GUEST -> requireNonNull(guest);
            default -> requireNonNull(field).lanes.get(seat.index() - 2);
        };
    }

    Race with(Chair seat, Lane lane) {
        if (seat.index() < 2) {
            return seat == Chair.HOST ? new Race(course, lane, guest, field) : new Race(course, host, lane, field);
        }
        Field rest = requireNonNull(field);
        List<Lane> lanes = new ArrayList<>(rest.lanes);
        lanes.set(seat.index() - 2, lane);
        return new Race(course, host, guest, new Field(List.copyOf(lanes), rest.solvers, rest.out, rest.firstSolveAt));
    }

    Race solvedBy(Chair seat, long elapsed) {
        Field rest = requireNonNull(field);
        return new Race(
                course,
                host,
                guest,
                new Field(
                        rest.lanes,
                        plus(rest.solvers, seat),
                        rest.out,
                        requireNonNullElse(rest.firstSolveAt, elapsed)));
    }

    Race without(Chair seat) {
        Field rest = requireNonNull(field);
        return new Race(
                course, host, guest, new Field(rest.lanes, rest.solvers, plus(rest.out, seat), rest.firstSolveAt));
    }

    /** Solvers in their order, then the others by the fewest pieces that they got down to. */
    Ending ending() {
        List<Chair> solvers = solvers();
        return Ending.byScore(
                seats(),
                seat -> solvers.contains(seat)
                        ? solvers.size() - solvers.indexOf(seat)
                        : -lane(seat).best(),
                solvers.isEmpty() ? "timeout" : "solved");
    }

    private static List<Chair> plus(List<Chair> seats, Chair seat) {
        return Stream.concat(seats.stream(), Stream.of(seat)).toList();
    }
}
