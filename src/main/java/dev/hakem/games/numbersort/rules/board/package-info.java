/** Tubes, pieces and the rules that move them. */
@NullMarked
package dev.hakem.games.numbersort.rules.board;

import org.jspecify.annotations.NullMarked;
