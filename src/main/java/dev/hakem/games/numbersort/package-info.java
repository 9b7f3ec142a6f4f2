/** Number Sort as a game type: a race between two boards, with hints and a bot. */
@NullMarked
package dev.hakem.games.numbersort;

import org.jspecify.annotations.NullMarked;
