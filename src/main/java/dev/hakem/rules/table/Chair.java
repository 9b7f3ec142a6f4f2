package dev.hakem.rules.table;

import java.util.List;

/** One of a table's sixteen seats. In JSON it is the seat's name: {@code host}, {@code guest}, {@code seat3} and on. */
public enum Chair {
    HOST,
    GUEST,
    SEAT3,
    SEAT4,
    SEAT5,
    SEAT6,
    SEAT7,
    SEAT8,
    SEAT9,
    SEAT10,
    SEAT11,
    SEAT12,
    SEAT13,
    SEAT14,
    SEAT15,
    SEAT16;

    public static final List<Chair> ALL = List.of(values());

    /** From 0, the host's. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    /** The opponent, in a game of two. */
    public Chair other() {
        return this == HOST ? GUEST : HOST;
    }

    public static Chair at(int index) {
        return ALL.get(index);
    }

    /** The seats of a game of so many players. */
    public static List<Chair> first(int count) {
        return ALL.subList(0, count);
    }
}
