package dev.hakem.games.numbersort.rules.level;

import dev.hakem.games.numbersort.rules.board.Board;
import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.board.Route;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.games.numbersort.rules.solver.SearchResult;
import dev.hakem.games.numbersort.rules.solver.SearchResult.Finding;
import dev.hakem.games.numbersort.rules.solver.Solver;
import dev.hakem.rules.Chance;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Fills tubes at random until the solver proves a board that meets the recipe. The same chance gives the same level. */
public final class Generator {
    private static final Budget GLANCE = Budget.QUICK.withStates(3_000);

    private Generator() {}

    /** Throws {@link CancellationException} when the thread is interrupted. */
    public static ProvedLevel generate(Recipe recipe, Chance chance) {
        return generate(recipe, chance, () -> {});
    }

    /** The same, calling {@code onAttempt} before each board that it tries. */
    public static ProvedLevel generate(Recipe recipe, Chance chance, Runnable onAttempt) {
        while (!Thread.currentThread().isInterrupted()) {
            onAttempt.run();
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
        Recipe.Shape shape = recipe.shape();
        int count = shape.tubes().pick(chance);
        int empty = Math.min(shape.emptyTubes().pick(chance), count - 2);
        List<Integer> values = values(shape.values().pick(chance), chance);
        List<Integer> capacities = new ArrayList<>();
        List<List<Integer>> tubes = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            int capacity = shape.capacity().pick(chance);
            int height =
                    i < count - empty ? Math.max(1, capacity - shape.spare().pick(chance)) : 0;
            capacities.add(capacity);
            tubes.add(stack(height, values, chance));
        }
        if (tubes.stream().flatMap(List::stream).distinct().count() < values.size()) {
            return null;
        }
        Puzzle puzzle = new Puzzle(List.copyOf(capacities), null, Board.of(tubes));
        return recipe.goal() == Goal.ONE_PER_TUBE
                ? puzzle
                : new Puzzle(puzzle.capacities(), puzzle.fewestPieces(), puzzle.start());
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
        // A first solution tends to run over the shortest by a seventh or more.
        Route some = Solver.any(puzzle, GLANCE).route();
        if (some == null
                || some.length() < recipe.par().min() * 8 / 7
                || tooLucky(puzzle, recipe.par().min(), recipe)) {
            return null;
        }
        Route best = shortestWithinPar(puzzle, recipe);
        boolean fits = best != null
                && !tooLucky(puzzle, best.length(), recipe)
                && Traps.count(puzzle, best, recipe.traps()) >= recipe.traps();
        return fits ? best : null;
    }

    private static boolean tooLucky(Puzzle puzzle, int par, Recipe recipe) {
        return Traps.luck(puzzle, par, recipe.luck() + 1) > recipe.luck();
    }

    /** Rules out one length after another, so most boards, being too easy, leave without the cost of a proof. */
    private static @Nullable Route shortestWithinPar(Puzzle puzzle, Recipe recipe) {
        for (int moves = recipe.par().min() - 1; moves <= recipe.par().max(); moves++) {
            SearchResult answer = Solver.within(moves, puzzle, recipe.budget());
            if (answer.finding() != Finding.UNSOLVABLE) {
                return recipe.par().holds(moves) ? answer.route() : null;
            }
        }
        return null;
    }
}
