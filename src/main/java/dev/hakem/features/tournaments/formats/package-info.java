/** The rules of each format: entrants and results in, the next round and the standings out. */
@NullMarked
package dev.hakem.features.tournaments.formats;

import org.jspecify.annotations.NullMarked;
