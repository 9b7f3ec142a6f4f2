package dev.hakem.platform.json;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Patches;
import java.util.Arrays;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class JsonDiffTest {

    @Test
    void onlyWhatChangedIsSent() {
        String before =
                "{\"v\":1,\"tubes\":[[2,4,8,16,32,64],[8,16,32,64,128],[2]],\"due\":\"soon\",\"a\":{\"x\":1},\"same\":[1,2,3,4,5,6,7,8,9,10,11,12,13]}";
        String after = before.replace(":1,", ":2,")
                .replace("[2]", "[]")
                .replace("\"soon\"", "null")
                .replace("x", "y");
        assertThat(JsonDiff.between(before, after))
                .isEqualTo("{\"v\":2,\"tubes\":{\"2\":[[]]},\"due\":null,\"a\":[{\"y\":1}]}");
        assertThat(JsonDiff.between(before, before)).isNull();
    }

    @Property(seed = "5", tries = 1000)
    void aPatchRebuildsTheLaterValue(@ForAll long seed) {
        // The same seed makes the same value, except where the second source says otherwise.
        Random changes = new Random(seed + 1);
        String before = Json.write(Map.of("it", value(seed, 4, null), "text", "x".repeat(changes.nextInt(2) * 40_000)));
        String after = Json.write(Map.of(
                "it",
                value(seed, 4, changes),
                "text",
                Json.read(before, JsonNode.class).get("text")));
        assertThat(Patches.apply(
                        Json.read(before, JsonNode.class),
                        Json.read(requireNonNullElse(JsonDiff.between(before, after), "{}"), JsonNode.class)))
                .isEqualTo(Json.read(after, JsonNode.class));
    }

    private static JsonNode value(long seed, int depth, Random changes) {
        SplittableRandom random =
                new SplittableRandom(changes != null && changes.nextInt(8) == 0 ? changes.nextLong() : seed);
        int kind = random.nextInt(depth == 0 ? 1 : 4);
        if (kind == 0) {
            return Json.tree(Arrays.asList(null, true, 1, "1", 1.5, "\"ş\n", "\ud83d", "", "],}:\\", -1e30)
                    .get(random.nextInt(10)));
        }
        ObjectNode object = Json.object();
        for (int i = random.nextInt(5); i > 0; i--) {
            object.set(i + "\"".repeat(random.nextInt(2)), value(random.nextLong(), depth - 1, changes));
        }
        return kind == 1 ? object : object.arrayNode().addAll(object.values());
    }
}
