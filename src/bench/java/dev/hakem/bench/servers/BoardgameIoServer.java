package dev.hakem.bench.servers;

import dev.hakem.bench.load.Match;
import dev.hakem.bench.load.Protocol;
import dev.hakem.bench.load.Script;
import dev.hakem.bench.load.WebSocket;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** boardgame.io's own server, from src/bench/boardgame.io, in memory or on PostgreSQL. */
public final class BoardgameIoServer implements Server {

    private static final Path FOLDER = Path.of("src/bench/boardgame.io");
    private static final String LOBBY = "/games/" + Script.TRICKS;

    private final Processes processes;
    private final boolean stores;
    private final Http http;
    private final Program program;

    BoardgameIoServer(Processes processes, boolean stores) throws IOException {
        this.processes = processes;
        this.stores = stores;
        Program.installPackages(FOLDER);
        processes.postgres.create(database());
        http = new Http(Program.freePort());
        Map<String, String> environment = new HashMap<>(processes.postgres.environment(database()));
        environment.putAll(Map.of(
                "NODE_ENV",
                "production",
                "PORT",
                Integer.toString(http.port()),
                "STORES",
                Boolean.toString(stores),
                "CREDENTIALS",
                Protocol.CREDENTIALS));
        program = processes.start(database(), Program.nodeServer(FOLDER.resolve("server.js")), environment);
        program.awaitPrinted("listening");
    }

    /** Gives Hakem the same game, as its author would: with the command that the server itself serves. */
    public static void publishTo(HakemServer hakem) throws IOException {
        Program.installPackages(FOLDER);
        Path command =
                Files.write(Processes.HOME.resolve("hakem.tgz"), hakem.http().get("/hakem.tgz"));
        String folder = FOLDER.toString();
        List<String> install = List.of("npm", "install", "--prefix", folder, "--no-save", "--no-audit", "" + command);
        new Program("npm", install, Map.of()).output();
        String server = "http://127.0.0.1:" + hakem.http().port();
        List<String> publish =
                List.of(folder + "/node_modules/.bin/hakem", "publish", folder + "/rules.js", "--server", server);
        new Program("publish", publish, Map.of("HAKEM_KEY", hakem.admin())).output();
    }

    @Override
    public List<Match> open(Workload work) {
        return Http.many(work.games(), game -> {
            int seats = work.script(game).seats();
            String id = http.post(LOBBY + "/create", null, "{\"numPlayers\":" + seats + "}")
                    .required("matchID")
                    .asString();
            // All of them first, since a socket's arrival can overwrite a join.
            for (int seat = 0; seat < seats; seat++) {
                http.post(
                        LOBBY + "/" + id + "/join", null, "{\"playerID\":\"" + seat + "\",\"playerName\":\"Player\"}");
            }
            List<Match.Player> players = new ArrayList<>();
            for (int seat = 0; seat < seats; seat++) {
                players.add(new Match.Player(connect(id, seat), null));
            }
            return new Match(id, Protocol.BOARDGAME_IO, work.script(game), players, List.of());
        });
    }

    /** Straight to a WebSocket, where socket.io's client would first poll. */
    private WebSocket connect(String id, int seat) throws IOException {
        WebSocket socket = new WebSocket(http.port(), "/socket.io/?EIO=4&transport=websocket");
        socket.expect("0{");
        send(socket, "40/" + Script.TRICKS + ",");
        socket.expect("40/");
        String emit = "42/" + Script.TRICKS + ",";
        send(socket, emit + "[\"sync\",\"" + id + "\",\"" + seat + "\",\"" + Protocol.CREDENTIALS + "\"]");
        socket.expect(emit + "[\"sync\"");
        socket.expect(emit + "[\"matchData\"");
        return socket;
    }

    private static void send(WebSocket socket, String text) throws IOException {
        socket.send(WebSocket.TEXT, text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public Table table() {
        throw new UnsupportedOperationException("Only moves are measured on boardgame.io");
    }

    @Override
    public void end(List<Match> matches) {
        discard(matches.stream().map(Match::id).toList());
    }

    /** The rows stay, since the server still writes to them as their sockets close. */
    @Override
    public void discard(List<String> gameIds) {
        if (stores) {
            processes
                    .postgres
                    .in(database())
                    .sql("update \"Games\" set log = '[]' where id = any(?)")
                    .param(gameIds.toArray(String[]::new))
                    .update();
        }
    }

    /** It shows a move before it stores it, so this waits for the count to settle. */
    @Override
    public Optional<Stored> stored(List<String> gameIds) {
        if (!stores) {
            return Optional.empty();
        }
        long moves = movesIn(gameIds);
        for (long before = -1; moves != before; moves = movesIn(gameIds)) {
            before = moves;
            Program.pause(Duration.ofMillis(500));
        }
        return Optional.of(new Stored(moves, moves));
    }

    private long movesIn(List<String> gameIds) {
        return processes
                .postgres
                .in(database())
                .sql("select sum((state ->> '_stateID')::int) from \"Games\" where id = any(?)")
                .param(gameIds.toArray(String[]::new))
                .query(Long.class)
                .single();
    }

    @Override
    public String database() {
        return stores ? "boardgameio_postgres" : "boardgameio_memory";
    }

    @Override
    public List<Program> programs() {
        return List.of(program);
    }
}
