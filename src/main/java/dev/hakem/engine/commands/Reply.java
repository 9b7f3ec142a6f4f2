package dev.hakem.engine.commands;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import org.jspecify.annotations.Nullable;

/**
 * The answer to a command that was not refused. All that it shows has been committed.
 *
 * @param event the command's own event; null when it changed nothing
 * @param replayed whether the command had been stored before, under the same idempotency key
 * @param footprint about how much heap the game takes
 */
public record Reply(Game game, @Nullable Event event, boolean replayed, long footprint) {}
