package dev.hakem.engine.views;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A type that hides part of its state keeps its moves secret too, unless it says otherwise. */
class HiddenMovesTest {
    private final Server server = Examples.server();
    private final User host = server.guest("Ada");
    private final User guest = server.guest("Ece");

    @Test
    void aSealedBidIsItsMoversAloneUntilTheGameIsDecided() {
        String id = started("sealed-bids");
        try (Socket socket = guest.socket()) {
            socket.subscribe(id);
            assertThat(host.move(id, Map.of("coins", 7)).text("/event/move/coins"))
                    .isEqualTo("7");
            assertThat(socket.awaitVersion(3).at("/event/move").isNull()).isTrue();
        }
        guest.move(id, Map.of("coins", 2)).expect(200);
        server.runOutOfTime(id);

        assertThat(host.events(id).text("/items/4/effect/move/coins")).isEqualTo("1");
        for (User other : List.of(guest, server.nobody(), server.admin())) {
            assertThat(other.events(id).text("/items/2/move")).isNull();
            assertThat(other.events(id).text("/items/4/effect/move"))
                    .as("what was played for the host")
                    .isNull();
        }

        guest.move(id, Map.of("coins", 2)).expect(200);
        assertThat(server.nobody().events(id).text("/items/2/move/coins")).isEqualTo("7");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tic-tac-toe | {"cell":4}
            chess       | {"from":"e2","to":"e4"}
            score-duel  | {"move":"left"}
            trip-draft  | {"pass":true}
            """)
    void anOpenGamesMovesAreForAllToSee(String gameType, String move) {
        String id = started(gameType);
        String effect = host.move(id, move).expect(200).text("/event/effect");

        assertThat(server.nobody().events(id).text("/items/2/move")).isEqualTo(move);
        assertThat(server.nobody().events(id).text("/items/2/effect")).isEqualTo(effect);
    }

    private String started(String gameType) {
        Map<String, Object> options = gameType.equals("chess") ? Map.of("hostColor", "white") : Map.of();
        String id = host.create(Map.of("gameType", gameType, "options", options));
        guest.join(id).expect(200);
        return id;
    }
}
