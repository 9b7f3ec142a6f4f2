package dev.hakem.games.numbersort.rules;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.hakem.games.numbersort.rules.level.Difficulty;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * What the creator of a game chooses. Once checked, it has exactly one of the first three, and both of the next two.
 *
 * @param untimed true for a solo game with no clock, and otherwise null once checked
 * @param graceSeconds how long a race of over two goes on after its first solve; null in the oldest stored games
 * @param unlisted true when {@code levelId} was unlisted as it was dealt, and otherwise null; the server sets it
 */
public record Options(
        @Nullable Difficulty difficulty,
        @Nullable String levelId,
        @Nullable JsonNode level,
        @Nullable Integer timeLimitSeconds,
        @Nullable Boolean blind,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean untimed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer graceSeconds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean unlisted) {

    public Options {
        level = level == null || level.isNull() ? null : level;
    }

    /** On a level of the catalogue that is listed, or not. */
    public Options on(@Nullable String id, boolean listed) {
        return new Options(difficulty, id, level, timeLimitSeconds, blind, untimed, graceSeconds, listed ? null : true);
    }

    Options blindByDefault() {
        return new Options(
                difficulty, levelId, level, timeLimitSeconds, blind == null || blind, untimed, graceSeconds, unlisted);
    }

    /** The 400 for a {@code levelId} that the catalogue lacks. */
    public static InvalidInput unknownLevel() {
        return new InvalidInput(
                "levelId", new Text("the catalogue has no such level", "katalogda böyle bir bölüm yok"));
    }
}
