package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The game types besides Number Sort, each created, played to its end and replayed. */
class BoardsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private BrowserUser creating(String game) {
        BrowserUser host = browsers.desktop(server).as(server.guest("Ada")).open("/");
        host.choose(game);
        host.press("Create a room");
        return host;
    }

    private BrowserUser joining(BrowserUser host) {
        host.press("Open the room");
        BrowserUser guest = browsers.phone(server).as(server.guest("Ece")).open("/games/" + host.gameId());
        guest.press("Join the game");
        return guest;
    }

    private static void move(BrowserUser player, String from, String to) {
        player.find(".to-move [data-square=" + from + "]").click();
        player.find("[data-square=" + to + "]").click();
    }

    @Test
    void chessEndsInMate() throws IOException {
        BrowserUser white = creating("Chess");
        white.choose("10+5");
        BrowserUser black = joining(white);
        black.sees(".square >> nth=0").hasAccessibleName("h1, white rook");
        move(white, "f2", "f3");
        move(black, "e7", "e5");
        white.find(".to-move [data-square=g2]").click();
        white.sees(".square.target").hasCount(2);
        white.sees(".near .clock.running").isVisible();
        white.inspect("chess");
        white.page.bringToFront();
        Stream.of("ArrowUp", "ArrowUp", "Enter").forEach(white.page.keyboard()::press);
        move(black, "d8", "h4");

        black.reads("You won!");
        white.reads("Checkmate");
        white.sees(".checked").hasAccessibleName("e1, white king");
        assertThat(Files.readString(
                        white.page.waitForDownload(() -> white.press("PGN")).path()))
                .contains("2. g4 Qh4#");
        black.follow("Replay");
        black.field("Step").fill("2");
        black.sees(".score-sheet ol").hasText("1. f3 e5");
        black.inspect("chess-replay");
    }

    @Test
    void aPawnIsPromotedToThePieceChosen() {
        BrowserUser white = creating("Chess");
        white.choose("A bot");
        white.field("Starting position (FEN)").fill("nonsense");
        white.expectError("400");
        white.press("Start");
        white.sees("dialog .form-error").containsText("(FEN): ");
        white.field("Starting position (FEN)").fill("7k/P7/6K1/8/8/8/8/8 w - - 0 1");
        white.press("Start");

        move(white, "a7", "a8");
        white.inspect("promotion");
        white.press("rook");

        white.reads("Checkmate");
        white.sees("[data-square=a8]").hasAccessibleName("a8, white rook");
    }

    @Test
    void onlyARoomThatIsPlayedByTheDayWaitsForDays() {
        BrowserUser drafter = creating("Trip Draft");
        drafter.press("Open the room");
        drafter.sees(".room .clock").hasText(Pattern.compile("\\d+:\\d\\d"));

        drafter.open("/").choose("Chess");
        drafter.press("Create a room");
        drafter.choose("Days");
        drafter.press("Open the room");
        drafter.sees(".room .clock").hasText(Pattern.compile("1[34]d \\d+h"));
    }

    @Test
    void aDraftExplainsClosedDaysAndEndsOnPoints() {
        BrowserUser ada = creating("Trip Draft");
        ada.find("[name=maxPerDay][value='2']").check();
        ada.find("[name=days][value='2']").check();
        ada.choose("2 min");
        BrowserUser ece = joining(ada);

        pick(ada, "[data-kind=tea]", 1);
        pick(ece, ":not([data-kind=tea], [data-kind=bed]).place-icon", 1);
        ece.press("Pass");
        ece.press("Pass");
        place(ada, "[data-kind=tea]").click();
        ada.sees(".day-choices [aria-disabled=true]").hasText("Day 1 One restaurant or café a day");
        ada.inspect("draft-placing");
        ada.find(".day-choices [aria-disabled=false]").click();
        place(ada, "[data-kind=bed]").click();
        ada.sees(".day-choices [aria-disabled=true] >> nth=0").containsText("A hotel is never a stop");
        ada.find(".day-choices [aria-disabled=false]").click();
        ece.sees("[data-seat=host] .place").hasCount(3);
        ece.inspect("draft");
        ada.press("Pass");
        ada.press("Pass");

        ada.reads("On points");
        ece.sees("[data-seat=host] .counter b")
                .hasText(server.nobody().game(ada.gameId()).text("/state/trips/host/score"));
        ada.follow("Replay");
        ada.press("Step forward");
        ada.sees(".trip .place").hasCount(1);
    }

    private static Locator place(BrowserUser player, String icon) {
        return player.find(".pool button[aria-disabled=false]:has(" + icon + ")")
                .first();
    }

    private static void pick(BrowserUser player, String icon, int day) {
        place(player, icon).click();
        player.find(".day-choices button:has-text('Day " + day + "')").click();
    }

    @Test
    void aReflexDuelIsScoredAndSurvivesAReload() {
        BrowserUser ada = creating("Reflex Duel");
        ada.press("Open the room");
        String id = ada.gameId();
        User ece = server.guest("Ece");
        ece.join(id).expect(200);
        ada.sees(".reflex").isVisible();

        // Reacting from inside the page keeps the score clear of how busy this machine is.
        ada.page.evaluate("""
                () => new Promise((done) => {
                  const pad = document.querySelector('.reflex');
                  new MutationObserver(() => pad.dataset.phase === 'go' && done(pad.click())).observe(pad, { attributes: true });
                  pad.click();
                })""");
        ada.sees(".game").hasAttribute("data-version", "3");
        ada.page.reload();
        ece.move(id, Map.of("scoreSubmission", Map.of("score", 1))).expect(200);
        ada.sees("[data-seat=guest]").containsText("Final score");
        ada.inspect("reflex");
        for (int round = 2; round <= 5; round++) {
            ada.reads("Tap to start round " + round);
            ada.find(".reflex").click();
            ada.find(".reflex").click();
        }

        ada.reads("You won!");
        ada.sees("[data-seat=host] .score").hasText(ece.game(id).text("/state/seats/host/final/score"));
        ada.follow("Replay");
        ada.sees("[data-seat=host] .score").hasText("0");
    }
}
