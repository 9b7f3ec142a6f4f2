/** Tournaments, which run themselves from the first round to the podium. */
@NullMarked
package dev.hakem.features.tournaments;

import org.jspecify.annotations.NullMarked;
