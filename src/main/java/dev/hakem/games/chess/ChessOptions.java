package dev.hakem.games.chess;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import org.jspecify.annotations.Nullable;

/** @param fen null for the usual starting position */
record ChessOptions(
        Integer baseSeconds,
        Integer incrementSeconds,
        HostColor hostColor,
        @Nullable String fen) {

    enum HostColor {
        WHITE,
        BLACK,
        RANDOM
    }

    ChessOptions {
        baseSeconds = InvalidInput.between("baseSeconds", baseSeconds, 2, 10_800, 180);
        incrementSeconds = InvalidInput.between("incrementSeconds", incrementSeconds, 0, 180, 2);
        hostColor = requireNonNullElse(hostColor, HostColor.WHITE);
    }
}
