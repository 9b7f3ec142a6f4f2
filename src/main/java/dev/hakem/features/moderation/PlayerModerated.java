package dev.hakem.features.moderation;

/** Published within the transaction that does this to a player, who is locked meanwhile. */
record PlayerModerated(String playerId, Measure measure) {
    enum Measure {
        BAN,
        /** By an admin. */
        RENAME,
        ERASURE
    }
}
