package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.OpenApi;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Keeps what breaks client generators out of the OpenAPI document. {@code src/test/clients/run} tries the real ones. */
class GeneratorsTest {
    /** Generators make no model of a request or a reply from what is under these. */
    private static final Set<String> PASSED_OVER = Set.of("example", "examples");

    private static final String CONDITION = "Python's generator crashes on `if`: say it in a description";
    private static final String CHOICE = "typescript-fetch merges the choices into one: make it a free-form object";
    private static final String EMPTY = "openapi-typescript allows it no field: add `additionalProperties: true`";
    private static final String NULL_WORD = "C# can't read null into a required enum: leave it out of `required`";
    private static final String ZERO = "C# leaves out an optional number that is 0: allow null";
    private static final String RELATIVE = "generators take a relative address for a host's name";

    @Test
    void theDocumentHasNothingThatBreaksThem() {
        assertThat(faults(OpenApi.CURRENT)).isEmpty();
    }

    @Test
    void eachFaultIsFound() {
        JsonNode faulty = Json.read("""
                {"servers": [{"url": ".."}], "a": {"if": {}}, "b": {"anyOf": [{}, {}]}, "c": {"type": "object"},
                 "d": {"required": ["seat"], "properties": {"seat": {"type": ["string", "null"], "enum": [null]}}}}""", JsonNode.class);

        assertThat(faults(faulty))
                .containsExactly(
                        "/servers/0: " + RELATIVE,
                        "/a: " + CONDITION,
                        "/b: " + CHOICE,
                        "/c: " + EMPTY,
                        "/d/seat: " + NULL_WORD);
    }

    @Test
    void everyZeroThatAClientMaySendCanBeSent() {
        List<String> faults = new ArrayList<>();
        Set<JsonNode> seen = new HashSet<>();
        OpenApi.CURRENT.get("paths").findValues("requestBody").stream()
                .flatMap(body -> body.findValues("schema").stream())
                .forEach(schema -> collectZeroes("a request", schema, seen, faults));
        OpenApi.CURRENT.at("/components/schemas").forEachEntry((name, schema) -> {
            if (name.matches("Send.*|.*Options|.*Move")) {
                collectZeroes(name, schema, seen, faults);
            }
        });
        assertThat(faults).isEmpty();
    }

    private static void collectZeroes(String path, JsonNode written, Set<JsonNode> seen, List<String> faults) {
        JsonNode schema = OpenApi.follow(OpenApi.CURRENT, written);
        if (!seen.add(schema)) {
            return;
        }
        schema.path("properties").forEachEntry((name, each) -> {
            JsonNode field = OpenApi.follow(OpenApi.CURRENT, each);
            if ((hasType(field, "integer") || hasType(field, "number"))
                    && !hasType(field, "null")
                    && !hasType(field, "string")
                    && field.path("minimum").asDouble(0) <= 0
                    && schema.path("required").valueStream().noneMatch(Json.tree(name)::equals)) {
                faults.add(path + "/" + name + ": " + ZERO);
            }
            collectZeroes(path + "/" + name, field, seen, faults);
        });
        Stream.concat(
                        Stream.of(schema.path("items")),
                        Stream.of("allOf", "anyOf")
                                .flatMap(part -> schema.path(part).valueStream()))
                .forEach(part -> collectZeroes(path, part, seen, faults));
    }

    private static List<String> faults(JsonNode document) {
        List<String> faults = new ArrayList<>();
        if (!document.at("/servers/0/url").asString().startsWith("http")) {
            faults.add("/servers/0: " + RELATIVE);
        }
        collect(document, "", document, faults);
        return faults;
    }

    private static void collect(JsonNode document, String path, JsonNode node, List<String> faults) {
        if (node.has("if")) {
            faults.add(path + ": " + CONDITION);
        }
        long choices = Stream.of("anyOf", "oneOf")
                .flatMap(keyword -> node.path(keyword).valueStream())
                .filter(choice -> !hasType(choice, "null"))
                .count();
        if (choices > 1) {
            faults.add(path + ": " + CHOICE);
        }
        if (hasType(node, "object") && !node.has("properties") && !node.has("additionalProperties")) {
            faults.add(path + ": " + EMPTY);
        }
        for (JsonNode name : node.path("required")) {
            JsonNode field = OpenApi.follow(document, node.path("properties").path(name.asString("")));
            if (field.has("enum") && hasType(field, "null")) {
                faults.add(path + "/" + name.asString() + ": " + NULL_WORD);
            }
        }
        for (int i = 0; node.isArray() && i < node.size(); i++) {
            collect(document, path + "/" + i, node.get(i), faults);
        }
        node.propertyStream()
                .filter(member -> !PASSED_OVER.contains(member.getKey()))
                .forEach(member -> collect(document, path + "/" + member.getKey(), member.getValue(), faults));
    }

    private static boolean hasType(JsonNode schema, String name) {
        JsonNode type = schema.path("type");
        return (type.isArray() ? type.valueStream() : Stream.of(type)).anyMatch(Json.tree(name)::equals);
    }
}
