package dev.hakem.games.tripdraft.rules;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/** Somewhere to go. Two places with one id are the same place. Scores are decimals, so that sums of ratings are exact. */
public record Place(String id, String name, String type, BigDecimal score) {
    private static final int TEXT_LENGTH = 200;
    private static final BigDecimal MAX_SCORE = BigDecimal.valueOf(1_000_000_000);

    /** Without a bound, adding {@code 1e-999999999} to 1 would take a gigabyte. */
    private static final int MAX_DECIMALS = 30;

    public Place {
        checkText("name", name);
        id = requireNonNullElse(id, name);
        checkText("id", id);
        checkText("type", type);
        score = requireNonNullElse(score, BigDecimal.ONE);
        if (score.signum() < 0 || score.compareTo(MAX_SCORE) > 0 || score.scale() > MAX_DECIMALS) {
            throw new InvalidInput(
                    "score",
                    Text.of(
                            "must be from 0 to %s, with at most %d decimals",
                            "0 ile %s arasında ve en çok %d ondalık basamaklı olmalı", MAX_SCORE, MAX_DECIMALS));
        }
        score = score.setScale(Math.max(0, score.scale()));
    }

    static Place of(String id, String name, String type, int score) {
        return new Place(id, name, type, BigDecimal.valueOf(score));
    }

    Category category() {
        return Category.of(type);
    }

    private static void checkText(String field, @Nullable String value) {
        String text = InvalidInput.required(field, value);
        if (text.isBlank() || text.codePointCount(0, text.length()) > TEXT_LENGTH) {
            throw new InvalidInput(
                    field,
                    Text.of(
                            "must be 1 to %d characters, and not blank",
                            "1 ile %d karakter arasında olmalı, boş olamaz", TEXT_LENGTH));
        }
    }
}
