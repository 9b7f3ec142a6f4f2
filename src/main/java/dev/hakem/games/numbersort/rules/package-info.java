/** Number Sort as a game type: a race on boards of their own, with hints and a bot. */
@NullMarked
package dev.hakem.games.numbersort.rules;

import org.jspecify.annotations.NullMarked;
