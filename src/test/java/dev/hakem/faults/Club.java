package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Duel;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** A party that plays an arena and then a Swiss of tables, over and over. One of it comes late to each. */
final class Club {
    final Party party;

    private final RetryingPlayer admin;
    private final History history;
    private final Random random;
    private int turn;

    Club(Party party, RetryingPlayer admin, History history, Random random) {
        this.party = party;
        this.admin = admin;
        this.history = history;
        this.random = random;
    }

    void playOne() {
        play(
                turn++ % 2 == 0
                        ? Map.of("format", "arena", "durationSeconds", 10)
                        : Map.of("format", "swiss", "tableSize", 4, "rounds", 3, "lateJoin", true));
    }

    private void play(Map<String, Object> format) {
        Map<String, Object> request = new HashMap<>(format);
        request.putAll(Map.of(
                "name",
                "Club",
                "breakSeconds",
                0,
                "options",
                Map.of("level", Duel.LEVEL, "blind", false, "timeLimitSeconds", 30, "graceSeconds", 0)));
        String id = party.post(admin, "/api/tournaments", Json.write(request), party.key())
                .get("id")
                .asString();
        history.tournaments.add(id);
        String path = "/api/tournaments/" + id;
        party.players.stream().skip(1).forEach(player -> party.post(player, path + "/join", "", null));
        party.post(admin, path + "/start", "", null);
        party.post(party.players.get(0), path + "/join", "", null);
        Map<String, RetryingPlayer> byId = new HashMap<>();
        party.players.forEach(player -> byId.put(
                player.call("GET", "/api/me", "", null).body().get("id").asString(), player));

        Set<String> played = new HashSet<>();
        long end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
        JsonNode now;
        do {
            Threads.pause(Duration.ofMillis(200));
            now = admin.call("GET", path, "", null).body();
            for (JsonNode match : now.get("matches")) {
                List<RetryingPlayer> table = match.get("players")
                        .valueStream()
                        .map(player -> byId.get(player.asString()))
                        .toList();
                for (JsonNode game : match.get("gameIds")) {
                    if (played.add(game.asString())) {
                        history.of(game.asString());
                        finish(game.asString(), table);
                        end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
                    }
                }
            }
            if (System.nanoTime() > end) {
                throw new IllegalStateException("A tournament is stuck: " + now);
            }
        } while (!now.get("status").asString().equals("finished"));
    }

    /** Someone solves it, at times after another has resigned, or two agree a draw. */
    private void finish(String gameId, List<RetryingPlayer> table) {
        int winner = random.nextInt(table.size());
        if (random.nextInt(3) == 0) {
            if (table.size() == 2) {
                table.forEach(player ->
                        party.post(player, "/api/games/" + gameId + "/draw", "{\"action\":\"offer\"}", party.key()));
                return;
            }
            party.post(
                    table.get((winner + 1) % table.size()),
                    "/api/games/" + gameId + "/finish",
                    "{\"reason\":\"resign\"}",
                    null);
        }
        party.expect(table.get(winner)
                .moveOverHttp(gameId, Json.write(Duel.WIN), party.key())
                .await());
    }
}
