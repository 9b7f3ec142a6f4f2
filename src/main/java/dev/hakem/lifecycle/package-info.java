/** The state machine: a game and a command give an event and the next game, or a refusal. */
@NullMarked
package dev.hakem.lifecycle;

import org.jspecify.annotations.NullMarked;
