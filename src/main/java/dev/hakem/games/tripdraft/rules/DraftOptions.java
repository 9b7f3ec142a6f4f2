package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import dev.hakem.rules.table.Chair;

record DraftOptions(Integer days, Integer maxPerDay, Integer turnSeconds, Chair firstPick) {

    DraftOptions {
        days = InvalidInput.between("days", days, 1, 7, 3);
        maxPerDay = Trip.checkedMaxPerDay(maxPerDay);
        turnSeconds = InvalidInput.between("turnSeconds", turnSeconds, 2, 600, 30);
        firstPick = requireNonNullElse(firstPick, Chair.HOST);
        if (!Chair.first(2).contains(firstPick)) {
            throw new InvalidInput("firstPick", new Text("must be host or guest", "host ya da guest olmalı"));
        }
    }
}
