/** Computer opponents, which move through the referee like any player. */
@NullMarked
package dev.hakem.engine.bots;

import org.jspecify.annotations.NullMarked;
