package dev.hakem.features.matchmaking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Match;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.sql.Connection;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.postgresql.PGConnection;
import tools.jackson.databind.JsonNode;

class MatchmakingTest {
    private static final String PATH = "/api/matchmaking";

    private static Server one;
    private static Server two;
    private static Postgres database;

    private final String lobby = Ids.id();

    /** The second node looks after its sockets' tickets as often as the first. */
    @BeforeAll
    static void startTwoNodes() {
        one = Server.shared();
        database = one.database();
        two = Server.start(database);
    }

    @AfterAll
    static void stop() {
        two.close();
    }

    @Test
    void twoHundredWhoSeekAtOnceOnTwoNodesGetOneHundredGames() {
        List<User> players = IntStream.range(0, 200)
                .mapToObj(i -> (i % 2 == 0 ? one : two).guest("Seeker " + i))
                .toList();

        // A 503 under this load asks for a retry, which is what a client does.
        AtOnce.of(
                200,
                i -> Eventually.within(Eventually.PATIENCE)
                        .until(() -> seek(players.get(i), "chess").status(), status -> status == 200 || status == 202));

        Map<String, List<String>> byGame = new HashMap<>();
        for (User player : players) {
            Response found = Match.awaitGame(player);
            assertThat(List.of(found.text("/game/seats/host/id"), found.text("/game/seats/guest/id")))
                    .containsOnlyOnce(player.id());
            byGame.computeIfAbsent(found.text("/game/id"), id -> new ArrayList<>())
                    .add(player.id());
        }
        assertThat(byGame)
                .hasSize(100)
                .allSatisfy((id, seated) -> assertThat(seated).hasSize(2));
        assertThat(games()).isEqualTo(100);
    }

    @Test
    void bothAreToldOnTheirOwnNodes() {
        User ada = one.guest("Ada");
        User ece = two.guest("Ece");
        assertThat(ada.get(PATH).body()).isEqualTo("{\"status\":\"idle\"}");
        try (Socket adas = ada.socket();
                Socket eces = ece.socket()) {
            Response queued = seek(ada, "number-sort").expect(202);
            assertThat(Stream.of("/status", "/ticket/gameType", "/ticket/lobby").map(queued::text))
                    .containsExactly("queued", "number-sort", lobby);
            seek(ece, " NUMBER-SORT ");

            Response found = Match.awaitGame(ece);
            assertMeets(ece, ada);
            assertThat(Stream.of("status", "rated", "visibility", "lobby").map(field -> found.text("/game/" + field)))
                    .containsExactly("active", "true", "public", lobby);
            for (Socket socket : List.of(adas, eces)) {
                JsonNode push =
                        socket.await(frame -> frame.path("type").asString().equals("matched"));
                assertThat(push.at("/game/id").asString()).isEqualTo(found.text("/game/id"));
            }
        }
    }

    @Test
    void aMatchedPlayerGetsNoSecondGameUntilTheFirstIsDecided() {
        Match match = Match.of("chess", one.guest("Ada"), two.guest("Ece"));
        seek(one.guest("Can"), "trip-draft").expect(202);

        match.host().delete(PATH).expect(204);
        assertThat(seek(match.host(), "trip-draft").expect(200).text("/game/id"))
                .isEqualTo(match.id());

        match.host().resign(match.id()).expect(200);
        assertThat(status(match.guest())).isEqualTo("idle");
        seek(match.host(), "trip-draft");
        assertThat(Match.awaitGame(match.host()).text("/game/gameType")).isEqualTo("trip-draft");
    }

    @Test
    void seekingManyTimesAtOnceIsOneTicket() {
        User ada = one.guest("Ada");
        AtOnce.of(10, i -> seek(ada.on(i % 2 == 0 ? one : two), "chess").expect(202));
        assertThat(games()).isZero();

        User ece = one.guest("Ece");
        AtOnce.of(12, i -> seek((i < 6 ? ada : ece).on(i % 2 == 0 ? one : two), "chess"));

        assertThat(Match.awaitGame(ada).text("/game/id"))
                .isEqualTo(Match.awaitGame(ece).text("/game/id"));
        assertThat(games()).isOne();
    }

    @Test
    void typesAndLobbiesDoNotMixAndANewRequestReplacesTheOld() {
        User ada = one.guest("Ada");
        User ece = one.guest("Ece");
        seek(ada, "chess").expect(202);
        seek(ece, "trip-draft").expect(202);
        one.guest("Can")
                .post(PATH, Map.of("gameType", "chess", "lobby", Ids.id()))
                .expect(202);

        seek(ada, "trip-draft");

        assertMeets(ada, ece);
    }

