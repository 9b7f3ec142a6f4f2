package dev.hakem.features.moderation;

/** Why a player is reported. */
enum Reason {
    CHEATING,
    NAME,
    CHAT,
    OTHER
}
