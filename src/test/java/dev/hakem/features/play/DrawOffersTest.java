package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class DrawOffersTest {
    private final Server server = Server.shared();

    @Test
    void offersPastTheThirdSinceTheLastMoveDoNothing() {
        Duel duel = Duel.active(server);
        for (int offer = 0; offer < 3; offer++) {
            assertThat(duel.host().draw(duel.id(), "offer").expect(200).text("/drawOffer"))
                    .isEqualTo("host");
            duel.guest().draw(duel.id(), "reject").expect(200);
        }

        Response fourth = duel.host().draw(duel.id(), "offer").expect(200);

        assertThat(fourth.text("/drawOffer")).isNull();
        assertThat(fourth.number("/version")).isEqualTo(8);
        assertThat(duel.guest().draw(duel.id(), "offer").expect(200).text("/drawOffer"))
                .isEqualTo("guest");
        duel.host().move(duel.id(), Duel.THERE).expect(200);
        assertThat(duel.host().draw(duel.id(), "offer").expect(200).text("/drawOffer"))
                .isEqualTo("host");
    }

    @Test
    void aSeatThatHasUsedUpItsOffersLeavesTheOtherItsOwn() {
        Duel duel = Duel.active(server);
        server.database().execute("""
                with offers as (
                    insert into events (game_id, version, at, kind, status, seat, player_id, detail)
                    select ?, 2 + n, now(), 'draw', 'active', 'host', ?, format('{"action":"%s"}', case n % 2 when 1 then 'offer' else 'cancel' end)
                    from generate_series(1, 1000) n)
                update positions set version = 1002 where game_id = ?""", duel.id(), duel.host().id(), duel.id());
        duel.host().move(duel.id(), Duel.THERE).expect(200);

        duel.host().draw(duel.id(), "offer").expect(409, "move_limit");

        assertThat(duel.guest().draw(duel.id(), "offer").expect(200).text("/drawOffer"))
                .isEqualTo("guest");
        assertThat(duel.host().draw(duel.id(), "offer").expect(200).text("/result/reason"))
                .isEqualTo("draw_agreed");
    }

    @Test
    void aBotDeclines() {
        User ada = server.guest("Ada");
        String id = ada.create(Map.of("gameType", "chess", "opponent", "bot", "botLevel", "easy"));
        try (Socket socket = ada.socket()) {
            socket.subscribe(id);

            ada.draw(id, "offer").expect(200);

            JsonNode answer =
                    socket.await(frame -> frame.at("/event/action").asString("").equals("reject"));
            assertThat(answer.at("/event/seat").asString()).isEqualTo("guest");
            assertThat(answer.at("/game/drawOffer").isNull()).isTrue();
        }
        ada.resign(id).expect(200);
    }

    @Test
    void aBotThatHostsDeclinesToo() {
        User ada = server.guest("Ada");
        String id = server.admin()
                .post(
                        "/api/admin/games",
                        Map.of(
                                "gameType",
                                "chess",
                                "players",
                                List.of(Map.of("id", "bot-easy"), Map.of("id", ada.id()))))
                .expect(201)
                .text("/id");

        ada.draw(id, "offer").expect(200);

        Eventually.holds(() -> assertThat(ada.events(id).items("/action")).contains("reject"));
        ada.resign(id).expect(200);
    }
}
