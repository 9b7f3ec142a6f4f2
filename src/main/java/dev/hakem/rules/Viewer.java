package dev.hakem.rules;

import org.jspecify.annotations.Nullable;

/**
 * Who is looking.
 *
 * @param seat null for a spectator or an admin
 * @param decided whether the game has its result by now, even if an earlier version is being shown
 */
public record Viewer(@Nullable Seat seat, boolean decided) {}
