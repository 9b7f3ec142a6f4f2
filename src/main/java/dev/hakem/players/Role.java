package dev.hakem.players;

/** What a player is. */
public enum Role {
    PLAYER,
    ADMIN,
    BOT
}
