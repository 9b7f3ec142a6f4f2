/** Decides a command, or a deadline: a game gives an event and the next game, or a refusal. */
@NullMarked
package dev.hakem.engine.lifecycle.decisions;

import org.jspecify.annotations.NullMarked;
