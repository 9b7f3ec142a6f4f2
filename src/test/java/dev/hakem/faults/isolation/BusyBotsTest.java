package dev.hakem.faults.isolation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.UnrulyGames;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class BusyBotsTest {

    @RegisterExtension
    static final UnrulyNode node = new UnrulyNode();

    /** It needs a node that has done nothing yet. */
    @Test
    @Order(1)
    void aCrowdOfHardBotsThinksWithinItsTime() {
        String middleGame = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";
        Map<String, Object> options = Map.of("hostColor", "black", "baseSeconds", 3600, "fen", middleGame);
        List<String> games = AtOnce.of(
                20,
                n -> node.guest("Ada")
                        .create(Map.of(
                                "gameType", "chess", "opponent", "bot", "botLevel", "hard", "options", options)));

        node.assertUnhurt();
        games.forEach(BusyBotsTest::awaitMove);

        assertThat(node.output()).doesNotContain("failed to move");
    }

    /** One player's bots think one after another, and each of these would take its whole two seconds. */
    @Test
    void nobodyWaitsForTheBotsOfGamesThatHaveEnded() {
        User ada = node.guest("Ada");
        List<String> ended = AtOnce.of(40, n -> ada.create(UnrulyGames.game("bot", "choose", "spinning", 600_000)));
        Eventually.holds(() -> assertThat(node.output()).contains("The bot of unruly failed to move"));
        ended.forEach(id -> ada.resign(id).expect(200));

        awaitMove(ada.create(UnrulyGames.game("bot", "", "", 600_000)));

        node.assertUnhurt();
    }

    private static void awaitMove(String gameId) {
        Eventually.holds(
                () -> assertThat(node.nobody().events(gameId).items("/kind")).contains("move"));
    }
}
