package dev.hakem.released;

import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Plays each built-in game type to a win for its host, from whatever point of that same play a game has reached. */
record Script(User host, User guest) {
    /** A solution of {@link #LEVEL}. */
    private static final int[][] SORT = {{3, 0}, {2, 1}, {2, 0}, {2, 1}, {1, 0}};

    private static final List<String> MATE = List.of("e2e4", "e7e5", "f1c4", "b8c6", "d1h5", "g8f6", "h5f7");

    static final String LEVEL = """
            {"name": "Five steps", "targetPieceCount": 1, "tubes": [{"capacity": 4, "initialPieces": [8, 4, 2]},
             {"capacity": 4}, {"capacity": 4, "initialPieces": [16, 16, 16]}, {"capacity": 3, "initialPieces": [2]}]}""";

    /** Makes the next move of an active game, and returns the game after it. */
    JsonNode step(JsonNode game) {
        JsonNode state = game.get("state");
        return switch (game.get("gameType").asString()) {
            case "number-sort" -> {
                int[] step = SORT[state.at("/boards/host/moves").intValue()];
                yield move(host, game, Map.of("from", step[0], "to", step[1]));
            }
            case "chess" -> {
                boolean white = state.get("turn").asString().equals("host");
                int number = Integer.parseInt(state.get("fen").asString().replaceAll(".* ", ""));
                String move = MATE.get(2 * number - (white ? 2 : 1));
                yield move(white ? host : guest, game, Map.of("from", move.substring(0, 2), "to", move.substring(2)));
            }
            case "score-duel" -> score(game, state.get("seats"));
            default -> pick(game, state);
        };
    }

    JsonNode playOn(JsonNode game, int mostMoves) {
        JsonNode now = game;
        for (int moves = 0; moves < mostMoves && now.get("result").isNull(); moves++) {
            now = step(now);
        }
        return now;
    }

    private JsonNode score(JsonNode game, JsonNode seats) {
        if (seats.at("/host/gameState").isNull()) {
            return move(
                    host, game, "{\"gameState\": {\"odd\": \"\\u0000 \\ud800 🎈\", \"half\": 0.50, \"none\": null}}");
        } else if (seats.at("/guest/live").isNull()) {
            return move(guest, game, Map.of("liveSubmission", Map.of("score", 3, "round", 1)));
        } else if (seats.at("/guest/final").isNull()) {
            return move(guest, game, Map.of("scoreSubmission", Map.of("score", 7, "durationMs", 900)));
        }
        return move(host, game, Map.of("scoreSubmission", Map.of("score", 7, "durationMs", 800)));
    }

    /** The host takes two places that any day has room for, and the guest none. */
    private JsonNode pick(JsonNode game, JsonNode state) {
        boolean hosts = state.get("turn").asString().equals("host");
        if (!hosts || state.at("/trips/host/days/0/stops").size() == 2) {
            return move(hosts ? host : guest, game, Map.of("pass", true));
        }
        JsonNode place = state.get("pool")
                .valueStream()
                .filter(each -> !each.get("type").asString().matches("hotel|restaurant|cafe|hot_air_balloon"))
                .findFirst()
                .orElseThrow();
        return move(host, game, Map.of("place", place.get("id"), "day", 1));
    }

    private static JsonNode move(User mover, JsonNode game, Object move) {
        return mover.move(
                        game.get("id").asString(),
                        move,
                        keyAfter(game.get("version").intValue()))
                .expect(200)
                .at("/game");
    }

    static String keyAfter(int version) {
        return "after " + version;
    }
}
