package dev.hakem.games.numbersort.level;

import dev.hakem.games.numbersort.solver.Budget;
import dev.hakem.rules.Chance;

/**
 * What the generator aims for.
 *
 * @param values how many different values there are
 * @param spare free places in each tube that is not empty
 * @param traps the fewest that {@link Traps#count} may find
 * @param luck the most that {@link Traps#luck} may be
 * @param budget for proving one candidate's par; a candidate that needs more is thrown away
 */
public record Recipe(
        Span tubes,
        Span emptyTubes,
        Span values,
        Span capacity,
        Span spare,
        Span par,
        int traps,
        int luck,
        Budget budget) {

    /** Whole numbers from {@code min} to {@code max}, both included. */
    public record Span(int min, int max) {
        int pick(Chance chance) {
            return min + chance.below(max - min + 1);
        }

        boolean holds(int value) {
            return min <= value && value <= max;
        }
    }

    /** The levels that games are dealt. */
    public static Recipe of(Difficulty difficulty) {
        Budget budget = Budget.QUICK.withStates(40_000);
        Span one = new Span(1, 1);
        return switch (difficulty) {
            case EASY ->
                new Recipe(
                        new Span(3, 4),
                        new Span(1, 2),
                        new Span(2, 3),
                        new Span(3, 5),
                        new Span(0, 1),
                        new Span(5, 7),
                        1,
                        5,
                        budget);
            case MEDIUM ->
                new Recipe(
                        new Span(5, 6),
                        one,
                        new Span(3, 4),
                        new Span(3, 5),
                        new Span(0, 2),
                        new Span(9, 12),
                        4,
                        1,
                        budget);
            case HARD ->
                new Recipe(
                        new Span(6, 7),
                        one,
                        new Span(4, 5),
                        new Span(4, 5),
                        new Span(0, 1),
                        new Span(14, 19),
                        10,
                        0,
                        budget);
        };
    }
}
