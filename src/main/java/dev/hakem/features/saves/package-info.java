/** Data that a game's client or its back end keeps for a player. */
@NullMarked
package dev.hakem.features.saves;

import org.jspecify.annotations.NullMarked;
