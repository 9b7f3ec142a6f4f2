package dev.hakem.games.numbersort.rules;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Knows the way on from a board. On the level's own solution that takes no search. Elsewhere it remembers every board of
 * a route that it found, so a route costs one search, and advice that is not proved shortest doesn't go in circles.
 */
final class Guide {
    private static final int REMEMBERED = 20_000;

    private final Function<Puzzle, SearchResult> search;

    /** Least recently used first. */
    private final Map<Puzzle, SearchResult> known = new LinkedHashMap<>(16, 0.75f, true);

    Guide(Function<Puzzle, SearchResult> search) {
        this.search = search;
    }

    SearchResult from(Race.Course course, Board board) {
        int along = course.puzzle().boardsAlong(course.solution()).indexOf(board);
        if (along >= 0) {
            return new SearchResult(Finding.SOLVED, course.solution().after(along), 0);
        }
        return from(course.puzzle().from(board));
    }

    SearchResult from(Puzzle puzzle) {
        SearchResult answer = recall(puzzle);
        if (answer == null) {
            answer = search.apply(puzzle);
            // An interrupted search would have done better with its whole budget.
            if (!Thread.currentThread().isInterrupted()) {
                remember(puzzle, answer);
            }
        }
        return answer;
    }

    private synchronized @Nullable SearchResult recall(Puzzle puzzle) {
        return known.get(puzzle);
    }

    private synchronized void remember(Puzzle puzzle, SearchResult answer) {
        known.put(puzzle, answer);
        Route route = answer.route();
        if (route != null) {
            List<Board> boards = puzzle.boardsAlong(route);
            for (int i = 1; i < route.length(); i++) {
                known.merge(
                        puzzle.from(boards.get(i)),
                        new SearchResult(answer.finding(), route.after(i), 0),
                        Guide::better);
            }
        }
        while (known.size() > REMEMBERED) {
            known.remove(known.keySet().iterator().next());
        }
    }

    private static SearchResult better(SearchResult old, SearchResult fresh) {
        return fresh.longerThan(old) ? old : fresh;
    }
}
