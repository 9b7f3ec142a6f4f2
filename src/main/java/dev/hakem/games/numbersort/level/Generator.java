package dev.hakem.games.numbersort.level;

import dev.hakem.games.numbersort.board.Board;
import dev.hakem.games.numbersort.board.Puzzle;
import dev.hakem.games.numbersort.board.Route;
import dev.hakem.games.numbersort.solver.Answer;
import dev.hakem.games.numbersort.solver.Answer.Finding;
import dev.hakem.games.numbersort.solver.Solver;
import dev.hakem.rules.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills tubes at random until the solver proves a board that meets the recipe. The same chance gives the same level. */
public final class Generator {
    private Generator() {}

    /** Throws {@link CancellationException} when the thread is interrupted. */
    public static ProvedLevel generate(Recipe recipe, Chance chance) {
        while (!Thread.currentThread().isInterrupted()) {
            Puzzle puzzle = fill(recipe, chance);
            Route solution = puzzle == null ? null : judge(puzzle, recipe);
            if (puzzle != null && solution != null) {
                return new ProvedLevel(Level.of(puzzle), solution, true);
            }
        }
        throw new CancellationException("Interrupted while generating a level");
    }

    /** A board whose target is the fewest pieces that its sum allows; null if it lacks one of its values. */
    private static @Nullable Puzzle fill(Recipe recipe, Chance chance) {
        int count = recipe.tubes().pick(chance);
        int empty = Math.min(recipe.emptyTubes().pick(chance), count - 2);
        List<Integer> values = values(recipe.values().pick(chance), chance);
        List<Integer> capacities = new ArrayList<>();
        List<List<Integer>> tubes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int capacity = recipe.capacity().pick(chance);
            int height =
                    i < count - empty ? Math.max(1, capacity - recipe.spare().pick(chance)) : 0;
            capacities.add(capacity);
            tubes.add(stack(height, values, chance));
        }
        if (tubes.stream().flatMap(List::stream).distinct().count() < values.size()) {
            return null;
        }
        Board board = Board.of(tubes);
        return new Puzzle(List.copyOf(capacities), new Puzzle(capacities, null, board).fewestPieces(), board);
    }

    /** From 2 up, now and then with a gap, which has to be bridged by merging. */
    private static List<Integer> values(int count, Chance chance) {
        int gap = 1 + chance.below(3 * count);
        return IntStream.range(0, count)
                .mapToObj(i -> i < gap ? 2 << i : 4 << i)
                .toList();
    }

    /** No piece lies on its equal: that would look like a merge that failed. */
    private static List<Integer> stack(int height, List<Integer> values, Chance chance) {
        List<Integer> stack = new ArrayList<>();
        while (stack.size() < height) {
            Integer value = chance.pick(values);
            if (stack.isEmpty() || !stack.get(stack.size() - 1).equals(value)) {
                stack.add(value);
            }
        }
        return stack;
    }

    /** The shortest solution of a board that meets the recipe. The cheap tests come first. */
    private static @Nullable Route judge(Puzzle puzzle, Recipe recipe) {
        Route some = Solver.any(puzzle, recipe.budget()).route();
        if (some == null || some.length() < recipe.par().min()) {
            return null;
        }
        Answer answer = Solver.shortest(puzzle, recipe.budget());
        Route best = answer.route();
        boolean fits = best != null
                && answer.finding() == Finding.SHORTEST
                && recipe.par().holds(best.length())
                && Traps.luck(puzzle, best.length(), recipe.luck() + 1) <= recipe.luck()
                && Traps.count(puzzle, best, recipe.traps()) >= recipe.traps();
        return fits ? best : null;
    }
}
