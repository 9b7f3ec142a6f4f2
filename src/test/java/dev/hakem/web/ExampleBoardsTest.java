package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The boards of the plugins in src/examples. */
class ExampleBoardsTest {
    private static final String PLAYABLE = ".hand button[aria-disabled=false]";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();

    @Test
    void fourPlayPistiToTheReckoningOnAnEnglishAndATurkishPhone() {
        List<User> players = Stream.of("Ada", "Işıl", "Abdurrahman Çelebioğlu Karadeniz", "Can")
                .map(server::guest)
                .toList();
        String id = players.get(0)
                .create(Map.of("gameType", "pisti", "minPlayers", 4, "options", Map.of("turnSeconds", 600)));
        players.stream().skip(1).forEach(player -> player.join(id).expect(200));
        BrowserUser ada = browsers.phone(server).as(players.get(0)).open("/games/" + id);
        BrowserUser isil = browsers.turkishPhone(server).as(players.get(1)).open("/games/" + id);

        assertThat(ada.onBoard(".news")).hasText("Your turn");
        assertThat(ada.onBoard(".place.far")).containsText("partner");
        assertThat(isil.onBoard(".stock")).hasText("Destede 32");
        assertThat(isil.onBoard(PLAYABLE)).hasCount(0);
        var hand = ada.onBoard(".hand").boundingBox();
        assertThat(hand.y + hand.height).as("the hand is in sight").isLessThan(BrowserUser.PHONE.height);
        ada.inspect("pisti");

        ada.inAnInstant(() -> ada.onBoard(PLAYABLE).last().dblclick());
        assertThat(isil.onBoard(".news")).containsText("Sıra sizde");
        assertThat(ada.onBoard(".hand button")).hasCount(3);
        isil.tap(isil.onBoard(PLAYABLE).last());
        Eventually.holds(
                () -> assertThat(players.get(2).game(id).text("/state/turn")).isEqualTo("seat3"));
        play(id, players, 2, 21);
        isil.page.reload();
        assertThat(isil.onBoard(PLAYABLE)).hasCount(3);
        isil.goDark();
        isil.inspect("pisti-turkish");

        play(id, players, 21, 48);
        var end = players.get(0).awaitFinished(id);
        String[] points = {end.text("/state/board/scores/0/points"), end.text("/state/board/scores/1/points")};
        assertThat(ada.onBoard(".reckoning tr:last-child td")).hasText(points);
        assertThat(isil.onBoard(".reckoning tr:last-child td")).hasText(new String[] {points[1], points[0]});
        isil.sees(".outcome").not().containsText("scored");
        isil.inspect("pisti-end");

        ada.follow("Replay");
        ada.press("Step forward");
        assertThat(ada.onBoard(".hand button")).hasCount(3);
    }

    @Test
    void aCardTappedDuringACutIsNotPlayedOnALaterTurn() {
        User player = server.guest("Ada");
        User ece = server.guest("Ece");
        String id = player.create(Map.of("gameType", "pisti", "options", Map.of("turnSeconds", 600)));
        ece.join(id).expect(200);
        BrowserUser ada = browsers.phone(server).as(player).movingOverHttp();
        ada.expectError("net::ERR_FAILED");
        ada.expectError("409");
        ada.page.route("**/move*", Route::abort);
        ada.open("/games/" + id).tap(ada.onBoard(PLAYABLE).last());
        ada.sees(".unsent").containsText("1 move not sent yet");

        server.runOutOfTime(id);
        ece.move(id, ece.game(id).at("/state/legalMoves/0")).expect(200);
        ada.page.reload();
        ada.page.unrouteAll();

        ada.reads("Your time ran out before this move arrived");
        assertThat(ada.onBoard(PLAYABLE)).hasCount(3);
        assertThat(player.game(id).number("/version")).isEqualTo(4);
    }

    @Test
    void pistisNamesAreLargeOnTheBigScreen() {
        String id = server.guest("Ada")
                .create(Map.of("gameType", "pisti", "lobby", "television", "options", Map.of("turnSeconds", 600)));
        server.guest("Ece").join(id).expect(200);
        BrowserUser screen = browsers.television(server).open("/screen?lobby=television");

        assertThat(screen.onBoard(".far bdi")).hasText("Ece");
        Eventually.holds(() -> {
            double scale = screen.find(".plugin-board").boundingBox().height
                    / (int) screen.find(".plugin-board").evaluate("frame => frame.offsetHeight");
            assertThat(screen.onBoard("#board").evaluate("board => board.offsetHeight"))
                    .isEqualTo(screen.find(".plugin-board").evaluate("frame => frame.offsetHeight"));
            assertThat(scale * (int) screen.onBoard(".far bdi").evaluate("name => name.offsetHeight"))
                    .isGreaterThan(32);
        });
    }

    @Test
    void oneTapPlaysPistiAgainstABot() {
        BrowserUser ada = browsers.phone(server).open("/");
        ada.choose("Pişti");
        ada.inspect("pisti-lobby");
        ada.press("Play a bot");
        ada.tap(ada.onBoard(PLAYABLE).last());

        assertThat(ada.onBoard(".place.far .backs > *")).hasCount(3);
        assertThat(ada.onBoard(PLAYABLE)).hasCount(3);
        ada.inspect("pisti-for-two");
    }

    @Test
    void twoPlayTicTacToe() {
        BrowserUser ada = browsers.desktop(server).as(server.guest("Ada")).open("/");
        ada.choose("Tic-tac-toe");
        ada.press("Create a room");
        ada.press("Open the room");
        BrowserUser ece = browsers.phone(server).as(server.guest("Ece")).open("/games/" + ada.gameId());
        ece.press("Join the game");

        List<String> cells = List.of("top left", "top", "centre", "right", "bottom right");
        for (int turn = 0; turn < cells.size(); turn++) {
            (turn % 2 == 0 ? ada : ece)
                    .onBoard("[aria-label='" + cells.get(turn) + ": free']")
                    .click();
        }

        ece.sees(".outcome").containsText(Pattern.compile("Ada won.*Three in a row"));
        assertThat(ece.onBoard(".X")).hasCount(3);
        ece.inspect("tic-tac-toe");
    }

    /** Each seat's first card, from one turn up to another. */
    private static void play(String id, List<User> players, int from, int to) {
        for (int turn = from; turn < to; turn++) {
            User player = players.get(turn % players.size());
            player.move(id, player.game(id).at("/state/legalMoves/0")).expect(200);
        }
    }
}
