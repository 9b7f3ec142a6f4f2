package dev.hakem.games.numbersort.rules;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.rules.table.TableBot;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Knows a way to the goal and slips off it now and then. It never looks at another board. */
final class SortingBot implements TableBot<Options, Race, Move> {
    /** Small, since many bots share the solver pool. A bot that sees no way on starts again, as a person would. */
    private static final Budget GLANCE = Budget.QUICK.withStates(4_000);

    private final Guide guide = new Guide(puzzle -> Solver.shortest(puzzle, GLANCE));

    /**
     * @param slips the percentage of moves that are random at first
     * @param careful whether a slip is held back when it would lose the board or waste more than two moves
     */
    private record Manner(int shortestPause, int longestPause, int slips, boolean careful) {
        static Manner of(Bot.Level level) {
            return switch (level) {
                case EASY -> new Manner(2_500, 4_500, 45, false);
                case MEDIUM -> new Manner(2_000, 3_400, 20, false);
                case HARD -> new Manner(1_500, 2_400, 6, true);
            };
        }
    }

    @Override
    public OptionalLong pause(Options options, Race race, Chair seat, Bot.Level level, Chance chance) {
        if (!race.isPlaying(seat)) {
            return OptionalLong.empty();
        }
        Manner manner = Manner.of(level);
        return OptionalLong.of(
                manner.shortestPause() + (long) chance.below(manner.longestPause() - manner.shortestPause()));
    }

    @Override
    public Move choose(Options options, Race race, Chair seat, Bot.Level level, Chance chance) {
        Manner manner = Manner.of(level);
        Race.Course course = race.course();
        Puzzle puzzle = course.puzzle();
        Board board = race.lane(seat).board();
        Route route = guide.from(course, board).route();
        List<Step> legal = puzzle.legalSteps(board);
        // It learns the level as it plays, so even the easy one gets there in the end.
        int practice = 3 * course.solution().length();
        boolean slips = chance.below(100)
                < manner.slips() * practice / (practice + race.lane(seat).moves());
        if (slips && !legal.isEmpty()) {
            Step slip = chance.pick(legal);
            if (!manner.careful()
                    || harmless(course, board.move(slip.from(), slip.to()).board(), route)) {
                return Move.of(slip);
            }
        }
        return route == null || route.length() == 0 ? Move.RESTART : Move.of(route.step(0));
    }

    private boolean harmless(Race.Course course, Board after, @Nullable Route before) {
        Route route = guide.from(course, after).route();
        return route != null && before != null && route.length() <= before.length() + 1;
    }
}
