/** Chess with Fischer clocks. */
@NullMarked
package dev.hakem.games.chess.rules;

import org.jspecify.annotations.NullMarked;
