package dev.hakem.games.numbersort.rules;

import java.util.List;

/** The value of each merge that a move set off, in order. */
public record Effect(List<Integer> merges) {
    static final Effect NONE = new Effect(List.of());
}
