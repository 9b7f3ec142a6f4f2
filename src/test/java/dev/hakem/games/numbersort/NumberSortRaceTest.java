package dev.hakem.games.numbersort;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Folds;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class NumberSortRaceTest {

    private final Server server = Server.shared();

    @Test
    void solversRankInTheirOrderAndKeepTheirPlaces() {
        Table table = Table.active(server, 5, "graceSeconds", 200);
        Response first = table.solve(4).expect(200);
        assertThat(Duration.between(
                        Instant.parse(first.text("/event/at")), Instant.parse(first.text("/game/deadline"))))
                .hasSeconds(200);
        assertThat(table.solve(4).expect(422, "illegal_move").text("/reason")).isEqualTo("already_solved");
        assertThat(table.seat(4).resign(table.id()).expect(200).text("/out")).isEqualTo("[]");
        assertThat(table.seat(1).resign(table.id()).text("/status")).isEqualTo("active");
        table.solve(1).expect(409, "not_your_turn");
        assertThat(table.solve(2).text("/game/deadline")).isEqualTo(first.text("/game/deadline"));
        assertThat(table.seat(5).get("/api/games?player=me&maxPlayers=5").text("/items/0/toAct"))
                .isEqualTo("[\"seat3\",\"seat5\"]");
        server.admin().post("/api/admin/players/" + table.seat(5).id() + "/ban").expect(200);
        table.solve(3).expect(200);

        assertThat(table.outcome()).isEqualTo("win seat4 solved: seat4 1, guest 2, seat3 3, seat5 4, host 5");
        assertThat(record(table.seat(4))).isEqualTo("1 0 0");
        assertThat(record(table.seat(2))).isEqualTo("0 1 0");
        Game stored = server.bean(GameQueries.class).find(table.id()).orElseThrow();
        assertThat(Folds.of(stored, server.log(stored))).isEqualTo(stored);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void theGraceRunsOut(int seconds) {
        Table table = Table.active(server, 3, "graceSeconds", seconds);
        table.solve(3).expect(200);
        assertThat(table.outcome()).isEqualTo("win seat3 solved: seat3 1, host 2, guest 2");
    }

    @Test
    void withNoSolverTheFewestPiecesCountAndASharedFirstIsAWin() {
        Map<String, Object> level = Map.of(
                "targetPieceCount",
                1,
                "tubes",
                Stream.of(2, 2, 4)
                        .map(piece -> Map.of("capacity", 3, "initialPieces", List.of(piece)))
                        .toList());
        Table table = Table.active(server, 3, "level", level, "timeLimitSeconds", 3);
        AtOnce.of(2, i -> table.solve(i + 2).expect(200));
        assertThat(table.outcome()).isEqualTo("win guest timeout: guest 1, seat3 1, host 3");
        assertThat(table.players()).map(this::record).containsExactly("0 1 0", "1 0 0", "1 0 0");
    }

    @Test
    void theLastWhoStaysWins() {
        Table table = Table.active(server, 3);
        table.seat(3).resign(table.id()).expect(200);
        table.seat(3).resign(table.id()).expect(200);
        assertThat(Table.outcome(table.seat(1).resign(table.id())))
                .isEqualTo("win guest resigned: guest 1, host 2, seat3 3");
    }

    @Test
    void anAdminsWinnerIsFirstAndAllOthersSecond() {
        Table table = Table.active(server, 4);
        table.seat(1).resign(table.id()).expect(200);
        server.admin()
                .finish(table.id(), Map.of("reason", "force_close", "winner", "seat5"))
                .expectInvalid("winner");
        server.admin()
                .finish(table.id(), Map.of("reason", "force_close", "winner", "seat3"))
                .expect(200);
        assertThat(table.outcome()).isEqualTo("win seat3 admin_closed: seat3 1, host 2, guest 2, seat4 2");
    }

    @Test
    void erasureFreesASeatOrDropsItOutAndTakesTheName() {
        Table room = Table.waiting(server, 3, 4);
        room.seat(3).delete("/api/me").expect(204);
        Eventually.holds(() -> assertThat(room.game().text("/seats/seat3")).isNull());
        Table race = Table.active(server, 4);
        race.seat(4).delete("/api/me").expect(204);
        Eventually.holds(() -> assertThat(race.game().text("/out")).isEqualTo("[\"seat4\"]"));
        assertThat(race.game().text("/seats/seat4/name")).isNull();
    }

    @Test
    void botsOfOneLevelEachPlayTheirOwnSeat() {
        User host = server.guest("Ada");
        Map<String, Object> body = Duel.table(5);
        body.putAll(Map.of("opponent", "bot", "botLevel", "hard"));
        String id = host.create(body);
        host.resign(id).expect(200);

        assertThat(host.awaitFinished(id).at("/state/solvers")).hasSize(4);
        assertThat(host.get("/api/players/" + host.id()).at("/records")).isEmpty();
        assertThat(host.get("/api/games?player=bot-hard&maxPlayers=5").items("/id"))
                .containsOnlyOnce(id);
    }

    @Test
    void eachViewerOfABlindRaceRebuildsTheirOwnViewFromSmallPatches() {
        Table table = Table.active(server, 16, "blind", true);
        List<User> viewers = List.of(table.seat(1), table.seat(16), server.nobody());
        List<Socket> sockets = viewers.stream().map(User::socket).toList();
        sockets.forEach(socket -> socket.ask(Map.of("type", "subscribe", "gameId", table.id(), "lean", true)));
        for (int seat = 16; seat > 0; seat--) {
            int version = table.seat(seat).move(table.id(), Duel.THERE).number("/game/version");
            for (int i = 0; i < viewers.size(); i++) {
                JsonNode game = sockets.get(i).awaitVersion(version).get("game");
                assertThat(game).isEqualTo(viewers.get(i).game(table.id()).json());
                assertThat(game.at("/state/boards")
                                .propertyStream()
                                .filter(board -> board.getValue().get("tubes").isArray())
                                .map(Map.Entry::getKey))
                        .containsExactlyElementsOf(List.of(List.of("host"), List.of("seat16"), List.<String>of())
                                .get(i));
            }
        }
        assertThat(sockets)
                .allSatisfy(socket -> assertThat(socket.patches())
                        .hasSize(15)
                        .allMatch(patch -> patch.toString().length() < 250))
                .allSatisfy(Socket::close);
    }

    @Test
    void aRematchIsForAllWhoStayWithTheirNeighboursAndBots() {
        Table table = Table.waiting(server, 4, 8);
        table.post(1, "bots", Map.of("level", "easy")).expect(200);
        table.post(1, "start", "").expect(200);
        server.admin().finish(table.id(), "").expect(200);
        try (Socket staying = table.seat(2).socket();
                Socket going = table.seat(4).socket()) {
            String next = table.post(3, "rematch", "").expect(200).text("/id");
            staying.await(frame -> frame.path("type").asString().equals("rematch"));
            assertThat(table.seat(2).get("/api/rematches").items("/id")).containsExactly(next);
            server.guest("Stranger").join(next).expect(409, "game_full");
            table.post(2, "rematch", "").expect(200);
            table.post(1, "rematch", "").expect(200);
            assertThat(table.seat(2).get("/api/rematches").items("/id")).isEmpty();

            Response started =
                    table.seat(3).post("/api/games/" + next + "/start").expect(200);
            assertThat(Table.seated(started.json()))
                    .containsExactly(
                            table.seat(3).id(),
                            "bot-easy",
                            table.seat(1).id(),
                            table.seat(2).id());
            going.await(frame -> frame.path("type").asString().equals("rematch_ended"));
            assertThat(going.received("rematch")).hasSize(1);
            table.post(4, "rematch", "").expect(409, "game_full");
        }
    }

    private String record(User player) {
        JsonNode record = player.get("/api/players/" + player.id()).at("/records/number-sort");
        return record.get("wins") + " " + record.get("losses") + " " + record.get("draws");
    }
}
