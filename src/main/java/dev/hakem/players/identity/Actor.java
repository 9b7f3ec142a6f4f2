package dev.hakem.players.identity;

import org.jspecify.annotations.Nullable;

/** Who gives a command, or looks at a game. */
public record Actor(String id, @Nullable String name, boolean admin) {

    public Occupant occupant() {
        return new Occupant(id, name);
    }
}
