package dev.hakem.lifecycle;

/** An event, and the game as of that event. */
public record Change(Event event, Game game) implements Decision {}
