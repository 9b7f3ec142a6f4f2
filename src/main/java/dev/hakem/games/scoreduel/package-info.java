/** A duel of scores that the clients work out themselves. */
@NullMarked
package dev.hakem.games.scoreduel;

import org.jspecify.annotations.NullMarked;
