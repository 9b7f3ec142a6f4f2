package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ChoosingSeatsTest {
    private final Server server = Examples.server();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");
    private final User can = server.guest("Can");

    @Test
    void aRoomShowsItsTeamsAndPlayersChooseTheirPartners() {
        String id = ada.create(Map.of("gameType", "pisti", "minPlayers", 4));
        assertThat(ada.game(id).at("/teams").toString()).isEqualTo("{\"host\":1,\"guest\":2,\"seat3\":1,\"seat4\":2}");

        sit(can, id, "seat4").expect(200);
        ece.join(id).expect(200);
        Response moved = sit(ece, id, "seat3").expect(200);
        assertThat(Table.seated(moved.json())).containsExactly(ada.id(), null, ece.id(), can.id());
        assertThat(sit(ece, id, "seat3").expect(200).number("/version")).isEqualTo(moved.number("/version"));

        server.forget(id);
        Response started = ada.post("/api/games/" + id + "/bots").expect(200);
        assertThat(started.text("/status")).isEqualTo("active");
        assertThat(Table.seated(started.json())).containsExactly(ada.id(), "bot-medium", ece.id(), can.id());
        sit(ece, id, "guest").expect(409, "game_started");
    }

    @Test
    void chosenSeatsCloseUpAtAnEarlyStartAndTheLogReplays() {
        String id = ada.create(Map.of("gameType", "pisti", "maxPlayers", 4));
        ece.join(id).expect(200);
        sit(ece, id, "seat4").expect(200);
        Response started = ada.post("/api/games/" + id + "/start").expect(200);
        assertThat(Table.seated(started.json())).containsExactly(ada.id(), ece.id());
        assertThat(started.at("/teams").isNull()).isTrue();

        ece.resign(id).expect(200);
        ada.awaitFinished(id);
        server.pack(List.of(id));

        assertThat(seatedAt(id, 2)).containsExactly(ada.id(), ece.id(), null, null);
        assertThat(seatedAt(id, 3)).containsExactly(ada.id(), null, null, ece.id());
        assertThat(seatedAt(id, 4)).containsExactly(ada.id(), ece.id());
    }

    @Test
    void aSeatThatCannotBeHadIsRefusedAndNobodyLosesTheirOwn() {
        String id = ada.create(Duel.table(5));
        ece.join(id).expect(200);
        can.join(id).expect(200);

        sit(can, id, "guest").expect(409, "seat_taken");
        sit(server.guest("Deniz"), id, "host").expect(409, "seat_taken");
        assertThat(sit(can, id, "seat6").expect(400, "invalid_request").text("/field"))
                .isEqualTo("seat");
        sit(ada, id, "seat4").expect(403, "forbidden");
        assertThat(Table.seated(ada.game(id).json())).containsExactly(ada.id(), ece.id(), can.id(), null, null);
        assertThat(ada.game(id).at("/teams").isNull()).isTrue();
    }

    @Test
    void aPlayerWithNoGamesToSpareMayStillChangeSeats() {
        String id = ada.create(Duel.table(4));
        ece.join(id).expect(200);
        Response made;
        do {
            made = ece.post("/api/games", Duel.room());
        } while (made.status() == 201);
        made.expect(409, "too_many_games");

        sit(ece, id, "seat4").expect(200);
    }

    private List<String> seatedAt(String id, int version) {
        return Table.seated(
                ada.get("/api/games/" + id + "?version=" + version).expect(200).json());
    }

    private static Response sit(User player, String id, String seat) {
        return player.post("/api/games/" + id + "/join", Map.of("seat", seat));
    }
}
