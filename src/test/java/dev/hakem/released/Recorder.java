package dev.hakem.released;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.backup.BackupCommand;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Match;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import tools.jackson.databind.JsonNode;

/** Pins a release. It is no test, and runs only by name: see docs/contributing.md. */
@EnabledIfSystemProperty(named = "release", matches = "\\d+")
class Recorder {
    static final String PASSWORD = "a released password";

    /** The endings of {@link Script}'s play. */
    static final Map<String, String> REASONS =
            Map.of("number-sort", "solved", "chess", "checkmate", "score-duel", "scored", "trip-draft", "scored");

    /** Far enough off that no room expires and no token lapses while the dump is kept. */
    static final String CENTURY = "36500";

    private final Path folder = folder(Integer.getInteger("release"));
    private final List<String> games = new ArrayList<>();
    private Server server;
    private User host;
    private User guest;
    private String levelId;

    static Path folder(int release) {
        return Path.of("src/test/resources/released/" + release);
    }

    /** Nobody loses a tournament's game by being away between the dump and its test. */
    static Server start(Postgres database) {
        return Server.start(
                database,
                "hakem.limits.room-ttl=" + CENTURY + "d",
                "hakem.limits.absence=1h",
                "hakem.plugins-dir=" + Examples.plugins());
    }

    @Test
    void record() throws Exception {
        // It fails on a release that is pinned already.
        Files.createDirectory(folder);
        Files.copy(Path.of("src/main/resources/openapi.yaml"), folder.resolve("openapi.yaml"));
        Files.write(folder.resolve("interface.txt"), Names.ofInterface());
        Files.write(folder.resolve("settings.txt"), Names.ofSettings());
        Files.write(folder.resolve("library.txt"), Names.ofLibrary());
        Files.write(folder.resolve("board.txt"), Names.ofBoard());
        Files.copy(Path.of("target/classes/static/hakem.js"), folder.resolve("hakem.mjs"));
        try (Server started = start(Postgres.newDatabase())) {
            server = started;
            Studio.record(server).write(folder.resolve(Studio.FILE));
            GameNight.record(server).write(folder.resolve(GameNight.FILE));
            fill();
            replies().write(folder.resolve("replies.jsonl"));
        }
        dump(server.database());
        Stream<String> settings = server.database().settings().stream().map(setting -> "--" + setting);
        Stream<String> backup = Stream.of("backup", folder.resolve("backup.zip").toString());
        assertThat(BackupCommand.run(Stream.concat(backup, settings).toArray(String[]::new)))
                .isZero();
    }

    private void fill() {
        host = server.register("Işıl", PASSWORD);
        guest = server.register("Çağrı", PASSWORD);
        levelId = server.admin()
                .post("/api/admin/levels", Script.LEVEL)
                .expect(201)
                .text("/items/0/id");
        Script script = new Script(host, guest);
        for (String type : new TreeSet<>(REASONS.keySet())) {
            open(host, type);
            script.playOn(started(host, type), 2);
            script.playOn(started(host, type), Integer.MAX_VALUE);
            guest.awaitFinished(games.get(games.size() - 1));
            JsonNode decided = started(host, type);
            new Duel(decided.get("id").asString(), host, guest).holdInFinishing(server.database());
            script.playOn(decided, Integer.MAX_VALUE);
        }

        String rated = Match.of("chess", host, guest).id();
        games.add(rated);
        host.draw(rated, "offer").expect(200);
        guest.draw(rated, "reject").expect(200);
        guest.resign(rated).expect(200);
        games.add(host.post("/api/games/" + rated + "/rematch").expect(200).text("/id"));
        host.finish(games.get(games.size() - 1), Map.of("reason", "cancel")).expect(200);

        server.admin()
                .finish(started(host, "score-duel").get("id").asString(), Map.of("winner", "guest", "note", "A ruling"))
                .expect(200);
        for (Map<String, Object> alone : List.<Map<String, Object>>of(
                Map.of(
                        "opponent",
                        "none",
                        "options",
                        Map.of("difficulty", "medium"),
                        "visibility",
                        "private",
                        "metadata",
                        Map.of("table", 4)),
                Map.of("opponent", "bot", "gameType", "chess"))) {
            games.add(host.create(alone));
            host.resign(games.get(games.size() - 1)).expect(200);
        }
        games.add(host.create(Map.of("gameType", "trip-draft", "options", Map.of("turnSeconds", 2))));
        guest.join(games.get(games.size() - 1)).expect(200);
        host.awaitFinished(games.get(games.size() - 1));

        User erased = server.guest("Leaver");
        started(erased, "chess");
        erased.delete("/api/me").expect(204);
        guest.awaitFinished(games.get(games.size() - 1));
        server.admin()
                .post("/api/admin/players/"
                        + server.register("Banned", PASSWORD).id() + "/ban")
                .expect(200);
    }

    private String open(User by, String type) {
        Map<String, Object> options = switch (type) {
            case "number-sort" -> Map.of("levelId", levelId, "blind", true, "timeLimitSeconds", 3600);
            case "chess" -> Map.of("baseSeconds", 3600);
            case "score-duel" -> Map.of("title", "Bilgi yarışması", "timeLimitSeconds", 3600);
            default -> Map.of("days", 2, "turnSeconds", 600);
        };
        games.add(by.create(Map.of("gameType", type, "options", options, "lobby", "terrace")));
        return games.get(games.size() - 1);
    }

    private JsonNode started(User by, String type) {
        String id = open(by, type);
        guest.join(id).expect(200);
        return by.game(id).json();
    }

    private Replies replies() {
        List<String> paths = new ArrayList<>(List.of("/api/me", "/api/levels/" + levelId, "/api/levels/1"));
        games.forEach(id -> paths.addAll(Replies.pathsOf(host, id)));
        return Replies.ask(host.token(), host, paths);
    }

    private void dump(Postgres database) throws Exception {
        games.forEach(id -> new Duel(id, host, guest).release(database));
        // A backup leaves these out.
        database.execute("truncate nodes, presence, presence_leases, online_players, relay_secret");
        database.execute("update tokens set expires_at = now() + interval '" + CENTURY + " days'");
        database.execute(
                "insert into webhook_outbox (id, kind, game_id) select 'msg_' || id, 'game.finished', id from games where rated and game_type = 'chess' and reason = 'resigned'");
        ProcessBuilder command = new ProcessBuilder(
                "pg_dump",
                "--inserts",
                "--no-owner",
                "--host=" + database.host(),
                "--port=" + database.port(),
                "--username=" + database.user(),
                database.database());
        command.environment().put("PGPASSWORD", database.password());
        Process dumping = command.redirectError(ProcessBuilder.Redirect.INHERIT).start();
        String sql = new String(dumping.getInputStream().readAllBytes(), UTF_8);
        assertThat(dumping.waitFor()).isZero();
        // Without comments, psql's own commands, and a setting that PostgreSQL 15 lacks.
        Files.writeString(
                folder.resolve("dump.sql"), sql.replaceAll("(?m)^(--.*|\\\\.*|SET transaction_timeout.*|)\\n", ""));
    }
}
