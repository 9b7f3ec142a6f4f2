/** Pairing players who ask for a quick match. */
@NullMarked
package dev.hakem.features.matchmaking;

import org.jspecify.annotations.NullMarked;
