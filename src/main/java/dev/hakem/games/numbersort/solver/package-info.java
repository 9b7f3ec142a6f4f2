/** Finds solutions, and proves them shortest or a board unsolvable, within a budget. */
@NullMarked
package dev.hakem.games.numbersort.solver;

import org.jspecify.annotations.NullMarked;
