package dev.hakem.bench.servers;

import static java.util.Objects.requireNonNull;

import dev.hakem.bench.load.Follower;
import dev.hakem.bench.load.HttpConnection;
import dev.hakem.bench.load.Match;
import dev.hakem.bench.load.Protocol;
import dev.hakem.bench.load.Script;
import dev.hakem.bench.load.WebSocket;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

/** Hakem's jar, on one node or two. With two, hosts use the first and guests the second. */
public final class HakemServer implements Server {
    private static final String ADMIN_PASSWORD = UUID.randomUUID().toString();

    /** The server queues 96 deals of one type, and refuses more. */
    private static final Semaphore DEALS = new Semaphore(64);

    private static final String RESIGN = "{\"reason\":\"resign\"}";
    private static final int AN_HOUR = 3600;
    private static final Duration PACKING_LIMIT = Duration.ofMinutes(2);

    private final Processes processes;
    private final String admin;
    private final String levelId;
    private final String database;
    private final List<Program> programs = new ArrayList<>();
    private final List<Http> nodes = new ArrayList<>();

    /** Seat by seat, for each game of a run. */
    private final List<String> tokens = new ArrayList<>();

    /** The database must exist. {@code java} is the program, and any flags. */
    public HakemServer(Processes processes, String database, int nodeCount, List<String> java, List<String> settings)
            throws IOException {
        this(processes, Processes.JAR, database, nodeCount, java, settings);
    }

    public HakemServer(
            Processes processes, Path jar, String database, int nodeCount, List<String> java, List<String> settings)
            throws IOException {
        this.processes = processes;
        this.database = database;
        Map<String, String> login = processes.postgres.environment(database);
        Map<String, String> environment = Map.of(
                "SPRING_DATASOURCE_URL", processes.postgres.url(database),
                "SPRING_DATASOURCE_USERNAME", requireNonNull(login.get("PGUSER")),
                "SPRING_DATASOURCE_PASSWORD", requireNonNull(login.get("PGPASSWORD")),
                "HAKEM_ADMIN_PASSWORD", ADMIN_PASSWORD);
        for (int node = 1; node <= nodeCount; node++) {
            Http http = new Http(Program.freePort());
            Program program = processes.start(
                    database + "-" + node, command(processes, java, jar, http.port(), settings), environment);
            awaitReady(program, http);
            programs.add(program);
            nodes.add(http);
        }
        String signIn = "{\"name\":\"admin\",\"password\":\"" + ADMIN_PASSWORD + "\"}";
        admin = nodes.get(0)
                .post("/api/auth/login", null, signIn)
                .required("token")
                .asString();
        levelId = nodes.get(0)
                .post("/api/admin/levels", admin, Script.LEVEL)
                .requiredAt("/items/0/id")
                .asString();
    }

    public static List<String> command(
            Processes processes, List<String> java, Path jar, int port, List<String> settings) {
        List<String> command = new ArrayList<>(java);
        command.addAll(processes.options.jvmFlags);
        command.addAll(List.of("-jar", jar.toString(), "--server.address=127.0.0.1", "--server.port=" + port));
        command.addAll(List.of("--hakem.rate-limits.enabled=false", "--hakem.limits.moves-per-seat=1000000000"));
        Stream.concat(settings.stream(), processes.options.settings.stream())
                .forEach(setting -> command.add("--" + setting));
        return command;
    }

    public static void awaitReady(Program program, Http http) {
        program.await(() -> http.answers("/actuator/health/readiness"));
    }

    public Http http() {
        return nodes.get(0);
    }

    /** Counts a helper's CPU and memory as this server's. */
    public void include(Program helper) {
        programs.add(helper);
    }

    public String newPlayer() throws IOException {
        return http().post("/api/auth/guest", null, "{}").required("token").asString();
    }

    public String admin() {
        return admin;
    }

    /** The first so many of the players that every run shares. */
    public List<String> players(int count) {
        tokens.addAll(Http.many(Math.max(0, count - tokens.size()), index -> newPlayer()));
        return List.copyOf(tokens.subList(0, count));
    }

    /** The member of a request that chooses the benchmark's level. */
    public String options(int timeLimitSeconds) {
        return "\"options\":{\"timeLimitSeconds\":" + timeLimitSeconds + ",\"levelId\":\"" + levelId + "\"}";
    }

    public String newRoom(String host, int timeLimitSeconds) throws IOException {
        return start(List.of(host), options(timeLimitSeconds), null);
    }

    /** With no idempotency key, so that its row can be copied. */
    public String newGame(String host, String guest, int timeLimitSeconds) throws IOException {
        return start(List.of(host, guest), options(timeLimitSeconds), null);
    }

    public JsonNode resign(String id, String token) throws IOException {
        return http().post("/api/games/" + id + "/finish", token, RESIGN);
    }

    @Override
    public List<Match> open(Workload work) {
        int seats = work.script(0).seats();
        List<String> everyone = players(seats * work.games());
        List<List<String>> tables = IntStream.range(0, work.gamesToOpen())
                .map(game -> game % work.games() * seats)
                .mapToObj(first -> everyone.subList(first, first + seats))
                .toList();
        List<String> ids = Http.many(tables.size(), game -> start(tables.get(game), work.script(game)));
        return Http.many(tables.size(), game -> {
            String id = ids.get(game);
            Script script = work.script(game).forOneGame();
            List<Match.Player> players = new ArrayList<>();
            for (String token : tables.get(game)) {
                int port = nodes.get(players.size() % nodes.size()).port();
                HttpConnection line =
                        work.overHttp() ? new HttpConnection(port, "/api/games/" + id + "/move", token) : null;
                WebSocket socket = connect(port, token);
                byte[] snapshot = watch(socket, id);
                script.hear(players.size(), snapshot, 0, snapshot.length);
                players.add(new Match.Player(socket, line));
            }
            List<WebSocket> spectators = Http.many(work.spectators(), index -> {
                WebSocket socket = connect(http().port(), null);
                watch(socket, id);
                return socket;
            });
            return new Match(id, Protocol.HAKEM, script, players, spectators);
        });
    }

