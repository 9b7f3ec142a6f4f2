package dev.hakem.features.friends;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Friends, blocks, challenges and declines, on two nodes. */
class FriendsTest {
    private final Server server = Packaged.server();
    private final User ada = server.guest("Ada");
    private final User ece = Packaged.another().guest("Ece");

    @Test
    void onlyFriendsWhoHaveAddedEachOtherSeeWhoIsOnline() {
        try (Socket here = ece.socket()) {
            here.flush();
            Response added = put(ada, "friends", ece).expect(200);
            put(ada, "friends", ece).expect(200);

            assertThat(added.text("/mutual")).isEqualTo("false");
            assertThat(added.at("/online").isNull()).isTrue();
            assertThat(ece.get("/api/me/friends").at("/items")).isEmpty();
            assertThat(notices(ece, "friend")).isEqualTo(1);

            assertThat(put(ece, "friends", ada).text("/online")).isEqualTo("false");
            Eventually.holds(() -> assertThat(ada.get("/api/me/friends").text("/items/0/online"))
                    .isEqualTo("true"));
            // As a restart of the database does.
            server.database().execute("delete from online_players");
            Eventually.holds(() -> assertThat(ada.get("/api/me/friends").text("/items/0/online"))
                    .isEqualTo("true"));
        }
        Eventually.holds(() ->
                assertThat(ada.get("/api/me/friends").text("/items/0/online")).isEqualTo("false"));
        ece.delete("/api/me/friends/" + ada.id()).expect(204);
        assertThat(ada.get("/api/me/friends").at("/items/0/online").isNull()).isTrue();

        ece.delete("/api/me").expect(204);
        assertThat(ada.get("/api/me/friends").at("/items")).isEmpty();
        put(ada, "friends", ada).expectInvalid("playerId");
        ada.send("PUT", "/api/me/friends/bot-easy", "").expectInvalid("playerId");
    }

    @Test
    void twoWhoAddEachOtherAtOnceAreFriends() {
        AtOnce.of(2, n -> (n == 0 ? put(ada, "friends", ece) : put(ece, "friends", ada)).expect(200));

        assertThat(ada.get("/api/me/friends").text("/items/0/mutual")).isEqualTo("true");
    }

    @Test
    void aChallengeIsAPrivateRoomThatOnlyItsPlayerCanTakeOrDecline() {
        Response room = challenge(ada, ece).expect(201);
        String id = room.text("/id");
        User can = server.guest("Can");

        assertThat(room.text("/visibility") + room.text("/challenged")).isEqualTo("private" + ece.id());
        can.game(id).expect(404);
        can.post("/api/games/" + id + "/join", Map.of("invite", room.text("/invite")))
                .expect(409, "game_full");
        decline(can, id).expect(404);
        decline(ada, id).expect(403);
        assertThat(ece.join(id).text("/status")).isEqualTo("active");
        decline(ece, id).expect(409, "game_started");

        String second = challenge(ada, ece).text("/id");
        for (int twice = 0; twice < 2; twice++) {
            assertThat(decline(ece, second).expect(200).text("/result"))
                    .isEqualTo("{\"outcome\":\"void\",\"winner\":null,\"reason\":\"declined\"}");
        }
        challenge(ada, ada).expectInvalid("challenge");
        ada.post("/api/games", Map.of("challenge", "nobody")).expect(404);
        ada.post("/api/games", Map.of("challenge", ece.id(), "maxPlayers", 3)).expectInvalid("challenge");
        ada.post("/api/games", Map.of("challenge", ece.id(), "visibility", "public"))
                .expectInvalid("challenge");
    }

    @Test
    void decliningALargerRematchFreesOneSeatAndTheLastDeclineClosesIt() {
        Table table = Table.active(server, 3);
        server.admin().finish(table.id(), Map.of("winner", "host")).expect(200);
        String id = table.post(1, "rematch", Map.of()).expect(200).text("/id");

        assertThat(decline(table.seat(2), id).expect(200).text("/status")).isEqualTo("waiting");

        assertThat(table.seat(2).get("/api/rematches").at("/items")).isEmpty();
        assertThat(table.seat(3).get("/api/rematches").at("/items")).hasSize(1);
        table.seat(2).join(id).expect(403);
        table.seat(3).join(id).expect(200);
        assertThat(decline(table.seat(3), id).text("/result/reason")).isEqualTo("declined");
        table.seat(1).get("/api/games/" + id + "?version=2").expect(200);
    }

    @Test
    void nobodyReachesAPlayerWhoHasBlockedThem() {
        String played = ada.create(Duel.room());
        ece.join(played).expect(200);
        ece.resign(played).expect(200);
        put(ada, "friends", ece).expect(200);
        put(ece, "friends", ada).expect(200);
        String waiting = challenge(ece, ada).text("/id");

        put(ada, "blocks", ece).expect(200);

        assertThat(ece.game(waiting).text("/result/reason")).isEqualTo("declined");
        assertThat(List.of(ada, ece))
                .allSatisfy(each ->
                        assertThat(each.get("/api/me/friends").at("/items")).isEmpty());
        challenge(ece, ada).expect(403, "forbidden");
        put(ece, "friends", ada).expect(403, "forbidden");
        ece.post("/api/games/" + played + "/rematch").expect(403, "forbidden");
        assertThat(notices(ada, "friend")).isEqualTo(1);
        assertThat(ada.get("/api/me/blocks").items("/player/id")).containsExactly(ece.id());
        assertThat(ece.get("/api/me/blocks").at("/items")).isEmpty();

        ada.delete("/api/me/blocks/" + ece.id()).expect(204);
        challenge(ece, ada).expect(201);
    }

    @Test
    void quickMatchPassesOverABlockedPlayerForTheNext() {
        put(ece, "blocks", ada).expect(200);
        Map<String, String> ticket =
                Map.of("gameType", "chess", "lobby", ada.id().toLowerCase(Locale.ROOT));
        ada.post("/api/matchmaking", ticket);
        assertThat(ece.post("/api/matchmaking", ticket).text("/status")).isEqualTo("queued");

        server.guest("Can").post("/api/matchmaking", ticket);

        Eventually.holds(
                () -> assertThat(ada.get("/api/matchmaking").text("/status")).isEqualTo("matched"));
        assertThat(ece.get("/api/matchmaking").text("/status")).isEqualTo("queued");
        ece.delete("/api/matchmaking").expect(204);
    }

    @Test
    void aListHasAThousandPlaces() {
        server.database().execute("""
                with made as (insert into players (id, name, role) select ? || n, 'Someone', 'player' from generate_series(1, 1000) n returning id)
                insert into contacts select ?, id, false from made""", ada.id(), ada.id());

        put(ada, "friends", ece).expect(413, "too_large");
        put(ada, "blocks", ece).expect(200);
        assertThat(notices(ece, "friend")).isZero();
    }

    private long notices(User player, String kind) {
        return server.database()
                .count("select count(*) from notices where player_id = ? and kind = ?", player.id(), kind);
    }

    private static Response put(User player, String list, User other) {
        return player.send("PUT", "/api/me/" + list + "/" + other.id(), "");
    }

    private static Response challenge(User player, User other) {
        return player.post("/api/games", Map.of("gameType", "chess", "challenge", other.id()));
    }

    private static Response decline(User player, String gameId) {
        return player.post("/api/games/" + gameId + "/decline");
    }
}
