/** Levels: their file format, their proofs and their generator. */
@NullMarked
package dev.hakem.games.numbersort.rules.level;

import org.jspecify.annotations.NullMarked;
