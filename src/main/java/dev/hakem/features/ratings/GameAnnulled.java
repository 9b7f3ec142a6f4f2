package dev.hakem.features.ratings;

/** Published within the transaction that annuls a game. */
public record GameAnnulled(String gameId) {}
