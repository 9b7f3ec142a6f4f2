/** A package's rules in JavaScript, as the {@code TurnBasedGame} that the rest of the server sees. */
@NullMarked
package dev.hakem.engine.scripts;

import org.jspecify.annotations.NullMarked;
