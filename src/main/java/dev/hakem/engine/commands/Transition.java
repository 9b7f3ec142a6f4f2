package dev.hakem.engine.commands;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;

/** An event, with its game on either side of it. */
public record Transition(Game before, Event event, Game after) {}
