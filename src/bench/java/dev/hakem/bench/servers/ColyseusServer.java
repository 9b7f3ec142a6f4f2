package dev.hakem.bench.servers;

import dev.hakem.bench.load.Follower;
import dev.hakem.bench.load.Match;
import dev.hakem.bench.load.Protocol;
import dev.hakem.bench.load.Script;
import dev.hakem.bench.load.WebSocket;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** The peer in src/bench/colyseus, in memory or with a commit for each move. */
public final class ColyseusServer implements Server {
    private static final Path FOLDER = Path.of("src/bench/colyseus");
    private static final byte JOIN_ROOM = 10;

    /** A room message with the type "resign", in MessagePack, and no value. */
    private static final byte[] RESIGN = {13, (byte) 0xa6, 'r', 'e', 's', 'i', 'g', 'n'};

    private final Processes processes;
    private final boolean commits;
    private final Http http;
    private final Program program;

    ColyseusServer(Processes processes, boolean commits) throws IOException {
        this.processes = processes;
        this.commits = commits;
        Program.installPackages(FOLDER);
        createTables(processes, database());
        http = new Http(Program.freePort());
        Map<String, String> environment = new HashMap<>(processes.postgres.environment(database()));
        environment.putAll(Map.of(
                "NODE_ENV", "production", "PORT", Integer.toString(http.port()), "COMMITS", Boolean.toString(commits)));
        program = processes.start(database(), Program.nodeServer(FOLDER.resolve("server.js")), environment);
        program.awaitPrinted("listening");
    }

    public static void createTables(Processes processes, String database) throws IOException {
        processes.postgres.create(database);
        processes
                .postgres
                .in(database)
                .sql(Files.readString(FOLDER.resolve("schema.sql")))
                .update();
    }

    @Override
    public List<Match> open(Workload work) {
        return Http.many(work.games(), game -> {
            JsonNode hostSeat = create();
            String id = hostSeat.required("roomId").asString();
            List<Match.Player> players =
                    List.of(new Match.Player(enter(hostSeat), null), new Match.Player(join(id), null));
            return new Match(
                    id, Protocol.COLYSEUS, work.script(game), players, Http.many(work.spectators(), index -> join(id)));
        });
    }

    /** Colyseus has a socket for each seat in a room, so each game connects anew. */
    @Override
    public Table table() {
        return script -> {
            JsonNode hostSeat = create();
            String id = hostSeat.required("roomId").asString();
            try (WebSocket host = enter(hostSeat);
                    WebSocket guest = join(id)) {
                List<Follower> seats =
                        List.of(new Follower(host, Protocol.COLYSEUS), new Follower(guest, Protocol.COLYSEUS));
                Follower.play(seats, id, script);
                host.send(WebSocket.BINARY, RESIGN);
                seats.get(0).awaitSettled();
                return new Played(id, seats.get(1).awaitSettled());
            }
        };
    }

    /** A room disposes of itself when its last client has left. */
    @Override
    public void end(List<Match> matches) {
        discard(matches.stream().map(Match::id).toList());
    }

    @Override
    public void discard(List<String> gameIds) {
        processes
                .postgres
                .in(database())
                .sql("delete from moves where game_id = any(?)")
                .param(gameIds.toArray(String[]::new))
                .update();
    }

    @Override
    public Optional<Stored> stored(List<String> gameIds) {
        if (!commits) {
            return Optional.empty();
        }
        Object ids = gameIds.toArray(String[]::new);
        return Optional.of(processes
                .postgres
                .in(database())
                .sql("""
                        select (select sum(version) from games where id = any(?)), count(distinct xmin::text::bigint)
                        from moves where game_id = any(?)""")
                .params(ids, ids)
                .query((row, number) -> new Stored(row.getLong(1), row.getLong(2)))
                .single());
    }

    @Override
    public String database() {
        return commits ? "colyseus_commit" : "colyseus_memory";
    }

    @Override
    public List<Program> programs() {
        return List.of(program);
    }

    private JsonNode create() throws IOException {
        return http.post("/matchmake/create/sort", null, "{\"level\":" + Script.LEVEL + "}");
    }

    private WebSocket join(String roomId) throws IOException {
        return enter(http.post("/matchmake/joinById/" + roomId, null, "{}"));
    }

    /** The server offers the room, and the client confirms with the same code. */
    private WebSocket enter(JsonNode seat) throws IOException {
        String path = "/" + seat.required("processId").asString() + "/"
                + seat.required("roomId").asString() + "?sessionId="
                + seat.required("sessionId").asString();
        WebSocket socket = new WebSocket(http.port(), path);
        socket.expect(Character.toString(JOIN_ROOM));
        socket.send(WebSocket.BINARY, new byte[] {JOIN_ROOM});
        return socket;
    }
}
