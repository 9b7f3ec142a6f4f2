package dev.hakem.games.numbersort;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.hakem.games.numbersort.level.Difficulty;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What the creator of a game chooses. Once checked, it has exactly one of the first three, and both of the rest. */
public record Options(
        @Nullable Difficulty difficulty,
        @Nullable LevelId levelId,
        @Nullable JsonNode level,
        @Nullable Integer timeLimitSeconds,
        @Nullable Boolean blind) {

    public Options {
        level = level == null || level.isNull() ? null : level;
    }

    /** A catalogue id. The built-in ones look like numbers, so a number is taken too. */
    public record LevelId(@JsonValue String text) {
        @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
        static LevelId read(JsonNode written) {
            if (!written.isString() && !written.isIntegralNumber()) {
                throw new InvalidInput(
                        "", new Text("must be a string or a whole number", "metin ya da tam sayı olmalı"));
            }
            return new LevelId(written.asString());
        }

        /** The 400 for an id that the catalogue lacks. */
        public InvalidInput unknown() {
            return new InvalidInput(
                    "levelId", new Text("the catalogue has no such level", "katalogda böyle bir bölüm yok"));
        }
    }
}
