package dev.hakem.players.accounts;

import dev.hakem.players.identity.Occupant;
import java.util.Map;

/**
 * Published when these players' names, roles, bans or tokens may have changed, on this node or another. It is repeated
 * for some seconds, so a listener that raced with it is put right.
 */
public record PlayersChanged(Map<String, Occupant> players) {}
