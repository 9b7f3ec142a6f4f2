/** A player as a game knows them: plain values, with no account behind them. */
@NullMarked
package dev.hakem.players.identity;

import org.jspecify.annotations.NullMarked;
