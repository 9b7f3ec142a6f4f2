package dev.hakem.games.numbersort.rules.level;

import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** One level, an array of levels or {@code {"levels": [...]}}. */
public final class LevelFile {

    private LevelFile() {}

    /**
     * The levels of a file, each still to be checked by {@link LevelDraft#read}.
     *
     * @throws InvalidInput when the file can't be read, or holds no level
     */
    public static List<JsonNode> entries(byte[] bytes, int maxDepth) {
        JsonNode root = LenientJson.parse(bytes, maxDepth);
        JsonNode levels = unwrapped(root);
        if (levels.isArray() && !levels.isEmpty()) {
            return List.copyOf(levels.values());
        }
        if (levels.isArray() || (root.isObject() && root.isEmpty()) || root.isMissingNode()) {
            throw broken(new Text("the file holds no level", "dosyada hiç bölüm yok"));
        }
        if (new Keys(levels, Keys.OF_LEVEL).isEmpty()) {
            throw broken(new Text(
                    "a level file is one level, an array of levels, or {\"levels\": [...]}",
                    "bölüm dosyası tek bir bölüm, bir bölüm dizisi ya da {\"levels\": [...]} olmalı"));
        }
        return List.of(levels);
    }

    public static List<LevelDraft> drafts(List<JsonNode> entries) {
        return IntStream.range(0, entries.size())
                .mapToObj(i -> LevelDraft.read(entries.get(i), i + 1))
                .toList();
    }

    /** The 422 for a file of which nothing can be read. */
    public static InvalidInput broken(Text why) {
        return Problem.refusal("", List.of(new Problem(null, null, why)));
    }

    /** What the file has under {@code levels}, or under {@code items} if it is a saved page of the catalogue. */
    private static JsonNode unwrapped(JsonNode root) {
        if (!new Keys(root, Keys.OF_LEVEL).get("tubes").isMissingNode()) {
            return root;
        }
        Keys keys = new Keys(root, List.of("levels"));
        if (keys.isEmpty() && root.path("items").isArray()) {
            return root.path("items");
        }
        if (!keys.get("levels").isContainer()) {
            return root;
        }
        keys.forEachFault((key, why) -> {
            throw broken(Text.of("%s: %s", "%s: %s", key, why));
        });
        return keys.get("levels");
    }
}
