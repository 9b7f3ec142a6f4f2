package dev.hakem.games.numbersort.rules.level;

import dev.hakem.platform.json.Words;
import dev.hakem.rules.Text;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/**
 * The known keys of one object in a level file. Case and separators don't matter, a misspelt key is a fault, and any other
 * is the editor's own business.
 */
final class Keys {
    static final List<String> OF_LEVEL =
            List.of("id", "name", "difficulty", "goal", "targetPieceCount", "tubes", "listed");
    static final List<String> OF_TUBE = List.of("capacity", "initialPieces", "row");

    private static final Pattern SEPARATORS = Pattern.compile("[^\\p{L}\\p{N}]");
    private static final DamerauLevenshteinDistance EDITS = new DamerauLevenshteinDistance(2);
    private static final int LONG_KEY = 8;

    private final Map<String, JsonNode> values = new HashMap<>();
    private final Map<String, Text> faults = new LinkedHashMap<>();

    Keys(JsonNode object, List<String> known) {
        Map<String, JsonNode> others = new LinkedHashMap<>();
        object.forEachEntry((key, value) -> (known.contains(key) ? values : others).put(key, value));
        for (String wanted : known) {
            String plain = plain(wanted);
            List<String> alike = others.keySet().stream()
                    .filter(key -> plain(key).equals(plain))
                    .toList();
            for (String key : alike) {
                JsonNode value = others.remove(key);
                if (!values.computeIfAbsent(wanted, absent -> value).equals(value)) {
                    faults.put(key, Text.of("%s is given twice", "%s iki kez verilmiş", wanted));
                }
            }
        }
        others.forEach((key, value) -> known.stream()
                .filter(wanted -> isMeant(wanted, plain(key), value))
                .findFirst()
                .ifPresent(wanted -> {
                    faults.put(
                            key,
                            Text.of(
                                    "there is no such key; did you mean %s?",
                                    "böyle bir anahtar yok; %s olabilir mi?", wanted));
                    // So that the one slip is not reported again as a missing value.
                    values.putIfAbsent(wanted, value);
                }));
    }

    JsonNode get(String key) {
        return values.getOrDefault(key, MissingNode.getInstance());
    }

    boolean isEmpty() {
        return values.isEmpty();
    }

    /** Each with its key as it was written. */
    void forEachFault(BiConsumer<String, Text> action) {
        faults.forEach(action);
    }

    private boolean isMeant(String wanted, String key, JsonNode value) {
        String plain = plain(wanted);
        boolean lacking = !values.containsKey(wanted);
        // A tube with its pieces under another name would pass for an empty one.
        if (wanted.equals("initialPieces") && lacking && value.isArray() && !value.isEmpty()) {
            if (key.contains("piece") || key.contains("initial")) {
                return true;
            }
        }
        int edits = EDITS.apply(plain, key);
        if (plain.length() >= LONG_KEY) {
            return edits > 0 && key.charAt(0) == plain.charAt(0);
        }
        // Many other words are one edit from a short key: game, cubes, rot, idx.
        return lacking
                && edits == 1
                && plain.length() > 2
                && key.charAt(0) == plain.charAt(0)
                && (plain.length() > 3 || plain.chars().allMatch(letter -> key.indexOf(letter) >= 0));
    }

    private static String plain(String key) {
        return SEPARATORS.matcher(Words.fold(key)).replaceAll("");
    }
}
