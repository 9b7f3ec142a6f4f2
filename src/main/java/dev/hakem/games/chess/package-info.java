/** Chess with Fischer clocks. */
@NullMarked
package dev.hakem.games.chess;

import org.jspecify.annotations.NullMarked;
