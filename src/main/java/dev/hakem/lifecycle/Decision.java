package dev.hakem.lifecycle;

/** What the state machine makes of a command. */
public sealed interface Decision permits Change, Refusal, Decision.Unchanged {

    /** The command is in order, and there is nothing to do. */
    record Unchanged() implements Decision {}
}
