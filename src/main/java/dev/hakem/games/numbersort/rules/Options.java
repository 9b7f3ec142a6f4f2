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
 * @param undo true where moves may be undone, and otherwise null; the server sets it
 * @param daily the date of the daily puzzle that this is an attempt at; the server sets it
 */
public record Options(
        @Nullable Difficulty difficulty,
        @Nullable String levelId,
        @Nullable JsonNode level,
        @Nullable Integer timeLimitSeconds,
        @Nullable Boolean blind,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean untimed,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Integer graceSeconds,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean unlisted,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Boolean undo,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable String daily) {

    public Options {
        level = level == null || level.isNull() ? null : level;
    }

    /** An attempt at a day's puzzle. */
    public static Options ofDay(String day, Difficulty difficulty, int seconds) {
        return new Options(difficulty, null, null, seconds, true, null, null, null, null, day);
    }

    /** A new level of the same difficulty. */
    Options afterDaily() {
        return new Options(difficulty, null, null, null, null, true, null, null, null, null);
    }

    /** On a level of the catalogue that is listed, or not. */
    public Options on(@Nullable String id, boolean listed) {
        return new Options(
                difficulty,
                id,
                level,
                timeLimitSeconds,
                blind,
                untimed,
                graceSeconds,
                listed ? null : true,
                undo,
                daily);
    }

    Options blindByDefault() {
        return new Options(
                difficulty,
                levelId,
                level,
                timeLimitSeconds,
                blind == null || blind,
                untimed,
                graceSeconds,
                unlisted,
                undo,
                daily);
    }

    /** The 400 for a {@code levelId} that the catalogue lacks. */
    public static InvalidInput unknownLevel() {
        return new InvalidInput(
                "levelId", new Text("the catalogue has no such level", "katalogda böyle bir bölüm yok"));
    }
}
