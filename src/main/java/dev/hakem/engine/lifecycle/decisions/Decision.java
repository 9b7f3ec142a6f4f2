package dev.hakem.engine.lifecycle.decisions;

import dev.hakem.platform.refusal.Refusal;
import java.util.List;

/** What the state machine makes of a command. */
public sealed interface Decision permits Change, Decision.Denied, Decision.Unchanged, Decision.Several {

    /** What is to be stored, in order. */
    default List<Change> changes() {
        return List.of();
    }

    /** The command's own change, and those that follow from it. */
    record Several(@Override List<Change> changes) implements Decision {}

    /** The command is refused, and nothing is stored. */
    record Denied(Refusal refusal) implements Decision {}

    /** The command is in order, and there is nothing to do. */
    record Unchanged() implements Decision {}
}
