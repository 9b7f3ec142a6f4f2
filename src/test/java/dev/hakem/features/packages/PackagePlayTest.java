package dev.hakem.features.packages;

import static dev.hakem.testing.Packaged.NIM;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** All that the server gives a game, for a package. */
class PackagePlayTest {
    /** Everyone names a number in secret, twice. The spies are the odd seats, who win if the total is odd. */
    private static final String SPIES = """
            name: 'Spies', playerCounts: [2, 3, 4],
            setUp: () => ({ round: 0, total: 0, said: {} }),
            toAct: ({ board, seats }) => seats.filter((seat) => !(seat in board.said)),
            legalMoves: () => [{ say: 0 }, { say: 1 }],
            play({ board, seat, seats, move }) {
              board.said[seat] = move.say;
              if (seats.every((each) => each in board.said)) {
                return { round: board.round + 1, total: board.total + Object.values(board.said).reduce((a, b) => a + b), said: {} };
              }
            },
            view: ({ board, seat }) => ({ round: board.round, total: board.total, mine: board.said[seat] ?? null }),
            ending: ({ board, seats }) =>
              board.round < 2 ? null : { winners: seats.filter((_, i) => i % 2 === board.total % 2), reason: 'unmasked' },
            """;

    private static final Map<String, Integer> ONE = Map.of("say", 1);
    private static final Map<String, Integer> ZERO = Map.of("say", 0);

    private final Server server = Packaged.server();

    @Test
    void seatsChooseAtOnceInSecretOnOneClockAndASecretTeamWins() {
        Table table = Packaged.of(SPIES).table(4);
        String id = table.id();
        Response start = table.game();
        assertThat(start.text("/toAct")).isEqualTo("[\"host\",\"guest\",\"seat3\",\"seat4\"]");
        assertThat(start.at("/state/turn").isNull()).isTrue();
        assertThat(start.at("/teams").isNull()).isTrue();
        try (Socket guest = table.seat(2).on(Packaged.another()).socket()) {
            guest.ask(Map.of("type", "subscribe", "gameId", id, "lean", true));

            Response moved = table.seat(3).move(id, ONE).expect(200);

            assertThat(moved.number("/game/state/board/mine")).isEqualTo(1);
            assertThat(moved.at("/game/state/legalMoves")).isEmpty();
            assertThat(moved.text("/game/deadline")).isEqualTo(start.text("/deadline"));
            JsonNode pushed = guest.awaitEvent("move");
            assertThat(pushed.at("/event/move").isNull()).isTrue();
            assertThat(pushed.at("/game/state/board/mine").isNull()).isTrue();
            assertThat(pushed.at("/game/state/legalMoves")).hasSize(2);
            table.seat(3).move(id, ONE).expect(409, "not_your_turn");
            AtOnce.of(3, n -> table.seat(List.of(1, 2, 4).get(n)).move(id, ZERO).expect(200));
            Response next = table.seat(2).game(id);
            assertThat(guest.awaitVersion(next.number("/version")).get("game")).isEqualTo(next.json());
            assertThat(guest.patches()).isNotEmpty();
        }
        assertThat(table.game().text("/deadline")).isNotEqualTo(start.text("/deadline"));
        int hidden = table.seat(4).move(id, ZERO).number("/game/version");
        server.admin().get("/api/games/" + id + "?as=seat4").expect(403, "forbidden");
        AtOnce.of(3, n -> table.seat(n + 1).move(id, ZERO).expect(200));

        assertThat(table.outcome()).isEqualTo("win guest unmasked: guest 1, seat4 1, host 3, seat3 3");
        String then = "/api/games/" + id + "?version=" + hidden;
        assertThat(server.admin().get(then).at("/state/board/mine").isNull()).isTrue();
        assertThat(server.admin().get(then + "&as=seat4").number("/state/board/mine"))
                .isZero();
        assertThat(server.admin()
                        .get("/api/games/" + id + "/events?as=seat3")
                        .json()
                        .get("items")
                        .valueStream()
                        .filter(event -> event.path("move").isObject()
                                && event.get("status").asString().equals("active"))
                        .map(event -> event.get("seat").asString()))
                .containsOnly("seat3");
        table.seat(1).get(then + "&as=seat4").expect(403, "forbidden");
        server.admin().get(then + "&as=seat5").expectInvalid("as");
        assertThat(server.admin().get("/api/admin/audit").items("/action")).contains("view_as");
    }

