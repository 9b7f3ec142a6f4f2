package dev.hakem.rules;

import java.util.List;

/** A place at the table. */
public enum Seat {
    HOST,
    GUEST;

    public static final List<Seat> SOLO = List.of(HOST);
    public static final List<Seat> DUEL = List.of(HOST, GUEST);

    public Seat other() {
        return this == HOST ? GUEST : HOST;
    }
}
