package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A game type that a test publishes as a package, under an id of its own. */
public record Packaged(User admin, String id) {
    /** Later members of an object replace earlier ones, so a test adds only what differs. */
    public static final String NIM = """
            name: 'Nim', playerCounts: [2, 3],
            setUp: ({ options }) => ({ stones: options.stones ?? 7, last: null }),
            legalMoves: ({ board }) => [1, 2, 3].filter((take) => take <= board.stones).map((take) => ({ take })),
            play: ({ board, seat, move }) => ({ stones: board.stones - move.take, last: seat }),
            ending: ({ board }) => (board.stones ? null : { winner: board.last, reason: 'last_stone' }),
            """;

    /** Each move is an expression, whose value becomes the board's. With no list of moves, a trial plays none. */
    public static final String UNRULY = """
            name: 'Unruly', playerCounts: [1, 2],
            setUp: () => ({ moves: 0, value: null }),
            play(given) {
              given.board.moves++;
              given.board.value = new Function('given', 'return (' + (given.move.run ?? 'null') + ')')(given) ?? null;
            },
            ending: () => null,
            """;

    private static final AtomicInteger IDS = new AtomicInteger();
    private static Server server;
    private static Server another;

    /** For tests that publish, which would change the shared server's list of types. */
    public static synchronized Server server() {
        server = server == null ? Server.start() : server;
        return server;
    }

    /** A second node on that database. */
    public static synchronized Server another() {
        another = another == null ? Server.start(server().database()) : another;
        return another;
    }

    public static Packaged on(Node node) {
        return new Packaged(node.admin(), "game-" + IDS.incrementAndGet());
    }

    public static Packaged of(String members) {
        return on(server()).published(members);
    }

    public static byte[] zip(Map<String, ?> files) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (var file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(
                        file.getValue() instanceof byte[] raw
                                ? raw
                                : file.getValue().toString().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    public String source(String members) {
        return "export default { id: '" + id + "',\n" + members + "};";
    }

    public Response send(Object body) {
        return admin.post("/api/admin/game-types", body);
    }

    public Packaged published(String members) {
        send(source(members)).expect(201);
        return this;
    }

    public Response trial(String source, String query) {
        return admin.post("/api/admin/trials" + query, source).expect(200);
    }

    public Response post(String route, Integer rulesVersion) {
        return admin.post("/api/admin/game-types/" + id + "/" + route, "{\"rulesVersion\": " + rulesVersion + "}");
    }

    public Response versions() {
        return admin.get("/api/admin/game-types/" + id + "/versions").expect(200);
    }

    /** The body that creates a room. The options are names and values in turn. */
    public Map<String, Object> room(int players, Object... options) {
        Map<Object, Object> named = new HashMap<>();
        for (int i = 0; i < options.length; i += 2) {
            named.put(options[i], options[i + 1]);
        }
        Map<String, Object> body = new HashMap<>(Map.of("gameType", id, "options", named));
        body.putAll(players == 1 ? Map.of("opponent", "none") : Map.of("minPlayers", players));
        return body;
    }

    /** A game of new players that has started. */
    public Table table(int players, Object... options) {
        List<User> users = IntStream.rangeClosed(1, players)
                .mapToObj(number -> admin.node().guest("Player " + number))
                .toList();
        Table table = new Table(users.get(0).create(room(players, options)), users);
        users.stream().skip(1).forEach(user -> user.join(table.id()).expect(200));
        return table;
    }
}
