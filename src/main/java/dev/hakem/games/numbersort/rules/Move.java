package dev.hakem.games.numbersort.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonInclude.Include;
import dev.hakem.games.numbersort.rules.board.Step;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;

/** A step from one tube to another, or a restart. */
@JsonInclude(Include.NON_NULL)
public record Move(
        @Nullable Integer from,
        @Nullable Integer to,
        @Nullable Boolean restart) {
    static final Move RESTART = new Move(null, null, true);

    public Move {
        if (!Boolean.TRUE.equals(restart)) {
            InvalidInput.required("from", from);
            InvalidInput.required("to", to);
            restart = null;
        } else if (from != null || to != null) {
            throw new InvalidInput(
                    "restart", new Text("a restart has no from or to", "yeniden başlatmada from ya da to olmaz"));
        }
    }

    static Move of(Step step) {
        return new Move(step.from(), step.to(), null);
    }
}
