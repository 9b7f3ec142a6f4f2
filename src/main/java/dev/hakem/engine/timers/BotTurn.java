package dev.hakem.engine.timers;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.rules.table.Chair;

/** Published, perhaps more than once and on several nodes, while the bot in this seat is due to move. */
public record BotTurn(Game game, Chair seat, long footprint) {}
