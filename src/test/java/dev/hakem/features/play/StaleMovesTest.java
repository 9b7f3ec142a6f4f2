package dev.hakem.features.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A move says which version it was made on, and is not played on a later turn. */
class StaleMovesTest {
    private final Server server = Examples.server();

    @Test
    void aCardThatArrivesAfterTheServerPlayedForItsSeatIsRefused() {
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        String id = ada.create(Map.of("gameType", "pisti", "options", Map.of("turnSeconds", 600)));
        ece.join(id).expect(200);
        JsonNode first = ada.game(id).at("/state/legalMoves/0");
        move(ada, id, 2, first, "first").expect(200);
        move(ece, id, 2, ece.game(id).at("/state/legalMoves/0"), "second").expect(200);

        server.runOutOfTime(id);
        move(ece, id, 3, ece.game(id).at("/state/board/hand/0"), "another's deadline")
                .expect(200);
        JsonNode card = ada.game(id).at("/state/board/hand/0");

        Response late = move(ada, id, 4, card, "late").expect(409, "stale_move");
        assertThat(late.number("/version")).as("the timeout's").isEqualTo(5);
        server.forget(id);
        try (Socket socket = ada.socket()) {
            assertThat(socket.ask(Map.of("type", "move", "gameId", id, "move", card, "seen", 4))
                            .path("code")
                            .asString())
                    .isEqualTo("stale_move");
        }
        assertThat(move(ada, id, 2, first, "first").expect(200).number("/event/version"))
                .as("a retry")
                .isEqualTo(3);
        assertThat(move(ada, id, 5, card, "late").expect(200).number("/event/version"))
                .isEqualTo(7);
    }

    @Test
    void movesOfAnySeatMakeNoneStale() {
        Duel duel = Duel.active(server);
        move(duel.host(), duel.id(), 2, Duel.THERE, "a").expect(200);
        move(duel.guest(), duel.id(), 2, Duel.THERE, "b").expect(200);
        move(duel.host(), duel.id(), 2, Duel.BACK, "c").expect(200);

        move(duel.host(), duel.id(), "soon", Duel.THERE, "d").expectInvalid("seen");
        move(duel.host(), duel.id(), "%ff", Duel.THERE, "d").expectInvalid("seen");
        move(duel.host(), duel.id(), -1, Duel.THERE, "d").expectInvalid("seen");
    }

    private static Response move(User player, String id, Object seen, Object move, String key) {
        return player.post("/api/games/" + id + "/move?seen=" + seen, move, "Idempotency-Key", key);
    }
}
