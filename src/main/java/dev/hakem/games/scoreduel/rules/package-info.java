/** A duel of scores that the clients work out themselves. */
@NullMarked
package dev.hakem.games.scoreduel.rules;

import org.jspecify.annotations.NullMarked;
