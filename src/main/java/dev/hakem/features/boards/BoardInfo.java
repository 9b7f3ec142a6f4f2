package dev.hakem.features.boards;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * A plugin's {@code board.json}: what the pages around a board show of it. It is data, so that no code of the plugin's
 * runs where the token is.
 *
 * @param options null when they are typed as JSON
 * @param words by language, then by key
 */
public record BoardInfo(
        @Nullable String picture,
        Boolean drawsPlayers,
        @Nullable List<Option> options,
        Map<String, Map<String, String>> words) {

    private static final Pattern LANGUAGE = Pattern.compile("[a-z]{2,3}(-[A-Za-z0-9]{2,8})*");

    /** A field of the form for a new game. The type of the option's default says what kind of field it is. */
    public record Option(
            String name,
            @Nullable List<JsonNode> choices,
            @Nullable Long min,
            @Nullable Long max) {
        public Option {
            InvalidInput.required("name", name);
            if (choices != null && choices.isEmpty()) {
                throw fault("choices", "must not be empty");
            }
        }
    }

    public BoardInfo {
        drawsPlayers = requireNonNullElse(drawsPlayers, false);
        words = requireNonNullElse(words, Map.of());
        if (options != null && options.stream().anyMatch(Objects::isNull)) {
            throw fault("options", "must hold only objects");
        }
        words.forEach((language, texts) -> {
            if (!LANGUAGE.matcher(language).matches()) {
                throw fault("words." + language, "must be a language tag, such as en or pt-BR");
            }
            if (texts == null || texts.containsValue(null)) {
                throw fault("words." + language, "must hold only strings");
            }
        });
    }

    /** These are for a game's author, and in English. */
    static InvalidInput fault(String field, String message) {
        return new InvalidInput(field, Text.plain(message));
    }
}
