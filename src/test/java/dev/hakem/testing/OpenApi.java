package dev.hakem.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.apache.commons.text.CaseUtils;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * Holds what a server says against {@code openapi.yaml}. Every test's replies and pushes pass through here, so a field
 * that is renamed, dropped or left out of the document fails them.
 */
public final class OpenApi {
    public static final JsonNode CURRENT = read("/openapi.yaml");

    private static final List<String> ALWAYS_LISTED = List.of("404", "409", "422");
    private static final SchemaRegistry REGISTRY =
            SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_2020_12);
    private static final Map<JsonNode, Schema> COMPILED = new ConcurrentHashMap<>();
    private static final Map<String, Pattern> PATHS = CURRENT.get("paths").propertyNames().stream()
            .collect(Collectors.toMap(
                    path -> path, path -> Pattern.compile(path.replaceAll("\\{\\w+}", "[A-Za-z0-9-]+"))));

    private OpenApi() {}

    public static JsonNode read(String resource) {
        try (InputStream in = OpenApi.class.getResourceAsStream(resource)) {
            Object document = new Yaml().load(in);
            return Json.tree(document);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** What a node refers to, or else the node itself. */
    public static JsonNode follow(JsonNode document, JsonNode node) {
        return node.has("$ref")
                ? document.requiredAt(node.get("$ref").asString().substring(1))
                : node;
    }

    public static void checkReply(Response reply) {
        String method = reply.http().request().method().toLowerCase(Locale.ROOT);
        PATHS.forEach((path, pattern) -> {
            JsonNode operation = CURRENT.get("paths").get(path).get(method);
            if (operation != null
                    && pattern.matcher(reply.http().uri().getRawPath()).matches()) {
                checkReply(method + " " + path, operation.get("responses"), reply);
            }
        });
    }

    public static void checkFrame(JsonNode frame) {
        check(
                "a socket's message",
                CURRENT.at("/paths/~1ws/get/x-messages/server")
                        .required(frame.path("type").asString()),
                frame);
    }

    public static void checkWebhook(JsonNode body) {
        check(
                "a webhook",
                CURRENT.requiredAt("/webhooks/" + body.path("type").asString()
                        + "/post/requestBody/content/application~1json/schema"),
                body);
    }

    public static void check(String what, JsonNode schema, JsonNode value) {
        assertThat(COMPILED.computeIfAbsent(schema, key -> REGISTRY.getSchema(closed(key)))
                        .validate(value))
                .as(() -> what + " differs from openapi.yaml: " + value)
                .isEmpty();
        value.findParents("rulesVersion").forEach(game -> checkOwnParts(what, game));
    }

    /** The document leaves a game's options and state free-form, and names each built-in game's beside it. */
    private static void checkOwnParts(String what, JsonNode game) {
        String type = CaseUtils.toCamelCase(game.path("gameType").asString(""), true, '-');
        Map.of("options", "Options", "state", "State").forEach((field, suffix) -> {
            JsonNode schema = CURRENT.at("/components/schemas/" + type + suffix);
            if (game.has(field) && !type.isEmpty() && !schema.isMissingNode()) {
                check(what, schema, game.get(field));
            }
        });
    }

    private static void checkReply(String route, JsonNode responses, Response reply) {
        String status = String.valueOf(reply.status());
        JsonNode response = responses.path(status);
        if (reply.status() < 300 || ALWAYS_LISTED.contains(status)) {
            assertThat(responses.propertyNames())
                    .as("the statuses of %s in openapi.yaml", route)
                    .contains(status);
        }
        if (ALWAYS_LISTED.contains(status)) {
            assertThat((response.has("description") ? response : follow(CURRENT, response))
                            .get("description")
                            .asString())
                    .as("the codes of %s in openapi.yaml", route)
                    .contains("`" + reply.text("/code") + "`");
        }
        JsonNode schema = follow(CURRENT, response.isMissingNode() ? responses.get("default") : response)
                .at("/content/application~1json/schema");
        if (!schema.isMissingNode()) {
            check(route, schema, reply.json());
        }
    }

    /** The schema with its references filled in, and with no room for fields that it doesn't name. */
    private static JsonNode closed(JsonNode written) {
        JsonNode schema = follow(CURRENT, written);
        if (schema.isArray()) {
            return Json.object()
                    .arrayNode()
                    .addAll(schema.valueStream().map(OpenApi::closed).toList());
        }
        if (!schema.isObject()) {
            return schema;
        }
        ObjectNode copy = Json.object();
        schema.forEachEntry((name, value) -> copy.set(name, closed(value)));
        copy.remove("x-may-grow");
        boolean namesItsFields = schema.has("properties")
                && !schema.has("additionalProperties")
                && schema.has("type")
                && !schema.get("type").isObject();
        return namesItsFields ? copy.put("additionalProperties", false) : copy;
    }
}
