package dev.hakem.games.numbersort;

import dev.hakem.games.numbersort.rules.board.Puzzle;
import dev.hakem.games.numbersort.rules.level.ProvedLevel;
import org.jspecify.annotations.Nullable;

/**
 * A level in its place in the catalogue.
 *
 * @param number from 1; it never changes
 * @param turkishName only a built-in level has one
 * @param listed whether players may see and choose it
 */
record CatalogueLevel(int number, @Nullable String turkishName, boolean listed, ProvedLevel proved) {

    String id() {
        return String.valueOf(proved.level().id());
    }

    Puzzle puzzle() {
        return proved.level().puzzle();
    }
}
