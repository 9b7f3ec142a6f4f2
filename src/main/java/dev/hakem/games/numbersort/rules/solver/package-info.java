/** Finds solutions, and proves them shortest or a board unsolvable, within a budget. */
@NullMarked
package dev.hakem.games.numbersort.rules.solver;

import org.jspecify.annotations.NullMarked;
