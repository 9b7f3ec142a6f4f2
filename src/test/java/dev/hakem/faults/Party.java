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

/** Six players, at home on each node in turn, who play a race, a game of Pişti and a tournament, over and over. */
final class Party {
    static final int SIZE = 6;

    private static final String WIN = Json.write(Duel.WIN);
    private static final String RESTART = Json.write(Duel.RESTART);
    private static final Set<String> EXPECTED = Set.of("illegal_move", "invalid_status_transition", "not_your_turn");

    final List<RetryingPlayer> players;

    private final RetryingPlayer admin;
    private final History history;
    private final Random random;
    private int keys;
    private int turn;

    Party(List<RetryingPlayer> players, RetryingPlayer admin, History history, int number, long seed) {
        this.players = players;
        this.admin = admin;
        this.history = history;
        random = new Random(seed);
        turn = number;
    }

    void playOne() {
        switch (turn++ % 3) {
            case 0 -> tournament();
            case 1 -> pisti();
            default -> race();
        }
    }

    private void race() {
        String id = room(Duel.table(SIZE + 2, "timeLimitSeconds", 30, "graceSeconds", 2), players);
        post(players.get(0), "/api/games/" + id + "/bots", "{\"level\":\"easy\"}", key());
        post(players.get(0), "/api/games/" + id + "/start", "", null);
        for (int round = 0; round < 5; round++) {
            players.stream()
                    .map(player -> player.line.tend()
                            ? player.moveOverSocket(id, RESTART, key())
                            : player.moveOverHttp(id, RESTART, key()))
                    .toList()
                    .forEach(move -> expect(move.await()));
        }
        post(players.get(1), "/api/games/" + id + "/finish", "{\"reason\":\"resign\"}", null);
        players.stream()
                .skip(3)
                .map(player -> player.moveOverHttp(id, WIN, key()))
                .toList()
                .forEach(move -> expect(move.await()));
    }

    private void pisti() {
        List<RetryingPlayer> four = players.subList(0, 4);
        String id = room(Map.of("gameType", "pisti", "minPlayers", 4, "options", Map.of("turnSeconds", 2)), four);
        for (int seat = 0; ; seat = (seat + 1) % 4) {
            JsonNode game =
                    four.get(seat).call("GET", "/api/games/" + id, "", null).body();
            if (!game.get("status").asString().equals("active")) {
                return;
            }
            if (game.at("/state/legalMoves").has(0)) {
                expect(four.get(seat)
                        .moveOverHttp(id, game.at("/state/legalMoves/0").toString(), key())
                        .await());
            }
        }
    }

    private void tournament() {
        String format = List.of("knockout", "swiss", "round_robin").get(random.nextInt(3));
        String id = post(
                        admin,
                        "/api/tournaments",
                        Json.write(Map.of(
                                "name",
                                "Cup",
                                "format",
                                format,
                                "breakSeconds",
                                random.nextInt(2),
                                "options",
                                Map.of("level", Duel.LEVEL, "blind", false, "timeLimitSeconds", 30))),
                        key())
                .get("id")
                .asString();
        history.tournaments.add(id);
        String path = "/api/tournaments/" + id;
        players.subList(0, 3 + random.nextInt(3)).forEach(player -> post(player, path + "/join", "", null));
        JsonNode now = post(admin, path + "/start", "", null);
        Set<String> played = new HashSet<>();
        long end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
        while (!now.get("status").asString().equals("finished")) {
            for (JsonNode gameId : now.get("matches").findValues("gameIds").stream()
                    .flatMap(JsonNode::valueStream)
                    .toList()) {
                if (!played.contains(gameId.asString()) && end(gameId.asString())) {
                    played.add(gameId.asString());
                    end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
                }
            }
            if (System.nanoTime() > end) {
                throw new IllegalStateException("A tournament is stuck: " + now);
            }
            Threads.pause(Duration.ofMillis(200));
            now = admin.call("GET", path, "", null).body();
        }
        now.get("matches").findValues("gameIds").forEach(ids -> ids.forEach(game -> history.of(game.asString())));
    }

    /** False while the game has yet to start. */
    private boolean end(String gameId) {
        if (admin.call("GET", "/api/games/" + gameId, "", null)
                .body()
                .get("status")
                .asString()
                .equals("waiting")) {
            return false;
        }
        post(
                admin,
                "/api/games/" + gameId + "/finish",
                List.of("{}", "{\"winner\":\"host\"}", "{\"winner\":\"guest\"}").get(random.nextInt(3)),
                null);
        return true;
    }

    private String room(Map<String, Object> request, List<RetryingPlayer> seated) {
        Map<String, Object> patient = new HashMap<>(request);
        patient.put("expiresInSeconds", 300);
        String id = post(seated.get(0), "/api/games", Json.write(patient), key())
                .get("id")
                .asString();
        for (RetryingPlayer player : seated) {
            player.watch(id);
            post(player, "/api/games/" + id + "/join", "", null);
        }
        return id;
    }

    JsonNode post(RetryingPlayer player, String path, String body, String key) {
        return expect(player.call("POST", path, body, key));
    }

    JsonNode expect(Attempt outcome) {
        if (outcome.isRefusal()
                && !EXPECTED.contains(outcome.body().path("code").asString(""))) {
            history.violations.add("a party's command was refused: " + outcome.body());
        }
        return outcome.body();
    }

    /** The admin's keys are shared by every party. */
    String key() {
        return "p" + hashCode() + "-" + ++keys;
    }
}
