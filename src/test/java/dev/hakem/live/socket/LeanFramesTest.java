package dev.hakem.live.socket;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.Bot;
import dev.hakem.rules.Chance;
import dev.hakem.rules.table.Chair;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Seeded play of every type, with each viewer subscribed twice: once lean, and once with whole frames. */
class LeanFramesTest {
    private static final int MOVES = 14;

    private final Server server = Examples.server();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            number-sort | 2 | {"levelId": "40"}
            number-sort | 4 | {"levelId": "40", "blind": true}
            chess       | 2 | {}
            chess       | 2 | {"baseSeconds": 10800, "incrementSeconds": 60}
            trip-draft  | 2 | {}
            score-duel  | 2 | {}
            tic-tac-toe | 2 | {}
            pisti       | 4 | {}
            """)
    void patchesRebuildEachViewersGameAtEveryVersion(String gameType, int seats, String options) {
        List<User> players = IntStream.range(0, seats)
                .mapToObj(seat -> server.guest("P" + seat))
                .toList();
        String id = players.get(0)
                .create(Map.of("gameType", gameType, "minPlayers", seats, "options", Json.parse(options, 4)));
        players.forEach(player -> player.join(id).expect(200));
        List<User> viewers = List.of(players.get(0), players.get(1), server.nobody());
        List<Socket> lean = viewers.stream().map(User::socket).toList();
        List<Socket> whole = viewers.stream().map(User::socket).toList();
        lean.forEach(socket -> socket.ask(Map.of("type", "subscribe", "gameId", id, "lean", true)));
        whole.forEach(socket -> socket.subscribe(id));

        Chance chance = new Chance(gameType);
        Game game = current(id);
        for (int move = 0; move < MOVES && game.result() == null; move++, game = current(id)) {
            Chair seat = game.toAct().get(chance.below(game.toAct().size()));
            if (seats == 2 && move == 3) {
                players.get(1 - seat.index()).draw(id, "offer");
            }
            Response reply = players.get(seat.index()).move(id, anyMove(game, seat, chance));

            for (int i = 0; i < viewers.size() && reply.status() == 200 && reply.text("/game/result") == null; i++) {
                int version = reply.number("/game/version");
                JsonNode rebuilt = lean.get(i).awaitVersion(version);
                assertThat(rebuilt).isEqualTo(whole.get(i).awaitVersion(version));
                assertThat(rebuilt.get("game"))
                        .isEqualTo(viewers.get(i)
                                .get("/api/games/" + id + "?version=" + version)
                                .json());
            }
        }

        assertThat(lean)
                .allSatisfy(socket -> assertThat(socket.patches()).isNotEmpty())
                .allSatisfy(Socket::close);
        assertThat(whole)
                .allSatisfy(socket -> assertThat(socket.patches()).isEmpty())
                .allSatisfy(Socket::close);
    }

    private Game current(String id) {
        return server.bean(GameQueries.class).find(id).orElseThrow();
    }

    private static Object anyMove(Game game, Chair seat, Chance chance) {
        if (game.playable().type().bot().isPresent()) {
            return Json.writeTerse(game.playable().botMove(seat, Bot.Level.EASY, chance));
        }
        List<Object> shapes =
                List.of(List.of(), List.of(1, List.of(2)), Map.of("a", "\"ğ\n"), Map.of("a", Map.of()), 1.5, "[]");
        return Map.of("gameState", Map.of("key " + chance.below(2), shapes.get(chance.below(shapes.size()))));
    }
}
