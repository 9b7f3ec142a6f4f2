package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.engine.queries.GameQueries;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitingRoomTest {

    private final Server server = Server.shared();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                                       | 2 2 waiting
            {"minPlayers": 5}                                        | 5 5 waiting
            {"maxPlayers": 16}                                       | 2 16 waiting
            {"minPlayers": 1}                                        | 1 1 active
            {"opponent": "none"}                                     | 1 1 active
            {"maxPlayers": 4, "opponent": "bot"}                     | 2 4 active
            {"maxPlayers": 17}                                       | maxPlayers
            {"minPlayers": 0}                                        | minPlayers
            {"minPlayers": 5, "maxPlayers": 4}                       | maxPlayers
            {"gameType": "chess", "maxPlayers": 3}                   | maxPlayers
            {"opponent": "none", "maxPlayers": 3}                    | opponent
            {"maxPlayers": 3, "options": {"graceSeconds": 601}}      | options.graceSeconds
            """)
    void theNumbersOfPlayers(String body, String expected) {
        Response reply = server.guest("Ada").post("/api/games", body);
        assertThat(
                        reply.status() == 400
                                ? reply.text("/field")
                                : reply.text("/minPlayers") + " " + reply.text("/maxPlayers") + " "
                                        + reply.text("/status"))
                .isEqualTo(expected);
    }

    @Test
    void seatsAreTakenLowestFirstAndCloseUpAtTheStart() {
        Table table = Table.waiting(server, 4, 6);
        String expires = table.game().text("/deadline");
        table.post(2, "leave", "").expect(200);
        table.post(2, "leave", "").expect(403, "not_a_player");
        table.post(1, "leave", "").expect(403, "forbidden");
        table.post(3, "leave", Map.of("seat", "seat4")).expect(403, "forbidden");
        table.post(3, "start", "").expect(403, "forbidden");
        table.post(3, "bots", "").expect(403, "forbidden");
        table.post(1, "leave", Map.of("seat", "seat3")).expect(200);
        assertThat(table.post(1, "bots", Map.of("level", "hard")).text("/deadline"))
                .isEqualTo(expires);
        Response started = table.post(1, "start", "").expect(200);

        List<String> seated =
                List.of(table.seat(1).id(), "bot-hard", table.seat(4).id());
        assertThat(Table.seated(started.json())).isEqualTo(seated);
        assertThat(started.at("/state/boards").propertyNames()).containsExactly("host", "guest", "seat3");
        assertThat(started.text("/toAct")).isEqualTo("[\"host\",\"guest\",\"seat3\"]");
        Response events = table.seat(1).events(table.id());
        assertThat(events.items("/kind"))
                .startsWith("created", "joined", "joined", "joined", "left", "left", "joined", "started");
        assertThat(Table.seated(events.at("/items/7"))).isEqualTo(seated);
        assertThat(Table.seated(table.seat(1)
                        .get("/api/games/" + table.id() + "?version=5")
                        .json()))
                .containsExactly(
                        table.seat(1).id(),
                        null,
                        table.seat(3).id(),
                        table.seat(4).id(),
                        null,
                        null);
        assertThat(table.seat(4).move(table.id(), Duel.THERE).text("/event/seat"))
                .isEqualTo("seat3");
        table.post(1, "start", "").expect(200);
        table.post(4, "leave", "").expect(409, "game_started");
        table.seat(2).join(table.id()).expect(409, "game_full");
        table.seat(1).draw(table.id(), "offer").expect(409, "no_draw_offer");
        server.admin().finish(table.id(), "").expect(200);
    }

    @Test
    void aPlayerWhoseSeatTheHostFreedStaysOut() {
        Table table = Table.waiting(server, 3, 4);
        table.post(2, "leave", "").expect(200);
        table.post(1, "leave", Map.of("seat", "seat3")).expect(200);

        table.seat(3).join(table.id()).expect(403, "forbidden");
        table.seat(2).join(table.id()).expect(200);
        assertThat(server.bean(GameQueries.class)
                        .find(table.id())
                        .orElseThrow()
                        .seats()
                        .barred())
                .containsExactly(table.seat(3).id());
    }

    @Test
    void aRoomThatStartsWithTwoIsADuel() {
        Table alone = Table.waiting(server, 1, 8);
        alone.post(1, "start", "").expect(409, "too_few_players");
        Table table = Table.waiting(server, 2, 8);
        server.admin().post("/api/games/" + table.id() + "/start").expect(200);
        table.seat(1).draw(table.id(), "offer").expect(200);
        table.solve(2).expect(200);
        assertThat(table.outcome()).isEqualTo("win guest solved: guest 1, host 2");
    }

    @Test
    void aBotIsSeatedOnceForAKeyAndFillsADuel() {
        Table table = Table.waiting(server, 1, 4);
        String route = "/api/games/" + table.id() + "/bots";
        AtOnce.of(
                5, any -> table.seat(1).post(route, "", "Idempotency-Key", "k").expect(200));
        table.seat(1)
                .post(route, Map.of("level", "easy"), "Idempotency-Key", "k")
                .expect(422, "idempotency_key_reused");
        assertThat(Table.seated(table.post(1, "bots", "").json()))
                .containsExactly(table.seat(1).id(), "bot-medium", "bot-medium", null);

        Response duel = Table.waiting(server, 1, 2).post(1, "bots", "").expect(200);
        assertThat(duel.text("/status") + " " + duel.text("/seats/guest/name")).isEqualTo("active Medium Bot");
    }

    @Test
    void thirtyAtOnceFillExactlyEightSeats() {
        Table table = Table.waiting(server, 1, 8);
        List<User> crowd =
                IntStream.range(0, 30).mapToObj(any -> server.guest("Ece")).toList();
        List<Response> replies = AtOnce.of(30, i -> crowd.get(i).join(table.id()));

        List<String> admitted = IntStream.range(0, 30)
                .filter(i -> replies.get(i).status() == 200)
                .mapToObj(i -> crowd.get(i).id())
                .toList();
        assertThat(replies)
                .filteredOn(reply -> reply.status() != 200)
                .hasSize(23)
                .allSatisfy(reply -> reply.expect(409, "game_full"));
        assertThat(Table.seated(table.game().json())).hasSize(8).containsAll(admitted);
        assertThat(table.game().number("/version")).isEqualTo(9);
    }

    @RepeatedTest(10)
    void startingLeavingAndJoiningAtOnceLeaveNoGapOrDouble() {
        Table table = Table.waiting(server, 6, 9);
        List<User> late =
                IntStream.range(0, 4).mapToObj(any -> server.guest("Can")).toList();
        List<Response> replies = AtOnce.of(
                9,
                i -> i < 4
                        ? late.get(i).join(table.id())
                        : i < 8 ? table.post(i - 2, "leave", "") : table.post(1, "start", ""));

        List<String> expected =
                new ArrayList<>(List.of(table.seat(1).id(), table.seat(6).id()));
        for (int i = 0; i < 8; i++) {
            if ((replies.get(i).status() == 200) == (i < 4)) {
                expected.add(i < 4 ? late.get(i).id() : table.seat(i - 2).id());
            }
        }
        Response game = table.game();
        assertThat(Table.seated(game.json())).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(game.at("/state/boards").propertyNames())
                .containsExactlyElementsOf(game.at("/seats").propertyNames());
    }

    @Test
    void gamesOfEverySizeAreShownUnlessFewerSeatsAreAskedFor() {
        String lobby = Ids.id();
        User host = server.guest("Ada");
        User third = server.guest("Can");
        try (Socket duels = server.nobody().socket();
                Socket all = server.nobody().socket()) {
            duels.ask(Map.of("type", "subscribe_lobby", "lobby", lobby, "maxPlayers", 2));
            all.ask(Map.of("type", "subscribe_lobby", "lobby", lobby));
            String id = host.create(Map.of("lobby", lobby, "maxPlayers", 4, "options", Map.of("level", Duel.LEVEL)));
            server.guest("Ece").join(id).expect(200);
            third.join(id).expect(200);

            all.await(frame -> frame.at("/game/seats/seat3").isObject());
            assertThat(duels.flush().received("lobby")).isEmpty();
            for (String list : List.of("/api/games?lobby=" + lobby, "/api/games?player=me")) {
                assertThat(third.get(list).items("/id")).containsExactly(id);
                assertThat(third.get(list + "&maxPlayers=3").items("/id")).isEmpty();
                assertThat(third.get(list + "&maxPlayers=4").items("/id")).containsExactly(id);
            }
            assertThat(server.admin().get("/api/admin/games?lobby=" + lobby).items("/id"))
                    .containsExactly(id);
        }
    }
}
