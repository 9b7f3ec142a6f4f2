package dev.hakem.rules;

import org.jspecify.annotations.Nullable;

/** The rules' answer to a move. */
public sealed interface Verdict<S, E> {

    /** The move stands; a result decides the game. */
    record Accepted<S, E>(
            S state, @Nullable E effect, @Nullable Result result) implements Verdict<S, E> {}

    /** The move breaks a rule. {@code reason} is the code that clients see, such as {@code tube_full}. */
    record Illegal<S, E>(String reason, Text message) implements Verdict<S, E> {}

    /** It is not this seat's turn. */
    record OutOfTurn<S, E>() implements Verdict<S, E> {}
}
