package dev.hakem.games.tripdraft;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Seat;

record DraftOptions(Integer days, Integer maxPerDay, Integer turnSeconds, Seat firstPick) {

    DraftOptions {
        days = InvalidInput.between("days", days, 1, 7, 3);
        maxPerDay = Trip.checkedMaxPerDay(maxPerDay);
        turnSeconds = InvalidInput.between("turnSeconds", turnSeconds, 2, 600, 30);
        firstPick = requireNonNullElse(firstPick, Seat.HOST);
    }
}
