package dev.hakem.live.presence;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** Two nodes on one database, where two seconds away is an absence. */
class PresenceTest {

    private static final Map<String, String> CLAIM = Map.of("reason", "claim");

    private static Server one;
    private static Server other;

    @BeforeAll
    static void start() {
        one = Examples.server();
        other = Examples.another();
    }

    @AfterAll
    static void stop() {
        other.close();
    }

    @Test
    void subscribersOnAnyNodeSeeWhoComesAndGoes() {
        Duel duel = Duel.waiting(one);
        try (Socket host = duel.host().socket();
                Socket guest = Socket.open(other)) {
            JsonNode snapshot = host.ask(Map.of("type", "subscribe", "gameId", duel.id(), "presence", true));
            assertThat(snapshot.get("presence")).hasToString("{\"online\":[\"host\"],\"watchers\":0}");

            assertThat(guest.subscribe(duel.id()).has("presence")).isFalse();
            awaitPresence(host, "[\"host\"] 1");
            guest.ask(Map.of("type", "auth", "token", duel.guest().token()));
            duel.guest().join(duel.id()).expect(200);
            awaitPresence(host, "[\"host\",\"guest\"] 0");
            guest.ask(Map.of("type", "unsubscribe", "gameId", duel.id()));
            awaitPresence(host, "[\"host\"] 0");

            assertThat(guest.flush().received("presence")).isEmpty();
            assertThat(duel.kinds()).containsExactly("created", "started");
        }
    }

    @Test
    void aClaimWinsOnceTheOpponentHasBeenAwayButNotAfterAReconnect() {
        Duel duel = Duel.active(one);
        User guest = duel.guest().on(other);
        visit(guest, duel.id());
        awaitAbsence(duel.id(), "guest");

        try (Socket back = guest.socket()) {
            back.subscribe(duel.id());
            duel.host().finish(duel.id(), CLAIM).expect(409, "opponent_present");
        }
        awaitAbsence(duel.id(), "guest");
        guest.move(duel.id(), Map.of("from", 3, "to", 0)).expect(422);
        duel.host().finish(duel.id(), CLAIM).expect(409, "opponent_present");
        awaitAbsence(duel.id(), "guest");
        guest.events(duel.id()).expect(200);
        duel.host().finish(duel.id(), CLAIM).expect(409, "opponent_present");

        awaitAbsence(duel.id(), "guest");
        one.guest("Can").finish(duel.id(), CLAIM).expect(403, "not_a_player");
        assertThat(Table.outcome(duel.host().finish(duel.id(), CLAIM).expect(200)))
                .isEqualTo("win host abandoned: host 1, guest 2");
    }

    @Test
    void onlyThoseWhoOnceSubscribedAndAreAwaitedInAFastGameAreAbsent() {
        Table race = Table.active(one, 4);
        User ada = race.seat(1);
        User ece = race.seat(2);
        String notHerTurn = ada.create(Map.of("gameType", "chess"));
        String slow =
                ada.create(Map.of("gameType", "chess", "options", Map.of("daysPerMove", 1, "hostColor", "black")));
        for (String id : List.of(notHerTurn, slow)) {
            ece.join(id).expect(200);
            visit(ece, id);
        }
        visit(ece, race.id());
        visit(race.seat(3), race.id());
        awaitAbsence(race.id(), "seat3");

        ada.finish(notHerTurn, CLAIM).expect(409, "opponent_present");
        ada.finish(slow, CLAIM).expect(409, "opponent_present");
        Response claimed = ada.finish(race.id(), CLAIM).expect(200);
        assertThat(claimed.text("/status") + claimed.text("/out")).isEqualTo("active[\"guest\",\"seat3\"]");
        ada.finish(race.id(), CLAIM).expect(409, "opponent_present");
    }

