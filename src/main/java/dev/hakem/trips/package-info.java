/** The routes that check and plan Cappadocia itineraries. */
@NullMarked
package dev.hakem.trips;

import org.jspecify.annotations.NullMarked;