    @Test
    void allWhoMissAPhaseAreDealtWithAtOnceAndTheRestPlayOn() {
        Packaged spies = Packaged.of(SPIES);
        Table deserted = spies.table(3, "turnSeconds", 2);
        Table stoodIn = Packaged.of(SPIES + "standIn: ({ legalMoves }) => legalMoves[0],")
                .table(3, "turnSeconds", 2);
        Table table = spies.table(4, "turnSeconds", 5);
        for (int seat : List.of(1, 2)) {
            table.seat(seat).move(table.id(), ZERO).expect(200);
        }

        Eventually.holds(() -> assertThat(table.game().text("/out")).contains("seat3", "seat4"));
        Eventually.holds(
                () -> assertThat(table.game().number("/state/board/round")).isEqualTo(1));
        for (int seat : List.of(1, 2)) {
            table.seat(seat).move(table.id(), ZERO).expect(200);
        }

        assertThat(table.outcome()).contains("unmasked");
        assertThat(deserted.outcome()).isEqualTo("draw null timeout: host 1, guest 1, seat3 1");
        assertThat(stoodIn.outcome()).isEqualTo("win host unmasked: host 1, seat3 1, guest 3");
        table.seat(1).get("/api/games/" + table.id() + "?version=8").expect(200);
    }

