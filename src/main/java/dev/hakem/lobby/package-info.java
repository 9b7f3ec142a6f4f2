/** Matchmaking. */
@NullMarked
package dev.hakem.lobby;

import org.jspecify.annotations.NullMarked;