    @ParameterizedTest
    @CsvSource({
        "4k2q/8/8/8/8/8/8/4K3 w - -, e1d1 e8d8 d1c1, draw null abandoned",
        "4k3/8/8/8/8/8/P7/4K3 w - -, e1d1 e8d8 d1c1, win host abandoned",
        "4k3/8/8/8/8/8/P7/4K3 w - -, e1d1, void null aborted"
    })
    void aClaimGivesWhatTheFlagWould(String fen, String moves, String result) {
        User white = one.guest("Ada");
        User black = one.guest("Ece");
        String id = white.create(Map.of("gameType", "chess", "options", Map.of("fen", fen, "hostColor", "white")));
        black.join(id).expect(200);
        User mover = white;
        for (String move : moves.split(" ", -1)) {
            mover.move(id, Map.of("from", move.substring(0, 2), "to", move.substring(2)))
                    .expect(200);
            mover = mover.equals(white) ? black : white;
        }
        visit(black, id);
        awaitAbsence(id, "guest");

        assertThat(Table.outcome(white.finish(id, CLAIM).expect(200))).startsWith(result + ":");
    }

    @Test
    void aLeaverWhoIsPlayedForCanBeClaimedAgainst() {
        User stayer = one.guest("Ada");
        User leaver = one.guest("Ece");
        String id = stayer.create(Map.of("gameType", "pisti", "options", Map.of("turnSeconds", 2)));
        leaver.join(id).expect(200);
        visit(leaver, id);

        // No turn lasts as long as an absence does.
        Eventually.holds(() -> {
            JsonNode cards = stayer.game(id).at("/state/legalMoves");
            if (!cards.isEmpty()) {
                stayer.move(id, cards.get(0));
            }
            assertThat(stayer.events(id).items("/kind")).contains("timeout");
            assertThat(stayer.finish(id, CLAIM).text("/result/reason")).isEqualTo("abandoned");
        });
        assertThat(stayer.game(id).text("/result/winner")).isEqualTo("host");
    }

    @Test
    void aGroupsRematchDoesNotWaitForAHostWhoHasGone() {
        Table last = Table.active(one, 4);
        one.admin().finish(last.id(), "").expect(200);
        String id = last.post(1, "rematch", "").expect(200).text("/id");
        String start = "/api/games/" + id + "/start";
        try (Socket host = last.seat(1).socket()) {
            host.subscribe(id);
            last.post(2, "rematch", "").expect(200);
            last.post(3, "rematch", "").expect(200);
            last.seat(2).post(start).expect(403, "forbidden");
        }
        awaitAbsence(id, "host");

        last.seat(4).post(start).expect(403, "not_a_player");
        assertThat(last.seat(2).post(start).expect(200).text("/status")).isEqualTo("active");
        assertThat(last.post(4, "rematch", "").expect(409, "game_full").text("/error"))
                .contains("started without you");
    }

    @Test
    void anAbsenceThatARestartCausedDoesNotCount() {
        Duel duel = Duel.active(one);
        try (Socket guest = duel.guest().on(other).socket()) {
            guest.subscribe(duel.id());
            other.close();
        }
        awaitAbsence(duel.id(), "guest");
        long before = System.currentTimeMillis();
        other = Examples.another();

        assertThat(absentAt(duel.id(), "guest")).isAfter(Instant.ofEpochMilli(before + 2000));
        duel.host().finish(duel.id(), CLAIM).expect(409, "opponent_present");
    }

    @Test
    void nodesSayItAllAgainWhenTheDatabaseForgets() {
        Duel duel = Duel.active(one);
        try (Socket guest = duel.guest().on(other).socket()) {
            guest.subscribe(duel.id());
            one.database().execute("truncate presence, presence_leases");

            Eventually.holds(
                    () -> assertThat(presence(duel.id()).text("/online")).isEqualTo("[\"guest\"]"));
        }
    }

    private static void visit(User player, String gameId) {
        try (Socket socket = player.socket()) {
            socket.subscribe(gameId);
        }
    }

    private static Response presence(String gameId) {
        return one.nobody().get("/api/games/" + gameId + "/presence").expect(200);
    }

    private static Instant absentAt(String gameId, String seat) {
        String time = presence(gameId).text("/absentAt/" + seat);
        return time == null ? Instant.MAX : Instant.parse(time);
    }

    private static void awaitAbsence(String gameId, String seat) {
        Eventually.holds(() -> assertThat(absentAt(gameId, seat)).isBefore(Instant.now()));
    }

    private static void awaitPresence(Socket socket, String expected) {
        Eventually.holds(() -> assertThat(socket.received("presence"))
                .last()
                .extracting(push -> push.get("online") + " " + push.get("watchers"))
                .isEqualTo(expected));
    }
}
