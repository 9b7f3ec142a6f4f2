package dev.hakem.features.tournaments;

/** Published within the transaction that finishes a tournament. */
public record TournamentFinished(String id) {}
