/** Checking and dealing a new game. */
@NullMarked
package dev.hakem.engine.creation;

import org.jspecify.annotations.NullMarked;
