package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.ReducedMotion;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DuelTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private Duel duel() {
        return Duel.active(server, "level", Puzzles.LEVEL);
    }

    @Test
    void twoPlayersFinishADuelByTappingWhileAThirdWatchesAndThenReplaysIt() {
        Duel duel = Duel.waiting(server, "level", Puzzles.LEVEL);
        BrowserUser ada = browsers.desktop(server).as(duel.host()).open("/games/" + duel.id());
        BrowserUser ece = browsers.phone(server).open(ada.field("Invite link").inputValue());
        ece.field("Your name").fill("Ece");
        ece.inspect("invited");
        ece.press("Join the game");
        BrowserUser watcher = browsers.desktop(server).open("/games/" + duel.id());
        ada.sees(".mine .counter").hasText("Pieces: 9/2");
        ada.sees(".sort-top .clock").hasText(Pattern.compile("[34]:\\d\\d"));

        ece.tap(1, 3);
        ada.seesTubes(".theirs", "[8,4,2] [4] [8,2,4] [4] []");
        ada.tap(3);
        ada.sees(".lifted").hasText("2");
        ada.inspect("duel");
        ada.tap(0);
        watcher.seesTubes("[data-seat=host]", "[16] [4,2] [8,2,4] [] []");
        assertThat(ada.animations()).contains("arc", "chain", "pop");
        watcher.sees("button.tube").hasCount(0);
        watcher.goDark();
        watcher.inspect("watching");
        ada.tap(2, 3, 2, 1, 1, 2, 2, 0);

        ada.reads("You won!");
        assertThat(ada.animations()).contains("confetti");
        ece.reads("Ada won");
        ece.inspect("result");
        watcher.reads("Ada won");

        watcher.follow("Replay");
        watcher.reads("The game starts");
        watcher.page.reload();
        watcher.seesTubes("[data-seat=host]", Puzzles.START);
        watcher.press("Step forward");
        watcher.reads("Ece: tube 2 to 4, making 4");
        watcher.field("Step").fill("2");
        watcher.seesTubes("[data-seat=host]", "[16] [4,2] [8,2,4] [] []");
        watcher.inspect("replay");
        watcher.press("To the end");
        watcher.sees("[data-seat=host] .counter").hasText("Pieces: 2/2");
    }

    @Test
    void anIllegalMoveShakesAndChangesNothing() {
        Duel duel = duel();
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());

        ada.tap(2, 0);

        ada.reads("A piece can’t go on a smaller one.");
        assertThat(ada.animations()).contains("shake").doesNotContain("arc");
        ada.sees(".lifted").hasCount(0);
        ada.seesTubes(".mine", Puzzles.START);
        ada.tap(2, 2, 3, 4);
        Eventually.holds(() -> assertThat(duel.kinds()).containsExactly("created", "started", "move"));
        assertThat(duel.host().events(duel.id()).number("/items/2/move/from")).isEqualTo(3);
    }

    @Test
    void aReloadAndACutConnectionBothRecoverTheBoards() throws IOException {
        Duel duel = duel();
        try (CuttableProxy cable = new CuttableProxy(server.port())) {
            BrowserUser ada = browsers.phone(cable).as(duel.host()).open("/games/" + duel.id());
            ada.tap(3, 0);
            Eventually.holds(() -> assertThat(duel.game().number("/version")).isEqualTo(3));
            ada.page.reload();
            ada.seesTubes(".mine", "[16] [4,2] [8,2,4] [] []");
            ada.sees(".connection").hasAttribute("data-state", "open");

            ada.expectError("net::ERR_");
            ada.expectError("/ws?lang=en");
            cable.cut();
            ada.reads("Reconnecting…");
            duel.guest().move(duel.id(), Map.of("from", 2, "to", 4)).expect(200);
            ada.tap(2, 3, 2, 1);
            ada.seesTubes(".mine", "[16] [8] [8] [4] []");
            ada.inspect("reconnecting");
            cable.mend();

            ada.seesTubes(".theirs", "[8,4,2] [4,2] [8,2] [2] [4]");
            ada.sees(".game").hasAttribute("data-version", "6");
            ada.seesTubes(".mine", "[16] [8] [8] [4] []");
            assertThat(duel.game().number("/state/boards/host/moves")).isEqualTo(3);
            ada.sees(".connection").hasAttribute("data-state", "open");
        }
    }

    @Test
    void movesShowAtOnceAndRollBackWhenTheServerRefuses() {
        Duel duel = duel();
        BrowserUser ada =
                browsers.desktop(server).as(duel.host()).movingOverHttp().open("/games/" + duel.id());
        List<Route> held = new ArrayList<>();
        ada.page.route("**/move*", held::add);
        ada.tap(3, 0, 2, 3);
        ada.seesTubes(".mine", "[16] [4,2] [8,2] [4] []");
        assertThat(duel.game().number("/version")).isEqualTo(2);

        // The server gets a move from an empty tube in place of the first.
        ada.expectError("422");
        ada.page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume(new Route.ResumeOptions().setPostData("{\"from\": 4, \"to\": 0}"));

        ada.seesTubes(".mine", Puzzles.START);
        ada.sees(".toast.bad").isVisible();
        assertThat(held).hasSize(1);
    }

    @Test
    void tapsFasterThanFramesAreAllPlayed() {
        Duel duel = duel();
        BrowserUser ada = browsers.desktop(server).as(duel.host()).open("/games/" + duel.id());
        ada.seesTubes(".mine", Puzzles.START);

        ada.page.evaluate(
                "[3, 4, 4, 3, 3, 4, 4, 3, 3, 0, 2, 3, 2, 1, 1, 2, 2, 0].forEach(tube => document.querySelector(`button[data-tube='${tube}']`).click())");

        ada.reads("You won!");
        assertThat(duel.game().number("/state/boards/host/moves")).isEqualTo(9);
    }

    @Test
    void aStuckBoardRestartsAndIsSolvedByKeyboardInTurkishWithoutMotion() {
        assumeFalse(Browsers.FIREFOX, "Playwright can't ask it for less motion");
        User player = server.guest("Işıl");
        String id = player.create(Map.of("opponent", "none", "options", Map.of("level", Puzzles.DEAD_END)));
        BrowserUser isil = browsers.open(
                server, new Browser.NewContextOptions().setLocale("tr-TR").setReducedMotion(ReducedMotion.REDUCE));
        isil.as(player).open("/games/" + id);
        isil.sees("[data-tube='0']").hasAccessibleName("Tüp 1: üstten 4, 2; dolu");
        isil.sees("html").hasAttribute("lang", "tr");

        isil.find("[data-tube='0']").focus();
        Stream.of("Enter", "ArrowRight", "Space").forEach(isil.page.keyboard()::press);
        isil.reads("Hamle kalmadı");
        isil.inspect("stuck");
        Stream.of("Tab", "Tab", "Enter", "3", "2").forEach(isil.page.keyboard()::press);

        isil.reads("Çözüldü!");
        assertThat(isil.animations()).isEmpty();
    }

    @Test
    void aBlindBoardShowsOnlyItsCountUntilADrawIsAgreed() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL, "blind", true);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());
        duel.guest().move(duel.id(), Map.of("from", 3, "to", 0)).expect(200);
        ada.sees(".theirs .counter").hasText("Pieces: 6/2");
        ada.sees(".theirs .piece").hasCount(0);

        ada.press("Offer a draw");
        ada.press("Withdraw");
        ada.sees(".offer").hasCount(0);
        duel.guest().draw(duel.id(), "offer").expect(200);
        ada.reads("Ece offers a draw.");
        ada.inspect("blind");
        ada.press("Accept");

        ada.reads("By agreement");
        ada.seesTubes(".theirs", "[16] [4,2] [8,2,4] [] []");
    }
}
