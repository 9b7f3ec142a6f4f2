package dev.hakem.players.accounts;

/**
 * Published within the transaction that bans or erases a player, while the player is locked and so can take no new
 * seat. What a listener stores is committed with it.
 */
public record PlayerExpelled(String playerId) {}
