/** The level designer's command line. */
@NullMarked
package dev.hakem.games.numbersort.cli;

import org.jspecify.annotations.NullMarked;