    @Test
    void thoseWhoLeftOrWereBannedAreNotMatched() {
        User left = one.guest("Ada");
        seek(left, "chess").expect(202);
        left.on(two).delete(PATH).expect(204);
        assertThat(status(left)).isEqualTo("idle");
        User banned = one.guest("Ece");
        seek(banned, "chess").expect(202);
        one.admin().post("/api/admin/players/" + banned.id() + "/ban").expect(200);

        seek(one.guest("Can"), "chess").expect(202);

        assertThat(games()).isZero();
    }

    @Test
    void distantRatingsMeetOnlyAfterWaiting() {
        User master = one.guest("Ada");
        User novice = two.guest("Ece");
        database.execute("insert into records values (?, 'chess', 0, 0, 0, 9000, 50, 0.06)", master.id());
        seek(master, "chess").expect(202);
        seek(novice, "chess").expect(202);
        assertThat(games()).isZero();

        database.execute(
                "update tickets set queued_at = now() - interval '150 seconds' where player_id = ?", master.id());

        assertMeets(novice, master);
    }

    @Test
    void aTicketLapsesUnlessItsPlayerAsksOrHoldsASocket() {
        User gone = one.guest("Ada");
        seek(gone, "chess").expect(202);
        age(gone, 61);
        User asks = one.guest("Ece");
        seek(asks, "chess").expect(202);
        assertThat(status(gone)).isEqualTo("idle");

        age(asks, 30);
        assertThat(status(asks)).isEqualTo("queued");
        assertThat(secondsUnseen(asks)).isLessThan(30);

        try (Socket socket = asks.on(two).socket()) {
            age(asks, 30);
            Eventually.holds(() -> assertThat(secondsUnseen(asks)).isLessThan(30));
            assertThat(socket.isOpen()).isTrue();
        }
    }

    @Test
    void aPlayerWhoReachesTheLimitWhileWaitingCostsTheOtherNothing() {
        User busy = one.guest("Ada");
        User ece = two.guest("Ece");
        seek(busy, "chess").expect(202);
        for (int i = 0; i < 20; i++) {
            busy.create(Duel.room());
        }

        seek(ece, "chess").expect(202);

        Eventually.holds(() -> assertThat(status(busy)).isEqualTo("idle"));
        seek(busy, "chess").expect(409, "too_many_games");
        User can = one.guest("Can");
        seek(can, "chess");
        assertMeets(can, ece);
    }

    @Test
    void aPairingThatADeadNodeLeftIsCarriedOutOnce() {
        User ada = one.guest("Ada");
        User ece = two.guest("Ece");
        String key = "pairing " + Ids.id();
        String leave =
                "insert into pairings (key, game_type, lobby, player_ids, attempts) values (?, 'chess', ?, array[?, ?], 1)";
        // It died before creating the game.
        database.execute(
                "with p as (" + leave
                        + " returning *) insert into tickets (player_id, game_type, lobby, pairing, players)"
                        + " select unnest(player_ids), game_type, lobby, key, 2 from p",
                key,
                lobby,
                ada.id(),
                ece.id());
        String game = Match.awaitGame(ada).text("/game/id");
        awaitClosed(key);

        // It died after creating the game, and before saying so.
        database.execute(leave, key, lobby, ada.id(), ece.id());
        awaitClosed(key);

        assertThat(Match.awaitGame(ece).text("/game/id")).isEqualTo(game);
        assertThat(games()).isOne();
    }

    @Test
    void aRoomThatStartsDropsTheTicketsOfBothItsPlayersHoweverShortTheGame() {
        Duel room = Duel.waiting(one);
        seek(room.host(), "chess").expect(202);
        seek(room.guest(), "trip-draft").expect(202);

        room.guest().on(two).join(room.id()).expect(200);
        room.guest().resign(room.id()).expect(200);

        User can = one.guest("Can");
        seek(can, "chess").expect(202);
        for (User player : List.of(room.host(), room.guest())) {
            assertThat(Stream.of("/status", "/interruptedBy").map(player.get(PATH)::text))
                    .containsExactly("idle", room.id());
        }
        assertThat(games()).isZero();
        seek(room.host(), "chess");
        assertMeets(room.host(), can);
    }

