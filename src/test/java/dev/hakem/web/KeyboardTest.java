package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Play with no pointer. {@link DuelTest} does so for Number Sort, and {@link FishMarketTest} for a package. */
class KeyboardTest {
    private static final int MOST_TABS = 100;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();
    private final User host = server.guest("Ada");
    private final User guest = server.guest("Ece");

    private String id;
    private BrowserUser ada;

    @Test
    void chess() {
        start("chess", Map.of("hostColor", "white", "fen", "7k/4P3/6K1/8/8/8/8/8 w - - 0 1"));

        tabTo(ada.find("[data-square][tabindex='0']"));
        for (String square : List.of("e7", "e8")) {
            walkTo(square);
            ada.page.keyboard().press("Enter");
        }
        enter(ada.find("dialog button[aria-label=queen]"));

        ada.reads("You won!");
    }

    @Test
    void theTripDraft() {
        start("trip-draft", Map.of("firstPick", "host", "turnSeconds", 600));

        enter(ada.find("button.place[aria-disabled=false]:not(.unfit)").first());
        enter(ada.find("dialog button[aria-disabled=false]").first());

        awaitOwnMove();
    }

    @Test
    void theScoreDuel() {
        start("score-duel", Map.of());

        for (int round = 1; round <= 5; round++) {
            ada.reads("start round " + round);
            enter(ada.find("button.reflex"));
            ada.sees("button.reflex").not().hasAttribute("data-phase", "rest");
            ada.page.keyboard().press("Space");
        }

        ada.reads("Your score is in");
    }

    @Test
    void pisti() {
        start("pisti", Map.of("turnSeconds", 600));
        if (!host.game(id).text("/toAct/0").equals("host")) {
            guest.move(id, guest.game(id).at("/state/legalMoves/0")).expect(200);
        }

        enter(ada.onBoard(".hand button[aria-disabled=false]").first());

        awaitOwnMove();
    }

    @Test
    void ticTacToe() {
        start("tic-tac-toe", Map.of());

        enter(ada.onBoard("[aria-label='centre: free']"));

        awaitOwnMove();
    }

    private void start(String type, Map<String, Object> options) {
        id = host.create(Map.of("gameType", type, "options", options));
        guest.join(id).expect(200);
        ada = browsers.desktop(server).as(host).open("/games/" + id);
    }

    private void enter(Locator control) {
        tabTo(control);
        ada.page.keyboard().press("Enter");
    }

    private void tabTo(Locator control) {
        assertThat(control).isVisible();
        for (int tabs = 0; !Boolean.TRUE.equals(control.evaluate("each => each === document.activeElement")); tabs++) {
            assertThat(tabs).as("presses of Tab").isLessThan(MOST_TABS);
            ada.page.keyboard().press("Tab");
        }
    }

    private void walkTo(String square) {
        String from = ada.find("[data-square]:focus").getAttribute("data-square");
        while (!from.equals(square)) {
            int across = Integer.signum(square.charAt(0) - from.charAt(0));
            int up = across == 0 ? Integer.signum(square.charAt(1) - from.charAt(1)) : 0;
            ada.page
                    .keyboard()
                    .press(across > 0 ? "ArrowRight" : across < 0 ? "ArrowLeft" : up > 0 ? "ArrowUp" : "ArrowDown");
            from = Character.toString(from.charAt(0) + across) + Character.toString(from.charAt(1) + up);
            ada.sees("[data-square=" + from + "][tabindex='0']").isFocused();
        }
    }

    private void awaitOwnMove() {
        Eventually.holds(() -> assertThat(host.events(id).at("/items"))
                .anyMatch(event -> event.path("kind").asString().equals("move")
                        && event.path("seat").asString().equals("host")));
    }
}
