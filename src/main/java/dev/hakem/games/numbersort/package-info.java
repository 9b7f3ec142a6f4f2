/** Number Sort's catalogue of levels, its editor's routes, and its reports of solves that were too quick. */
@NullMarked
package dev.hakem.games.numbersort;

import org.jspecify.annotations.NullMarked;
