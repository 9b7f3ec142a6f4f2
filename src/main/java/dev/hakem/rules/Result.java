package dev.hakem.rules;

import org.jspecify.annotations.Nullable;

/** How a game ended. {@code reason} is the code that clients see, such as {@code checkmate}. */
public record Result(Outcome outcome, @Nullable Seat winner, String reason) {

    /** {@code LOSS} is a solo game's. {@code VOID} counts for nobody. */
    public enum Outcome {
        WIN,
        DRAW,
        LOSS,
        VOID
    }

    public Result {
        if ((outcome == Outcome.WIN) != (winner != null)) {
            throw new IllegalArgumentException("A win, and only a win, has a winner");
        }
    }

    public static Result win(Seat winner, String reason) {
        return new Result(Outcome.WIN, winner, reason);
    }

    public static Result draw(String reason) {
        return new Result(Outcome.DRAW, null, reason);
    }

    public static Result loss(String reason) {
        return new Result(Outcome.LOSS, null, reason);
    }

    public static Result voided(String reason) {
        return new Result(Outcome.VOID, null, reason);
    }
}