    @Test
    void aSeatThatHasFinishedKeepsItsPlaceAndOneThatLeavesIsKnownToTheBoard() {
        Table table = Packaged.of("""
                        name: 'Race', playerCounts: [4],
                        setUp: () => ({ home: [], gone: [] }),
                        legalMoves: () => [{ run: true }, { run: false }],
                        play({ board, seat, move }) { if (move.run) board.home.push(seat); },
                        hasFinished: ({ board, seat }) => board.home.includes(seat),
                        dropOut({ board, seat }) { board.gone.push(seat); },
                        ending: ({ board }) => board.home.length + board.gone.length < 3 ? null : { places: board.home.map((seat) => [seat]), reason: 'home' },
                        """).table(4);
        table.seat(1).move(table.id(), Map.of("run", true)).expect(200);
        table.seat(1).resign(table.id()).expect(200);
        table.seat(3).resign(table.id()).expect(200);
        table.seat(2).move(table.id(), Map.of("run", false)).expect(200);
        table.seat(4).move(table.id(), Map.of("run", false)).expect(200);
        table.seat(2).move(table.id(), Map.of("run", true)).expect(200);

        assertThat(table.outcome()).isEqualTo("win host home: host 1, guest 2, seat4 3, seat3 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            draw: true                                        | draw null over: host 1, guest 1, seat3 1
            scores: { host: 0.5, guest: 2, seat3: 0.5 }       | win guest over: guest 1, host 2, seat3 2
            places: [['seat3'], [], ['host']]                 | win seat3 over: seat3 1, host 2, guest 3
            winners: []                                       | loss null over: host 1, guest 1, seat3 1
            """)
    void everyWayToEndGivesItsStandings(String ending, String outcome) {
        Table table = Packaged.of(NIM + "playerCounts: [3], ending: ({ board }) => board.last && { " + ending
                        + ", reason: 'over' },")
                .table(3);

        table.seat(1).move(table.id(), Map.of("take", 1)).expect(200);

        assertThat(table.outcome()).isEqualTo(outcome);
    }

    @Test
    void rulesCheckTheirOwnOptionsAndMovesAndNameTheirTeams() {
        Packaged bids = Packaged.of("""
                name: 'Bids', playerCounts: [4],
                options({ requested: { least = 1 }, refuse }) {
                  if (least < 1) refuse('least', 'must be 1 or more');
                  return { least };
                },
                teams: () => [1, 2, 1, 2],
                setUp: ({ options }) => ({ bid: options.least }),
                play({ board, move, refuse }) {
                  if (!(move.bid > board.bid)) refuse('too_low', { en: 'Bid more', tr: 'Artırın' });
                  board.bid = move.bid;
                },
                viewMove: ({ move, mover, seat }) => (seat === mover ? move : { bid: '?' }),
                ending: () => null,
                """);
        User ada = server.guest("Ada");
        ada.post("/api/games", bids.room(4, "least", 0)).expectInvalid("options.least");
        ada.post("/api/games", bids.room(4, "turnSeconds", 1)).expectInvalid("options.turnSeconds");
        assertThat(ada.get("/api/game-types/" + bids.id()).text("/bot")).isEqualTo("false");
        Table table = bids.table(4, "least", 5, "turnSeconds", 60);

        assertThat(table.game().text("/options")).isEqualTo("{\"least\":5,\"turnSeconds\":60}");
        assertThat(table.game().number("/teams/seat3")).isEqualTo(1);
        assertThat(table.seat(1)
                        .move(table.id(), Map.of("bid", 5))
                        .expect(422, "illegal_move")
                        .text("/reason"))
                .isEqualTo("too_low");
        assertThat(table.seat(1)
                        .move(table.id(), Map.of("bid", 6.5))
                        .expect(200)
                        .text("/event/move"))
                .isEqualTo("{\"bid\":6.5}");
        assertThat(table.seat(2).events(table.id()).text("/items/5/move")).isEqualTo("{\"bid\":\"?\"}");
    }

    @Test
    void botsPlayItAndTheHardOneFindsTheWin() {
        Map<String, Object> room = Packaged.of(NIM).room(2, "stones", 6);
        room.putAll(Map.of("opponent", "bot", "botLevel", "hard"));
        User ada = server.guest("Ada");
        String id = ada.create(room);

        ada.move(id, Map.of("take", 3)).expect(200);

        assertThat(ada.awaitFinished(id).text("/result/winner")).isEqualTo("guest");
    }

    @Test
    void aBotWithNothingToChooseIsLeftToItsDeadline() {
        Map<String, Object> room = Packaged.of(NIM + "canChoose: ({ board }) => board.stones < 40,")
                .room(2, "stones", 50, "turnSeconds", 2);
        room.put("opponent", "bot");
        User ada = server.guest("Ada");
        String id = ada.create(room);

        ada.move(id, Map.of("take", 1)).expect(200);

        assertThat(Table.outcome(ada.awaitFinished(id))).isEqualTo("win host timeout: host 1, guest 2");
    }

    @Test
    void aTournamentKeepsTheVersionThatItStartedWith() {
        Packaged nim = Packaged.of(NIM);
        User admin = server.admin();
        String cup = "/api/tournaments/"
                + admin.post("/api/tournaments", Map.of("name", "Nim night", "gameType", nim.id(), "breakSeconds", 0))
                        .expect(201)
                        .text("/id");
        AtOnce.of(3, n -> server.guest("Player " + n).post(cup + "/join").expect(200));
        nim.published(NIM + "name: 'Second',").published(NIM + "playerCounts: [3],");
        admin.post(cup + "/start").expect(200);

        for (int round = 1; round <= 2; round++) {
            String open = "/api/games?status=active&gameType=" + nim.id();
            Eventually.holds(() -> assertThat(admin.get(open).at("/items")).hasSize(1));
            Response games = admin.get(open);
            assertThat(games.number("/items/0/rulesVersion")).isEqualTo(2);
            nim.published(NIM + "name: 'Round " + round + "',")
                    .post("current", null)
                    .expect(200);
            admin.finish(games.text("/items/0/id"), Map.of("winner", "host")).expect(200);
        }

        Eventually.holds(() -> assertThat(admin.get(cup).text("/status")).isEqualTo("finished"));
    }

    @Test
    void aGameThatIsDecidedByItsDealEndsAtOnce() {
        Table table = Packaged.of(
                        NIM
                                + "ending: ({ board }) => board.stones === 21 ? { winner: 'guest', reason: 'dealt' } : null, play() {},")
                .table(2, "stones", 21);

        assertThat(table.outcome()).isEqualTo("win guest dealt: guest 1, host 2");
    }

    @Test
    void aListedMoveIsKnownHoweverItsNumbersAreWritten() {
        Table table = Packaged.of(NIM).table(2);

        assertThat(table.seat(1).move(table.id(), "{\"take\": 2.0}").expect(200).number("/game/state/board/stones"))
                .isEqualTo(5);
    }

    @Test
    void optionsDrawFreshChanceForEachGame() {
        Packaged nim = Packaged.of(NIM + "options: ({ requested }) => ({ seed: requested.seed ?? Math.random() }),");

        assertThat(nim.table(2).game().text("/options/seed"))
                .isNotEqualTo(nim.table(2).game().text("/options/seed"));
    }

    @Test
    void anothersMissedDeadlineMakesNoMoveStale() {
        Table table = Packaged.of(NIM + "toAct: ({ seats }) => seats, standIn: () => ({ take: 1 }),")
                .table(2, "stones", 100, "turnSeconds", 3);
        int seen = table.seat(1).move(table.id(), Map.of("take", 1)).expect(200).number("/game/version");
        try (Socket host = table.seat(1).socket()) {
            host.subscribe(table.id());
            host.awaitEvent("timeout");
        }

        table.seat(1)
                .post("/api/games/" + table.id() + "/move?seen=" + seen, Map.of("take", 1))
                .expect(200);
        table.seat(2)
                .post("/api/games/" + table.id() + "/move?seen=" + seen, Map.of("take", 1))
                .expect(409, "stale_move");
    }

    @Test
    void aGameThatOnlyStandInsPlayEndsAsAbandoned() {
        Table table =
                Packaged.of(NIM + "play() {}, standIn: () => ({ take: 1 }),").table(2, "turnSeconds", 600);
        // As if they had walked away long ago.
        server.database().execute("""
                with missed as (
                    insert into events (game_id, version, at, kind, status) select ?, 2 + n, now(), 'timeout', 'active' from generate_series(1, 499) n)
                update positions set version = version + 499 where game_id = ?""", table.id(), table.id());

        server.runOutOfTime(table.id());
        assertThat(table.game().text("/status")).isEqualTo("active");
        server.runOutOfTime(table.id());

        assertThat(table.game().text("/result"))
                .isEqualTo("{\"outcome\":\"void\",\"winner\":null,\"reason\":\"abandoned\"}");
    }

    @Test
    void aQuickMatchOfItIsRated() {
        Packaged nim = Packaged.of(NIM + "setUp: () => ({ stones: 1 }),");
        List<User> players = List.of(server.guest("Ada"), Packaged.another().guest("Ece"));
        players.forEach(player -> player.post("/api/matchmaking", Map.of("gameType", nim.id())));
        Eventually.holds(() -> assertThat(players.get(0).get("/api/matchmaking").text("/status"))
                .isEqualTo("matched"));
        Response game = players.get(0).get("/api/matchmaking");
        User host = players.get(
                game.text("/game/seats/host/id").equals(players.get(0).id()) ? 0 : 1);

        host.move(game.text("/game/id"), Map.of("take", 1)).expect(200);

        host.awaitFinished(game.text("/game/id"));
        assertThat(host.get("/api/players/" + host.id())
                        .at("/records/" + nim.id() + "/rating")
                        .asDouble())
                .isGreaterThan(1500);
    }
}
