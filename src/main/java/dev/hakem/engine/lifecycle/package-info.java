/** A game, and how it is folded from its events. */
@NullMarked
package dev.hakem.engine.lifecycle;

import org.jspecify.annotations.NullMarked;
