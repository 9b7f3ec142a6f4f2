package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hakem.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.OpenApi;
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
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The routes and the socket's messages: the document keeps what was released, and the server takes what it describes. */
class ApiTest {
    private static final JsonNode RELEASED = OpenApi.read("/released/1/openapi.yaml");
    private static final JsonNode SCHEMAS = OpenApi.CURRENT.at("/components/schemas");

    private static final String IN_THE_CHANGELOG =
            ".*(maxPlayers has another default|ticket has other required fields|ticket heldFor is gone|query:all is gone)";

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

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void nothingThatWasReleasedIsTakenAway(int release) {
        assertThat(Breaks.between(OpenApi.read("/released/" + release + "/openapi.yaml"), OpenApi.CURRENT))
                .allMatch(found -> found.matches(IN_THE_CHANGELOG));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /components/schemas/Board/properties                 | pieceCount |                   | pieceCount is gone
            /components/schemas/SendMove/properties              | key        |                   | move key is gone
            /components/schemas/SocketAck/properties/version     | type       | "string"          | version has another type
            /components/schemas/Event                            | required   | ["gameId"]        | other required fields
            /components/schemas/NewGame                          | required   | ["lobby"]         | other required fields
            /components/schemas/Status                           | enum       | ["waiting"]       | status has other words
            /components/schemas/Error/properties/code            | enum       | ["not_found"]     | code has other words
            /components/schemas/Name                             | maxLength  | 16                | name has a lower maxLength
            /components/parameters/limit                         | required   | true              | now needs query:limit
            /paths/~1api~1games/get                              | security   |                   | now needs a token
            /paths/~1api~1games~1{id}~1join/post/responses/409   | description | "`game_full`"    | has lost an error code
            /paths/~1ws/get/x-messages/server                    | lobby      |                   | lobby is gone
            /paths                                               | /api/me    |                   | /api/me is gone
            """)
    void aPlantedBreakIsFound(String parent, String name, String value, String expected) {
        assertThat(Breaks.between(RELEASED, changed(RELEASED, parent, name, value)))
                .anyMatch(found -> found.contains(expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            /components/schemas/Move                              | additionalProperties | false | is gone
            /components/schemas/Move                              | maxProperties        | 3     | is gone
            /components/schemas/ChessMove/properties              | promotion            |       | promotion is gone
            /components/schemas/ChessState/properties             | fen                  |       | fen is gone
            /components/schemas/Game                              | dependentSchemas     |       | is gone
            /components/schemas/Game                              | dependentRequired    |       | other required fields
            /components/schemas/LevelFile/not                     | not                  |       | is gone
            """)
    void aRewordingHidesNoBreak(String parent, String name, String value, String expected) {
        assertThat(Breaks.between(RELEASED, changed(OpenApi.CURRENT, parent, name, value)))
                .anyMatch(found -> found.contains(expected));
    }

    private static JsonNode changed(JsonNode document, String parent, String name, String value) {
        JsonNode changed = document.deepCopy();
        ObjectNode target = (ObjectNode) changed.requiredAt(parent);
        if (value == null) {
            target.remove(name);
        } else {
            target.set(name, Json.read(value, JsonNode.class));
        }
        return changed;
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
                    ? Cup.waiting(caller, 0).id()
                    : route.matches(".*/(leave|bots)")
                            ? caller.create(Duel.table(4))
                            : route.contains("games/")
                                    ? started(caller, name)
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