    @Test
    void aBotsGameDropsTheTicketButASoloOrASlowOneDoesNotAndAPlayerMayQueueAgain() {
        Duel slow = Duel.waiting(one);
        User ada = slow.host();
        seek(ada, "chess").expect(202);
        Map<String, Object> room = Duel.room();
        room.put("opponent", "none");
        ada.create(room);
        assertThat(status(ada)).isEqualTo("queued");
        slow.guest().join(slow.id()).expect(200);
        database.execute("update positions set awaited_at = null where game_id = ?", slow.id());
        assertThat(status(ada)).isEqualTo("queued");

        String bots = ada.create(Map.of("gameType", "chess", "opponent", "bot"));
        assertThat(ada.get(PATH).text("/interruptedBy")).isEqualTo(bots);

        seek(ada, "chess").expect(202);
        seek(one.guest("Can"), "chess");
        assertThat(Match.awaitGame(ada).text("/game/lobby")).isEqualTo(lobby);
    }

    @Test
    void aDroppedTicketThatIsTakenAgainIsPairedAtOnce() {
        Duel room = Duel.waiting(one);
        User ada = room.host();
        try (Socket socket = ada.socket()) {
            seek(ada, "chess").expect(202);
            room.guest().join(room.id()).expect(200);
            JsonNode push = socket.await(frame -> frame.path("type").asString().equals("started"));
            assertThat(push.at("/game/id").asString()).isEqualTo(room.id());
            assertThat(socket.flush().received("matched")).isEmpty();
            assertThat(status(ada)).isEqualTo("idle");

            assertThat(seek(ada.on(two), "chess").expect(202).at("/ticket").has("heldFor"))
                    .isFalse();
            seek(one.guest("Can"), "chess");

            assertThat(Match.awaitGame(ada).text("/game/gameType")).isEqualTo("chess");
        }
    }

    /** A fair lot gives the same host 24 times in one run of eight million. */
    @Test
    void seatsAreDrawnByLot() {
        User early = one.guest("Ada");
        User late = one.guest("Ece");
        Set<User> hosts = new HashSet<>();
        for (int game = 0; game < 24 && hosts.size() < 2; game++) {
            Match match = Match.of("score-duel", early, late);
            hosts.add(match.host());
            late.resign(match.id()).expect(200);
        }
        assertThat(hosts).hasSize(2);
    }

    @Test
    void aSpentTicketThatAnotherIsDeletingIsNoMatch() throws Exception {
        Match match = Match.of("chess", one.guest("Ada"), one.guest("Ece"));
        User ada = match.host();
        try (Connection tidying = database.connect();
                Statement statement = tidying.createStatement()) {
            tidying.setAutoCommit(false);
            statement.execute("delete from tickets where player_id = '" + ada.id() + "'");
            ada.resign(match.id()).expect(200);
            FutureTask<Response> again = new FutureTask<>(() -> seek(ada, "chess"));
            new Thread(again).start();
            Eventually.holds(() -> assertThat(database.count(
                            "select count(*) from pg_stat_activity where ? = any(pg_blocking_pids(pid))",
                            tidying.unwrap(PGConnection.class).getBackendPID()))
                    .isPositive());
            tidying.commit();

            assertThat(again.get().expect(202).text("/ticket/lobby")).isEqualTo(lobby);
        }
        assertThat(status(ada)).isEqualTo("queued");
    }

    @Test
    void aBadRequestNamesItsField() {
        User ada = one.guest("Ada");
        ada.post(PATH).expectInvalid("gameType");
        seek(ada, "go").expectInvalid("gameType");
        ada.post(PATH, Map.of("gameType", "chess", "lobby", "a\0b")).expectInvalid("lobby");
        ada.post(PATH, Map.of("gameType", "chess", "rating", 3000)).expectInvalid("rating");
        assertThat(status(ada)).isEqualTo("idle");
    }

    private Response seek(User player, String gameType) {
        return player.post(PATH, Map.of("gameType", gameType, "lobby", lobby));
    }

    private static void assertMeets(User seeker, User other) {
        assertThat(Table.seated(Match.awaitGame(seeker).at("/game")))
                .containsExactlyInAnyOrder(seeker.id(), other.id());
    }

    private long games() {
        return database.count("select count(*) from games where lobby = ?", lobby);
    }

    private static String status(User player) {
        return player.get(PATH).expect(200).text("/status");
    }

    private static void awaitClosed(String key) {
        Eventually.holds(() -> assertThat(database.count("select count(*) from pairings where key = ?", key))
                .isZero());
    }

    private static void age(User player, int seconds) {
        database.execute(
                "update tickets set seen_at = now() - ? * interval '1 second' where player_id = ?",
                seconds,
                player.id());
    }

    private static long secondsUnseen(User player) {
        return database.count(
                "select ceil(extract(epoch from now() - seen_at)) from tickets where player_id = ?", player.id());
    }
}
