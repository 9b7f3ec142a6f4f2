package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.OpenApi;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The routes and the socket's messages: the server takes what the OpenAPI document describes. */
class DocumentTest {
    private static final JsonNode SCHEMAS = OpenApi.CURRENT.at("/components/schemas");

    /** No field takes it, so a request that has it changes nothing. */
    private static final Object UNUSABLE = List.of(List.of(List.of(List.of())));

    /** Its own, since the examples take a name and import a level. */
    private static Server server;

    @BeforeAll
    static void start() {
        server = Server.start();
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void everyExampleFitsItsSchema() {
        List<JsonNode> exemplified =
                SCHEMAS.valueStream().filter(schema -> schema.has("examples")).toList();

        assertThat(exemplified)
                .isNotEmpty()
                .allSatisfy(schema ->
                        schema.get("examples").forEach(example -> OpenApi.check("an example", schema, example)));
    }

    @TestFactory
    Stream<DynamicTest> everyRequestsExamplesAndFieldsAreAccepted() {
        return OpenApi.CURRENT
                .get("paths")
                .propertyStream()
                .filter(path -> path.getValue().path("post").has("requestBody"))
                .filter(path -> !path.getValue().at("/post/requestBody/content").has("application/octet-stream"))
                .map(path -> dynamicTest(
                        path.getKey(),
                        () -> tryRoute(path.getKey(), path.getValue().get("post"))));
    }

    @ParameterizedTest
    @CsvSource({"number-sort, NumberSort", "chess, Chess", "score-duel, ScoreDuel", "trip-draft, TripDraft"})
    void everyOptionAndPartOfAMoveIsKnown(String gameType, String prefix) {
        User host = server.guest("Ada");
        String game = started(host, gameType);

        assertKnown(
                SCHEMAS.get(prefix + "Options"),
                options -> host.post("/api/games", Map.of("gameType", gameType, "options", options))
                        .json());
        assertKnown(SCHEMAS.get(prefix + "Move"), move -> host.move(game, move).json());
    }

    @Test
    void everyPartOfASocketsMessageIsKnown() {
        try (Socket socket = server.guest("Ada").socket()) {
            OpenApi.CURRENT.at("/paths/~1ws/get/x-messages/client").forEachEntry((type, schema) -> {
                assertThat(socket.ask(Map.of("type", type)).path("field").asString(""))
                        .isNotEqualTo("type");
                ObjectNode own =
                        (ObjectNode) OpenApi.follow(OpenApi.CURRENT, schema).deepCopy();
                own.withObjectProperty("properties").remove(List.of("type", "id"));
                assertKnown(own, fields -> {
                    Map<String, Object> message = new HashMap<>(fields);
                    message.put("type", type);
                    return socket.ask(message);
                });
            });
        }
    }

    private void tryRoute(String route, JsonNode operation) {
        JsonNode content =
                OpenApi.follow(OpenApi.CURRENT, operation.get("requestBody")).at("/content/application~1json");
        Map<String, JsonNode> examples = new LinkedHashMap<>();
        content.optional("example").ifPresent(example -> examples.put("chess", example));
        content.path("examples").forEachEntry((name, example) -> examples.put(name, example.get("value")));
        assertThat(examples).isNotEmpty();

        examples.forEach((name, example) -> {
            OpenApi.check("an example", content.get("schema"), example);
            User caller = callerOf(route, example);
            String id = route.contains("tournaments/")
                    ? tournament(caller, route.endsWith("/results"))
                    : route.matches(".*/(leave|bots)")
                            ? caller.create(Duel.table(4))
                            : route.contains("games/")
                                    ? started(caller, name)
                                    : route.contains("game-types/")
                                            ? Packaged.on(server)
                                                    .published(Packaged.NIM)
                                                    .published(Packaged.NIM + " ")
                                                    .id()
                                            : server.guest("Ece").id();
            if (route.endsWith("/rematch") || route.endsWith("/annul")) {
                caller.resign(id).expect(200);
            }
            if (route.endsWith("/dismiss")) {
                id = caller.post("/api/reports", Map.of("playerId", id, "reason", "name"))
                        .text("/id");
            }
            String path = route.replace("{id}", id);
            assertKnown(content.get("schema"), body -> caller.post(path, body).json());
            Response reply = caller.post(path, withWhatExists(route, example));
            assertThat(reply.status()).as(reply.body()).isBetween(200, 299);
        });
    }

    /** An example can't name a real player or secret. */
    private JsonNode withWhatExists(String route, JsonNode example) {
        if (route.startsWith("/api/auth/reset")) {
            String link = "/api/admin/players/"
                    + server.register(Ids.id(), "a long password").id() + "/password-link";
            return ((ObjectNode) example.deepCopy())
                    .put("token", server.admin().post(link).text("/token"));
        }
        return route.equals("/api/reports")
                ? ((ObjectNode) example.deepCopy())
                        .put("playerId", server.guest("Ece").id())
                : example;
    }

    private User callerOf(String route, JsonNode example) {
        if (route.endsWith("/password")) {
            return server.register(Ids.id(), example.get("current").asString());
        }
        return route.matches(".*/(admin/|tournaments).*") ? server.admin() : server.guest("Ada");
    }

    private static String tournament(User organiser, boolean played) {
        Cup cup = played ? Cup.active(organiser, 2, "format", "swiss") : Cup.waiting(organiser, 0);
        if (played) {
            cup.win(1, 1);
            cup.standings();
        }
        return cup.id();
    }

    private String started(User host, String gameType) {
        Map<String, Object> room = gameType.equals("number-sort") ? Duel.room() : Map.of("gameType", gameType);
        String id = host.create(room);
        server.guest("Ece").join(id).expect(200);
        return id;
    }

    private static void assertKnown(JsonNode schema, Function<Map<String, Object>, JsonNode> send) {
        for (String field :
                OpenApi.follow(OpenApi.CURRENT, schema).path("properties").propertyNames()) {
            assertThat(send.apply(Map.of(field, UNUSABLE)).required("error").asString())
                    .doesNotContain("no such field");
        }
    }
}
