package dev.hakem.engine.creation;

import dev.hakem.players.names.BlockedWords;
import dev.hakem.players.names.WordList;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/**
 * Keeps blocked words out of what a request for games shows to others. Routes ask, and not {@link GameCreator}, so that a
 * word that is blocked later stops no tournament's round, rematch or pairing.
 */
@Component
public class RoomText {
    /** Reading text for look-alikes is slow. */
    private static final int MAX_CHARACTERS = 2000;

    /** The keys of text for people. In any other, such as an id or a FEN, a word could turn up by chance. */
    private static final Pattern SHOWN =
            Pattern.compile("(.*(name|title|label|description|note|message|comment)|text)s?");

    /** A level's author chooses these too. */
    private static final Set<String> SHOWN_OF_LEVEL = Set.of("id", "difficulty");

    /** A field's path, which is spelt out only for a refusal. */
    private record Path(@Nullable Path parent, String key) {
        @Override
        public String toString() {
            return parent == null ? key : parent + "." + key;
        }
    }

    private record Typed(Path path, String text) {}

    private final BlockedWords blocked;

    RoomText(BlockedWords blocked) {
        this.blocked = blocked;
    }

    public void check(GameRequest request) {
        check(null, request.lobby(), request.options(), request.metadata());
    }

    /** Each is the request's field of that name. */
    public void check(
            @Nullable String name, @Nullable String lobby, @Nullable JsonNode options, @Nullable JsonNode metadata) {
        List<Typed> texts = new ArrayList<>();
        if (name != null) {
            texts.add(new Typed(new Path(null, "name"), name));
        }
        if (lobby != null && !lobby.equals(GameSetup.MAIN_LOBBY)) {
            texts.add(new Typed(new Path(null, "lobby"), lobby));
        }
        collect(new Path(null, "metadata"), metadata, false, texts);
        collect(new Path(null, "options"), options, false, texts);
        if (!texts.isEmpty()) {
            refuse(blocked.current(), texts);
        }
    }

    private static void refuse(WordList words, List<Typed> texts) {
        if (words.isEmpty()) {
            return;
        }
        if (texts.stream().mapToLong(each -> each.text.codePoints().count()).sum() > MAX_CHARACTERS) {
            throw new InvalidInput(
                    "options",
                    Text.of(
                            "at most %d characters of names and other text can be checked for blocked words",
                            "adların ve öteki metinlerin en çok %d karakteri engellenen sözcüklere karşı denetlenebilir",
                            MAX_CHARACTERS));
        }
        for (Typed each : texts) {
            if (words.isIn(each.text)) {
                throw new InvalidInput(each.path.toString(), WordList.NOT_ALLOWED);
            }
        }
    }

    private static void collect(Path path, @Nullable JsonNode node, boolean shown, List<Typed> texts) {
        if (node == null) {
            return;
        }
        if (shown && node.isString() && !node.asString().isEmpty()) {
            texts.add(new Typed(path, node.asString()));
        }
        boolean level = path.key.equals("level");
        node.forEachEntry((key, value) -> {
            // A level's keys are read in any case, and with any separators.
            String folded = key.toLowerCase(Locale.ROOT).replaceAll("[^a-z]", "");
            collect(
                    new Path(path, key),
                    value,
                    SHOWN.matcher(folded).matches() || (level && SHOWN_OF_LEVEL.contains(folded)),
                    texts);
        });
        for (int at = 0; node.isArray() && at < node.size(); at++) {
            collect(new Path(path, Integer.toString(at)), node.get(at), shown, texts);
        }
    }
}
