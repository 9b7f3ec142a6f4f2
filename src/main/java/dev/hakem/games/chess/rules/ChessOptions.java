package dev.hakem.games.chess.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * @param fen null for the usual starting position
 * @param daysPerMove when set, each move has that long afresh, and the two numbers of seconds are unused
 */
record ChessOptions(
        Integer baseSeconds,
        Integer incrementSeconds,
        HostColor hostColor,
        @Nullable String fen,
        @Nullable Integer daysPerMove) {

    enum HostColor {
        WHITE,
        BLACK,
        RANDOM
    }

    ChessOptions {
        baseSeconds = InvalidInput.between("baseSeconds", baseSeconds, 2, 10_800, 180);
        incrementSeconds = InvalidInput.between("incrementSeconds", incrementSeconds, 0, 180, 2);
        hostColor = requireNonNullElse(hostColor, HostColor.WHITE);
        if (daysPerMove != null) {
            daysPerMove = InvalidInput.between("daysPerMove", daysPerMove, 1, 14, 1);
        }
    }

    long startingMillis() {
        return daysPerMove == null
                ? baseSeconds * 1000L
                : Duration.ofDays(daysPerMove).toMillis();
    }

    /** What a move adds to a clock that has this much left. */
    long addedMillis(long left) {
        return daysPerMove == null ? incrementSeconds * 1000L : startingMillis() - left;
    }
}
