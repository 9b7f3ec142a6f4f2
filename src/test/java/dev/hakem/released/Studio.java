package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** What release 2 had no way to store: packages, arenas, tables, the daily puzzle, and all that passes between players. */
final class Studio {
    /** One player's token, and what they were told. */
    static final String FILE = "studio.jsonl";

    private static final String TYPE = "nim";
    private static final Map<String, Object> RACE =
            Map.of("level", Duel.LEVEL, "timeLimitSeconds", 3600, "graceSeconds", 0);

    private Studio() {}

    static Replies record(Server server) {
        User key = server.key();
        User ada = key.issue("reader-1", "Reader 1");
        User ece = key.issue("reader-2", "Reader 2");
        User can = key.issue("reader-3", "Reader 3");

        Packaged nim = new Packaged(server.admin(), TYPE).published(Packaged.NIM);
        String won = ada.create(nim.room(2, "stones", 1));
        can.join(won).expect(200);
        ada.move(won, Map.of("take", 1)).expect(200);
        ada.awaitFinished(won);
        // A game under way on rules that a later version has replaced.
        String playing = ada.create(nim.room(2, "turnSeconds", 86_400));
        ece.join(playing).expect(200);
        ada.move(playing, Map.of("take", 3)).expect(200);
        nim.send(Packaged.zip(Map.of(
                        "rules.js",
                        nim.source(Packaged.NIM.replace("[1, 2, 3]", "[1]")),
                        "board.css",
                        ".stone { color: grey; }")))
                .expect(201);
        ada.post("/api/games/" + playing + "/chat", Map.of("text", "İyi oyunlar"))
                .expect(201);

        Cup tables = Cup.waiting(key, 0, "format", "swiss", "rounds", 1, "tableSize", 3, "options", RACE);
        List.of(ada, ece, can)
                .forEach(player -> player.post(tables.path("/join")).expect(200));
        key.post(tables.path("/start")).expect(200);
        Cup seated = new Cup(tables.id(), key, List.of(ada, ece, can));
        seated.win(1, 1);
        seated.standings();

        Cup arena = Cup.active(key, 2, "format", "arena", "durationSeconds", 600, "options", RACE);
        String only = arena.openGame(1);
        server.database().execute("update tournaments set ends_at = now(), wake_at = now() where id = ?", arena.id());
        arena.seed(1).move(only, Duel.WIN).expect(200);
        arena.standings();
        key.post(
                        arena.path("/results"),
                        Map.of("round", 1, "board", 0, "winner", arena.seed(2).id()))
                .expect(200);

        String attempt = ada.post("/api/daily").expect(200).text("/id");
        ada.resign(attempt).expect(200);
        ada.awaitFinished(attempt);
        String day = ada.get("/api/daily").text("/date");

        ada.send("PUT", "/api/me/friends/" + ece.id(), null).expect(200);
        ece.send("PUT", "/api/me/friends/" + ada.id(), null).expect(200);
        ada.send("PUT", "/api/me/blocks/" + can.id(), null).expect(200);
        ece.create(Map.of("challenge", ada.id(), "options", RACE));
        ada.send("PUT", "/api/me/data/progress", Map.of("level", 7, "hat", "kırmızı"))
                .expect(200);
        // Or they would be pruned.
        server.database().execute("update notices set at = at + interval '" + Recorder.CENTURY + " days'");

        List<String> paths = new ArrayList<>(List.of(
                "/api/server",
                "/api/game-types/" + TYPE,
                "/api/games/" + playing + "/chat",
                tables.path(""),
                arena.path(""),
                "/api/leaderboards/" + TYPE + "?period=week&on=" + day,
                "/api/daily?on=" + day,
                "/api/me/friends",
                "/api/me/blocks",
                "/api/me/notices",
                "/api/me/data/progress"));
        paths.addAll(Replies.pathsOf(ada, playing));
        return Replies.ask(ada.token(), ada, paths);
    }

    static void readAndPlayOn(Server server, Replies recorded) {
        User ada = new User(server, recorded.token(), null);
        recorded.byPath().forEach((path, was) -> {
            JsonNode is = ada.get(path).expect(200).json();
            // The rest of that reply is the running server's own.
            String part = path.equals("/api/server") ? "/pushKey" : "";
            StoredFormat.assertHolds(path, was.at(part), is.at(part));
        });

        Response games = ada.get("/api/games?player=me&gameType=" + TYPE).expect(200);
        String playing = games.text("/items/0/id");
        User ece = server.key().issue("reader-2", "Reader 2");
        ece.move(playing, Map.of("take", 2)).expect(200);
        ada.move(playing, Map.of("take", 2)).expect(200);
        assertThat(ada.awaitFinished(playing).text("/result/winner")).isEqualTo("host");
    }
}
