package dev.hakem.games.numbersort.rules.level;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What is wrong with a level.
 *
 * @param level its id in the file, or else its position from 1; null for the file as a whole
 * @param field a dotted path inside the level; null when no field is at fault
 */
public record Problem(@Nullable Object level, @Nullable String field, Text message) {
    /** Keeps the reply to a file of nonsense smaller than the file. */
    private static final int MOST_LISTED = 2_000;

    /** The message, after the level and field that it is about. */
    public Text describe() {
        if (level == null) {
            return message;
        }
        String where = field == null ? level.toString() : level + ", " + field;
        return Text.of("level %s: %s", "bölüm %s: %s", where, message);
    }

    /** The 422 {@code invalid_level} that lists one or more problems. */
    public static InvalidInput refusal(String field, List<Problem> problems) {
        Text text = problems.get(0).describe();
        if (problems.size() > 1) {
            text = Text.of("%s (and %d more)", "%s (ve %d sorun daha)", text, problems.size() - 1);
        }
        return InvalidInput.invalidLevel(
                field, text, problems.stream().limit(MOST_LISTED).toList());
    }
}