    /** As in the library, a player keeps one socket from game to game. */
    @Override
    public Table table() throws IOException {
        List<String> players = List.of(newPlayer(), newPlayer());
        List<WebSocket> sockets =
                List.of(connect(http().port(), players.get(0)), connect(http().port(), players.get(1)));
        return new Table() {
            @Override
            public Played play(Script script) throws IOException {
                String id = start(players, script);
                List<Follower> seats = new ArrayList<>();
                for (WebSocket socket : sockets) {
                    seats.add(new Follower(socket, Protocol.HAKEM));
                    subscribe(socket, id);
                }
                for (Follower seat : seats) {
                    seat.awaitSnapshot();
                }
                Follower.play(seats, id, script);
                http().post("/api/games/" + id + "/finish", players.get(0), RESIGN, Protocol.newKey());
                seats.get(0).awaitSettled();
                int version = seats.get(1).awaitSettled();
                for (WebSocket socket : sockets) {
                    socket.ask("\"type\":\"unsubscribe\",\"gameId\":\"" + id + "\"");
                }
                return new Played(id, version);
            }

            @Override
            public void close() throws IOException {
                for (WebSocket socket : sockets) {
                    socket.close();
                }
            }
        };
    }

    @Override
    public void end(List<Match> matches) {
        List<String> ids = matches.stream().map(Match::id).toList();
        Http.many(
                ids.size(),
                game -> http().post("/api/games/" + ids.get(game) + "/finish", admin, "{\"reason\":\"force_close\"}"));
        discard(ids);
    }

    @Override
    public void discard(List<String> gameIds) {
        sql().sql("delete from events where game_id = any(?)")
                .param(gameIds.toArray(String[]::new))
                .update();
    }

    @Override
    public void awaitPacked(List<String> gameIds) {
        long limit = System.nanoTime() + PACKING_LIMIT.toNanos();
        String unpacked = "select exists (select from events where game_id = any(?))";
        while (sql().sql(unpacked)
                .param(gameIds.toArray(String[]::new))
                .query(Boolean.class)
                .single()) {
            if (System.nanoTime() > limit) {
                throw new IllegalStateException("Some finished games were never packed");
            }
            Program.pause(Duration.ofMillis(250));
        }
    }

    /** Rows that one transaction wrote share their xmin, so batching shows without asking the server. */
    @Override
    public Optional<Stored> stored(List<String> gameIds) {
        Object ids = gameIds.toArray(String[]::new);
        return Optional.of(sql().sql("""
                select sum(coalesce(final_version, (select max(version) from events where game_id = g.id))),
                    (select count(distinct xmin::text::bigint) from events where kind = 'move' and game_id = any(?))
                from games g where id = any(?)""")
                .params(ids, ids)
                .query((row, number) -> new Stored(row.getLong(1), row.getLong(2)))
                .single());
    }

    public JdbcClient sql() {
        return processes.postgres.in(database);
    }

    @Override
    public String database() {
        return database;
    }

    @Override
    public List<Program> programs() {
        return programs;
    }

    private String start(List<String> players, Script script) throws IOException {
        String options = switch (script.gameType()) {
            case Script.NUMBER_SORT -> options(AN_HOUR);
            case Script.TRICKS -> "\"gameType\":\"" + Script.TRICKS + "\"";
            case Script.FISH_MARKET ->
                "\"gameType\":\"" + Script.FISH_MARKET + "\",\"options\":{\"days\":5,\"turnSeconds\":" + AN_HOUR + "}";
            default -> "\"gameType\":\"" + script.gameType() + "\",\"options\":{\"baseSeconds\":" + AN_HOUR + "}";
        };
        String members = players.size() > 2
                ? options + ",\"minPlayers\":" + players.size() + ",\"maxPlayers\":" + players.size()
                : options;
        return start(players, members, Protocol.newKey());
    }

    private String start(List<String> players, String members, @Nullable String key) throws IOException {
        String id;
        DEALS.acquireUninterruptibly();
        try {
            id = http().post("/api/games", players.get(0), "{" + members + "}", key)
                    .required("id")
                    .asString();
        } finally {
            DEALS.release();
        }
        for (String guest : players.subList(1, players.size())) {
            http().post("/api/games/" + id + "/join", guest, "{}");
        }
        return id;
    }

    private static WebSocket connect(int port, @Nullable String token) throws IOException {
        WebSocket socket = new WebSocket(port, "/ws");
        if (token != null) {
            socket.ask("\"type\":\"auth\",\"token\":\"" + token + "\"");
            socket.expect("{\"type\":\"ack\"");
        }
        return socket;
    }

    /** Gives the snapshot. */
    private static byte[] watch(WebSocket socket, String gameId) throws IOException {
        subscribe(socket, gameId);
        return socket.expect("{\"type\":\"snapshot\"");
    }

    private static void subscribe(WebSocket socket, String gameId) throws IOException {
        socket.ask("\"type\":\"subscribe\",\"gameId\":\"" + gameId + "\",\"lean\":true");
    }
}
