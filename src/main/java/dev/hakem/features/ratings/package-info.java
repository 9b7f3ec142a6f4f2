/** Records, Glicko-2 ratings, profiles and leaderboards. */
@NullMarked
package dev.hakem.features.ratings;

import org.jspecify.annotations.NullMarked;
