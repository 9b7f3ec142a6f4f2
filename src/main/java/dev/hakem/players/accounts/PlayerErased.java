package dev.hakem.players.accounts;

/** Follows {@link PlayerExpelled} in an erasure. A ban can be lifted, so only this takes what a player has stored. */
public record PlayerErased(String playerId) {}
