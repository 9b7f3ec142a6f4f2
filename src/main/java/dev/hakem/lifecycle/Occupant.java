package dev.hakem.lifecycle;

import org.jspecify.annotations.Nullable;

/** The player in a seat. The name is null once the account has been erased. */
public record Occupant(String id, @Nullable String name) {}
