package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Packaged;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** Players of a sound package, which an admin publishes, rolls back and upgrades in the middle of each of their games. */
final class PackagePlayers {
    static final int SIZE = 4;

    /** All roll at once, for eight rounds. */
    private static final String DICE = """
            name: 'Dice', playerCounts: [4],
            setUp: () => ({ rolls: {}, scores: {} }),
            toAct: ({ board, seats }) => {
              const fewest = Math.min(...seats.map((seat) => board.rolls[seat] ?? 0));
              return seats.filter((seat) => (board.rolls[seat] ?? 0) === fewest);
            },
            legalMoves: () => [{ roll: true }],
            standIn: () => ({ roll: true }),
            play({ board, seat }) {
              board.rolls[seat] = (board.rolls[seat] ?? 0) + 1;
              board.scores[seat] = (board.scores[seat] ?? 0) + Math.ceil(Math.random() * 6);
              board.at = Date.now();
            },
            ending: ({ board, seats }) => seats.every((seat) => board.rolls[seat] === 8) && { scores: board.scores, reason: 'rolled' },
            """;

    private static final Set<String> EXPECTED = Set.of("invalid_status_transition", "not_your_turn");

    final List<RetryingPlayer> players;

    private final RetryingPlayer admin;
    private final History history;
    private final Packaged type;
    private int keys;
    private int games;

    PackagePlayers(List<RetryingPlayer> players, RetryingPlayer admin, History history, ClusterNode node) {
        this.players = players;
        this.admin = admin;
        this.history = history;
        type = new Packaged(node.admin(), "dice").published(DICE);
    }

    void playOne() {
        Map<String, Object> room = type.room(SIZE, "turnSeconds", 3);
        room.put("expiresInSeconds", 300);
        String id =
                post(players.get(0), "/api/games", Json.write(room)).get("id").asString();
        for (RetryingPlayer player : players) {
            player.watch(id);
            post(player, "/api/games/" + id + "/join", "");
        }
        for (int round = 0;
                post(players.get(0), "/api/games/" + id + "/start", "")
                        .path("status")
                        .asString("")
                        .equals("active");
                round++) {
            List<RetryingPlayer.Pending> rolls = IntStream.range(0, SIZE)
                    .mapToObj(players::get)
                    .map(player -> player.line.tend()
                            ? player.moveOverSocket(id, "{\"roll\":true}", key())
                            : player.moveOverHttp(id, "{\"roll\":true}", key()))
                    .toList();
            if (round == 3) {
                changeVersion();
            }
            rolls.forEach(roll -> expect(roll.await()));
        }
    }

    /** Every third version rolls other dice, so no game that has begun can move to it. */
    private void changeVersion() {
        String rules = games++ % 3 == 2 ? DICE.replace("* 6", "* 20") : DICE;
        int version = post(admin, "/api/admin/game-types", type.source(rules) + "// " + games)
                .get("rulesVersion")
                .intValue();
        post(admin, "/api/admin/game-types/dice/upgrade", "{\"rulesVersion\":" + version + "}");
        if (games % 2 == 0) {
            post(admin, "/api/admin/game-types/dice/current", "{\"rulesVersion\":1}");
        }
    }

    private JsonNode post(RetryingPlayer player, String path, String body) {
        return expect(player.call("POST", path, body, key()));
    }

    private JsonNode expect(Attempt outcome) {
        if (outcome.isRefusal()
                && !EXPECTED.contains(outcome.body().path("code").asString(""))) {
            history.violations.add("a command about a package was refused: " + outcome.body());
        }
        return outcome.body();
    }

    private String key() {
        return "dice-" + ++keys;
    }
}
