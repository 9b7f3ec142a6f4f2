/** The routes that check and plan Cappadocia itineraries. */
@NullMarked
package dev.hakem.games.tripdraft;

import org.jspecify.annotations.NullMarked;
