package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** What release 1 had no way to store: larger games, tournaments, a back end's accounts and moderation. */
final class GameNight {
    /** The service key, and what an admin was told. */
    static final String FILE = "game-night.jsonl";

    private static final Map<String, Object> LONG_GAME = Map.of("level", Duel.LEVEL, "timeLimitSeconds", 3600);

    private GameNight() {}

    static Replies record(Server server) {
        User key = server.key();
        User admin = server.admin();
        List<User> players = players(key);
        List<String> games = new ArrayList<>();

        games.add(open("room", Duel.table(4), players.subList(0, 2)));
        players.get(0)
                .post("/api/games/" + games.get(0) + "/bots", Map.of("level", "easy"))
                .expect(200);

        games.add(open("race", Duel.table(3, "timeLimitSeconds", 3600, "graceSeconds", 0), players.subList(0, 3)));
        players.get(2).move(games.get(1), Duel.THERE, "there").expect(200);
        players.get(1).resign(games.get(1)).expect(200);

        games.add(open("packed", Duel.table(4, "graceSeconds", 0), players));
        players.get(3).move(games.get(2), Duel.WIN, "win").expect(200);
        admin.awaitFinished(games.get(2));
        server.pack(List.of(games.get(2)));

        games.add(open(
                "pisti",
                Map.of("gameType", "pisti", "minPlayers", 4, "options", Map.of("turnSeconds", 86_400)),
                players));
        playCards(games.get(3), players, 6);

        games.add(key.post(
                        "/api/admin/games",
                        Map.of(
                                "players",
                                        List.of(Map.of("externalId", "customer-1"), Map.of("externalId", "customer-2")),
                                "startsAt",
                                        Instant.now().plus(Duration.ofDays(300)).toString()))
                .expect(201)
                .text("/id"));

        games.add(Match.of("number-sort", players.get(2), players.get(3)).id());
        players.get(3).finish(games.get(5), Map.of("reason", "resign")).expect(200);

        Cup over = tournament(key, "knockout", players.subList(0, 2));
        over.win(1, 1);
        over.standings();
        Cup swiss = tournament(key, "swiss", players);
        IntStream.rangeClosed(1, 4).forEach(seed -> swiss.game(1, seed, 1));

        players.get(3)
                .post(
                        "/api/reports",
                        Map.of(
                                "playerId",
                                players.get(2).id(),
                                "gameId",
                                games.get(5),
                                "reason",
                                "cheating",
                                "note",
                                "Çok hızlı"))
                .expect(201);
        server.database().execute("update reports set updated_at = now() + interval '" + Recorder.CENTURY + " days'");
        admin.post("/api/admin/blocked-words", Map.of("word", "toast")).expect(201);
        String level = "/api/levels/" + admin.get("/api/levels/2").text("/id");
        admin.send("PATCH", level.replace("/api", "/api/admin"), Map.of("name", "Kahve"))
                .expect(200);

        List<String> paths = new ArrayList<>(List.of(
                over.path(""),
                swiss.path(""),
                level,
                "/api/games/" + games.get(5) + "/ratings",
                "/api/admin/keys",
                "/api/admin/reports?player=" + players.get(2).id(),
                "/api/admin/blocked-words"));
        games.forEach(id -> paths.addAll(Replies.pathsOf(admin, id)));
        return Replies.ask(key.token(), admin, paths);
    }

    static void playOn(Server server, Replies recorded) {
        User key = new User(server, recorded.token(), null);
        List<User> players = players(key);

        String room = find(recorded, "lobby", "room");
        assertThat(players.get(2).join(room).expect(200).text("/status")).isEqualTo("active");

        String race = find(recorded, "lobby", "race");
        assertReplayed(players.get(2).move(race, Duel.THERE, "there"));
        players.get(2).move(race, Duel.WIN).expect(200);
        assertThat(Table.outcome(key.awaitFinished(race))).isEqualTo("win seat3 solved: seat3 1, host 2, guest 3");

        assertReplayed(players.get(3).move(find(recorded, "lobby", "packed"), Duel.WIN, "win"));

        String pisti = find(recorded, "lobby", "pisti");
        playCards(pisti, players, 48 - 6);
        assertThat(key.awaitFinished(pisti).text("/result/reason")).isEqualTo("scored");

        Cup swiss = new Cup(find(recorded, "format", "swiss"), key, players);
        for (int round = 1; round <= 2; round++) {
            for (int seed = 1; seed <= 4; seed++) {
                String game = swiss.game(round, seed, 1);
                if (key.game(game).text("/result") == null) {
                    Eventually.holds(
                            () -> assertThat(key.game(game).text("/status")).isEqualTo("active"));
                    swiss.win(round, seed);
                }
            }
        }
        assertThat(swiss.standings()).startsWith("1 Customer 1 2");

        server.nobody().post("/api/auth/guest", Map.of("name", "Burnt Toast")).expectInvalid("name");
    }

    private static List<User> players(User key) {
        return IntStream.rangeClosed(1, 4)
                .mapToObj(each -> key.issue("customer-" + each, "Customer " + each))
                .toList();
    }

    /** Its lobby's name says which game it is. */
    private static String open(String lobby, Map<String, Object> room, List<User> players) {
        Map<String, Object> body = new HashMap<>(room);
        body.put("lobby", lobby);
        String id = players.get(0).create(body);
        players.stream().skip(1).forEach(player -> player.join(id).expect(200));
        return id;
    }

    private static Cup tournament(User organiser, String format, List<User> players) {
        String id = Cup.waiting(organiser, 0, "format", format, "options", LONG_GAME)
                .id();
        Cup cup = new Cup(id, organiser, players);
        players.forEach(player -> player.post(cup.path("/join")).expect(200));
        organiser.post(cup.path("/start")).expect(200);
        return cup;
    }

    private static void playCards(String gameId, List<User> players, int cards) {
        for (int card = 0; card < cards; card++) {
            Response game = players.get(0).game(gameId);
            String id = game.text("/seats/" + game.text("/toAct/0") + "/id");
            User mover = players.stream()
                    .filter(each -> each.id().equals(id))
                    .findFirst()
                    .orElseThrow();
            mover.move(gameId, mover.game(gameId).at("/state/board/hand/0")).expect(200);
        }
    }

    private static String find(Replies recorded, String field, String value) {
        JsonNode found = recorded.byPath().values().stream()
                .filter(reply -> reply.path(field).asString("").equals(value))
                .findFirst()
                .orElseThrow();
        return found.get("id").asString();
    }

    private static void assertReplayed(Response retry) {
        assertThat(retry.expect(200).header("Idempotent-Replayed")).isEqualTo("true");
    }
}
