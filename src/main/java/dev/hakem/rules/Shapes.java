package dev.hakem.rules;

/** The classes that a game type's JSON is read into. */
public record Shapes<O, S, M, E>(Class<O> options, Class<S> state, Class<M> move, Class<E> effect) {}
