package dev.hakem.games.numbersort.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;

/** A step from one tube to another, a restart, or an undo. */
@JsonInclude(Include.NON_NULL)
public record Move(
        @Nullable Integer from,
        @Nullable Integer to,
        @Nullable Boolean restart,
        @Nullable Boolean undo) {
    static final Move RESTART = new Move(null, null, true, null);

    public Move {
        restart = Boolean.TRUE.equals(restart) ? true : null;
        undo = Boolean.TRUE.equals(undo) ? true : null;
        if (undo != null) {
            if (from != null || to != null || restart != null) {
                throw new InvalidInput(
                        "undo", new Text("an undo has no other field", "geri almada başka bir alan olmaz"));
            }
        } else if (restart == null) {
            InvalidInput.required("from", from);
            InvalidInput.required("to", to);
        } else if (from != null || to != null) {
            throw new InvalidInput(
                    "restart", new Text("a restart has no from or to", "yeniden başlatmada from ya da to olmaz"));
        }
    }

    static Move of(Step step) {
        return new Move(step.from(), step.to(), null, null);
    }
}
