package dev.hakem.games.scoreduel.rules;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;

/** @param maxScore null when any score will do */
record DuelOptions(@Nullable String title, @Nullable Long maxScore, Integer timeLimitSeconds) {
    private static final int TITLE_LENGTH = 100;

    DuelOptions {
        if (title != null
                && (title.codePointCount(0, title.length()) > TITLE_LENGTH
                        || title.chars().anyMatch(Character::isISOControl))) {
            throw new InvalidInput(
                    "title",
                    Text.of(
                            "must be at most %d characters, with no control characters",
                            "en çok %d karakter olmalı ve denetim karakteri içermemeli", TITLE_LENGTH));
        }
        Submission.checkCount("maxScore", maxScore);
        timeLimitSeconds = InvalidInput.between("timeLimitSeconds", timeLimitSeconds, 2, 3_600, 300);
    }
}
