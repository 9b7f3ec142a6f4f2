package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A tap does what it was aimed at, and a draw offer is never left unexplained. */
class TapsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private BrowserUser phone(User player, String gameId) {
        BrowserUser user = browsers.phone(server).as(player);
        user.page.setViewportSize(390, 720);

        user.open("/games/" + gameId).sees(".connection").hasAttribute("data-state", "open");
        return user;
    }

    @Test
    void aDrawOfferKeepsClearOfTheBoardAndItsEndIsTold() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL);
        BrowserUser ada = phone(duel.host(), duel.id());
        BoundingBox board = ada.find(".felt").boundingBox();

        ada.inAnInstant(() -> {
            duel.guest().draw(duel.id(), "offer").expect(200);
            BoundingBox accept = ada.find(".offer .primary").boundingBox();
            assertThat(accept.y).isNotNegative();
            assertThat(accept.y + accept.height).isLessThanOrEqualTo(board.y);
            assertThat(ada.find(".felt").boundingBox().y).isEqualTo(board.y);
            ada.tapMiddle(accept);
        });
        duel.guest().draw(duel.id(), "cancel").expect(200);
        ada.reads("Ece withdrew the draw offer.");

        ada.press("Offer a draw");
        ada.reads("You offered a draw.");
        duel.guest().move(duel.id(), Duel.RESTART).expect(200);
        ada.reads("Ece played on, so your draw offer lapsed.");
        for (int offer = 1; offer <= 3; offer++) {
            ada.press("Offer a draw");
            ada.reads("You offered a draw.");
            duel.guest().draw(duel.id(), "reject").expect(200);
            ada.reads("Ece declined the draw.");
        }
        ada.press("Offer a draw");
        ada.reads("No offer was made");
        ada.sees(".offer").hasCount(0);

        ada.page.reload();
        ada.reads("Ece declined the draw.");
    }

    /** Safari knows only the prefixed name. */
    @ParameterizedTest
    @ValueSource(strings = {"chess", "number-sort", "score-duel"})
    void aLongPressSelectsNoText(String board) {
        assertThat(Path.of("src/main/client/games", board, "board.css"))
                .content()
                .contains("-webkit-user-select: none");
    }

    @Test
    void aDoubleTapNeitherPlacesAPickNorOpensTheNext() {
        User player = server.guest("Ada");
        String id = player.create(Map.of("gameType", "trip-draft", "options", Map.of("days", 7, "turnSeconds", 600)));
        User ece = server.guest("Ece");
        ece.join(id).expect(200);
        player.move(id, Map.of("pass", true)).expect(200);
        BrowserUser user = phone(ece, id);
        String sights = ".pool button:not(:has([data-kind=bed]))";

        // Seven days fill the screen, so one of them opens beneath the place.
        user.tapTwice(user.find(sights + " >> nth=1"));

        user.sees(".day-choices").isVisible();
        user.tapTwice(user.find(".day-choices button >> nth=2"));
        user.sees(".game").hasAttribute("data-version", "4");
        user.sees("dialog").hasCount(0);
        assertThat(ece.game(id).at("/state/trips/guest/days/2/stops")).hasSize(1);
    }

    @Test
    void aDoubleTapChoosesNoPromotionAndTheBoardFitsOnItsSide() {
        User player = server.guest("Ada");
        String id = player.create(Map.of(
                "gameType", "chess", "options", Map.of("fen", "7k/1P6/6K1/8/8/8/8/8 w - - 0 1", "baseSeconds", 3600)));
        server.guest("Ece").join(id).expect(200);
        BrowserUser ada = phone(player, id);
        ada.page.setViewportSize(740, 360);

        for (String part : List.of(".squares", ".far .clock", ".near .clock")) {
            BoundingBox box = ada.find(part).boundingBox();
            assertThat(box.y).as(part).isNotNegative();
            assertThat(box.y + box.height).as(part).isLessThanOrEqualTo(360);
        }
        assertThat(ada.find(".squares").boundingBox().height).isGreaterThan(270);

        ada.page.setViewportSize(390, 400);
        ada.find("[data-square=b7]").tap();
        BoundingBox square = ada.find("[data-square=b8]").boundingBox();
        ada.tapTwice(ada.find("[data-square=b8]"));
        BoundingBox queen = ada.find(".promotions button >> nth=0").boundingBox();
        assertThat(square.x + square.width / 2)
                .as("the queen opens under the finger")
                .isBetween(queen.x, queen.x + queen.width);
        assertThat(square.y + square.height / 2).isBetween(queen.y, queen.y + queen.height);
        ada.press("Back");

        ada.find("[data-square=b7]").dragTo(ada.find("[data-square=b8]"));
        ada.press("rook");
        ada.reads("Checkmate");
    }

    @Test
    void aTubeIgnoresABounceButNotFastPlay() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL);
        BrowserUser ada = phone(duel.host(), duel.id());

        ada.inAnInstant(() -> {
            ada.tap(3, 0, 0);
            ada.seesTubes(".mine", "[16] [4,2] [8,2,4] [] []");
            ada.sees(".lifted").hasCount(0);
            ada.tap(2, 3, 2, 1);
            ada.letPass(250);
            ada.tap(1, 2);
        });

        ada.seesTubes(".mine", "[16] [] [16] [4] []");
    }

    @Test
    void aDuelsRestartCostsOneMoveAndNoneAtTheStart() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL);
        BrowserUser ada = phone(duel.host(), duel.id());
        ada.tap(3, 0);

        ada.tapTwice(ada.find(".mine .buttons button"));
        ada.press("Restart");
        ada.tap(3, 4);

        Eventually.holds(
                () -> assertThat(duel.game().at("/state/boards/host/tubes/4")).hasSize(1));
        assertThat(duel.game().number("/state/boards/host/moves")).isEqualTo(3);
    }

    @Test
    void theReflexPadTakesADoubleTapOrAHeldKeyForOnePress() {
        User player = server.guest("Ada");
        String id = player.create(Map.of("gameType", "score-duel"));
        server.guest("Ece").join(id).expect(200);
        BrowserUser ada = phone(player, id);
        Locator pad = ada.find(".reflex");

        ada.tapTwice(pad);
        ada.sees(".reflex").hasAttribute("data-phase", "go");
        ada.tapTwice(pad);
        ada.reads("Tap to start round 2");

        pad.focus();
        for (int repeat = 0; repeat < 12; repeat++) {
            ada.page.keyboard().down("Enter");
        }
        ada.page.keyboard().up("Enter");
        ada.sees(".reflex").hasAttribute("data-phase", "go");
        ada.inAnInstant(() -> List.of("Space", "Space").forEach(ada.page.keyboard()::press));
        ada.reads("Tap to start round 3");
    }

    @Test
    void aStepperRepeatsAsFastAsItIsTapped() {
        Duel duel = Duel.active(server);
        List.of(Duel.THERE, Duel.BACK, Duel.WIN)
                .forEach(move -> duel.host().move(duel.id(), move).expect(200));
        BrowserUser ada = phone(duel.host(), duel.id() + "/replay");

        ada.tapTwice(ada.find("[aria-label='Step forward']"));
        ada.sees(".scrubber input").hasValue("2");

        ada.open("/editor").sees(".tube >> nth=0").isVisible();
        int tubes = ada.find(".tube").count();
        ada.tapTwice(ada.find("button:has-text('Add a tube')"));
        ada.sees(".tube").hasCount(tubes + 2);
    }
}
