/** The rules of a Cappadocia itinerary, its planner, and the duel that is played by those rules. */
@NullMarked
package dev.hakem.games.tripdraft.rules;

import org.jspecify.annotations.NullMarked;
