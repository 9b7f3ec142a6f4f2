package dev.hakem.games.chess.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Holds those of the manual's departures from the laws that the other tests of the rules and the clock don't. */
class FideDeparturesTest {
    private final User white = Server.shared().guest("Ada");
    private final User black = Server.shared().guest("Ece");

    @Test
    void resigningAgainstABareKingLoses() {
        String game = start("4k3/8/8/8/8/8/8/R3K3 w - -");

        assertThat(white.resign(game).expect(200).text("/result/winner")).isEqualTo("guest");
    }

    @Test
    void aLockedPositionPlaysOn() {
        String game = start("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -");

        assertThat(white.move(game, Map.of("from", "e1", "to", "e2")).text("/game/status"))
                .isEqualTo("active");
    }

    @Test
    void aDrawOfferCanBeWithdrawnAndAgreedBeforeAnyMove() {
        String game = start(Fen.START);
        white.draw(game, "offer").expect(200);
        white.draw(game, "cancel").expect(200);
        black.draw(game, "accept").expect(409, "no_draw_offer");

        white.draw(game, "offer").expect(200);
        black.draw(game, "accept").expect(200);

        assertThat(white.awaitFinished(game).text("/result/outcome")).isEqualTo("draw");
    }

    private String start(String fen) {
        String game = white.create(Map.of("gameType", "chess", "options", Map.of("fen", fen)));
        black.join(game).expect(200);
        return game;
    }
}
