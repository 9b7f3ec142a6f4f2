package dev.hakem.games.numbersort.rules.level;

import dev.hakem.games.numbersort.rules.board.Goal;
import dev.hakem.games.numbersort.rules.solver.Budget;
import dev.hakem.rules.Chance;

/**
 * What the generator aims for.
 *
 * @param traps the fewest that {@link Traps#count} may find
 * @param luck the most that {@link Traps#luck} may be
 * @param budget for proving one candidate's par; a candidate that needs more is thrown away
 */
public record Recipe(Shape shape, Goal goal, Span par, int traps, int luck, Budget budget) {
    public static final int MAX_PAR = 22;

    private static final Budget DEALING = Budget.QUICK.withStates(20_000);
    private static final Budget DESIGNING = Budget.QUICK.withStates(300_000);

    /** Whole numbers from {@code min} to {@code max}, both included. */
    public record Span(int min, int max) {
        int pick(Chance chance) {
            return min + chance.below(max - min + 1);
        }

        boolean holds(int value) {
            return min <= value && value <= max;
        }
    }

    /**
     * The boards that are tried.
     *
     * @param values how many different values there are
     * @param spare the free places in each tube that is not empty
     */
    public record Shape(Span tubes, Span emptyTubes, Span values, Span capacity, Span spare) {
        static final Shape TUTORIAL = new Shape(span(2, 3), span(0, 1), span(2, 3), span(3, 4), span(1, 2));
        static final Shape EASY = new Shape(span(3, 4), span(1, 2), span(2, 3), span(3, 5), span(0, 1));
        static final Shape MEDIUM = new Shape(span(5, 6), span(1, 1), span(3, 4), span(3, 5), span(0, 2));
        static final Shape HARD = new Shape(span(6, 7), span(1, 1), span(4, 5), span(4, 5), span(0, 1));
        static final Shape EXPERT = new Shape(span(6, 7), span(1, 1), span(5, 5), span(5, 6), span(0, 1));
    }

    /** The levels that games are dealt. Their pars leave gaps, so that no two difficulties feel alike. */
    public static Recipe of(Difficulty difficulty) {
        return switch (difficulty) {
            case EASY -> new Recipe(Shape.EASY, Goal.PIECE_COUNT, span(5, 7), 1, 5, DEALING);
            case MEDIUM -> new Recipe(Shape.MEDIUM, Goal.PIECE_COUNT, span(9, 12), 4, 1, DEALING);
            case HARD -> new Recipe(Shape.HARD, Goal.PIECE_COUNT, span(14, 19), 10, 0, DEALING);
        };
    }

    /** A level of exactly this par, from 1 to {@link #MAX_PAR}. Up to par 4 it is a tutorial, which luck may solve. */
    public static Recipe ofPar(int par) {
        if (par <= 4) {
            return new Recipe(
                    par <= 2 ? Shape.TUTORIAL : Shape.EASY, Goal.PIECE_COUNT, span(par, par), 0, 100, DEALING);
        }
        Recipe dealt = of(Difficulty.ofPar(par));
        Shape shape = par <= 15 ? dealt.shape : Shape.EXPERT;
        return new Recipe(shape, dealt.goal, span(par, par), dealt.traps, dealt.luck, par <= 12 ? DEALING : DESIGNING);
    }

    public Recipe with(Goal other) {
        return new Recipe(shape, other, par, traps, luck, budget);
    }

    private static Span span(int min, int max) {
        return new Span(min, max);
    }
}
