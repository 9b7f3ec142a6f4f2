/** Tubes, pieces and the rules that move them. */
@NullMarked
package dev.hakem.games.numbersort.board;

import org.jspecify.annotations.NullMarked;
