/** A game type as the state machine calls it. */
@NullMarked
package dev.hakem.engine.lifecycle.play;

import org.jspecify.annotations.NullMarked;
