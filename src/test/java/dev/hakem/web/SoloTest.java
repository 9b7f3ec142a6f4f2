package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import com.google.gson.JsonParser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.FilePayload;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class SoloTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aListThatFailsSaysSoAndCanBeTriedAgain() {
        BrowserUser visitor = browsers.phone(server);
        visitor.expectError("net::ERR_FAILED");
        visitor.page.route("**/api/levels*", Route::abort);
        visitor.open("/solo").reads("The server cannot be reached");
        // The socket's opening is one more reason to try, so it has to be past.
        visitor.sees(".connection").hasAttribute("data-state", "open");
        visitor.inspect("failure");

        visitor.page.unrouteAll();
        visitor.press("Try again");

        visitor.sees(".level >> nth=0").isVisible();
    }

    @Test
    void undoTakesBackOneStepAfterAnotherEvenAfterAReload() {
        User player = server.guest("Ada");
        String level = player.get("/api/levels?difficulty=medium").text("/items/0/id");
        String id = player.create(Map.of("opponent", "none", "options", Map.of("levelId", level)));
        List<String> boards = new ArrayList<>();
        for (int step = 0; step < 3; step++) {
            boards.add(0, player.game(id).at("/state/boards/host/tubes").toString());
            player.move(id, player.get("/api/games/" + id + "/hint").at("/move"))
                    .expect(200);
        }
        BrowserUser ada = browsers.phone(server).as(player).open("/games/" + id);

        for (String board : boards) {
            ada.sees(".sort-board button:has-text('Undo')").hasAttribute("aria-disabled", "false");
            ada.page.keyboard().press("u");
            ada.seesTubes(".mine", board.substring(1, board.length() - 1).replace("],[", "] ["));
        }

        ada.sees(".sort-board button:has-text('Undo')").hasAttribute("aria-disabled", "true");
        ada.reads("6 moves");
        ada.inspect("undo");
    }

    @Test
    void soloKeepsProgressGivesHintsAndLeadsToTheNextLevel() {
        User player = server.guest("Ada");
        BrowserUser ada = browsers.phone(server).as(player).open("/solo");
        ada.press("Play level 1");
        ada.press("Hint");
        ada.sees(".hint-from, .hint-to").hasCount(2);
        ada.page.waitForURL("**/games/*");
        String first = ada.gameId();
        ada.inspect("hint");

        Puzzles.solve(ada, player);
        ada.follow("Next level");

        ada.page.waitForURL("**/solo/2");
        ada.sees(".tube").hasCount(3);
        ada.sees(".lesson").hasCount(0);
        ada.tap(2, 0);
        ada.page.waitForURL("**/games/*");
        ada.follow("Back");
        int par = player.game(first).number("/state/level/par");
        ada.sees(".level.solved").containsText(par + " / par " + par);
        ada.sees(".level.solved .stars").hasAccessibleName("3 of 3 stars");
        ada.sees(".level >> nth=1").containsText("In progress");
        ada.inspect("solo");
    }

    @Test
    void aFirstVisitorLooksForFreeIsTaughtAndDragsWithNoClock() {
        BrowserUser visitor = browsers.phone(server).open("/solo");
        List<String> posts = new ArrayList<>();
        visitor.page.onRequest(request -> {
            if (request.method().equals("POST")) {
                posts.add(request.url());
            }
        });
        visitor.press("Play level 1");
        visitor.sees(".lesson").containsText("Tap a tube, then another, or drag a piece.");
        visitor.sees(".lesson").containsText("4/2 means 4 pieces now, and a target of 2.");
        visitor.page.reload();
        visitor.press("Restart");
        visitor.tap(0);
        visitor.sees(".lesson").containsText("Now tap an empty tube");
        visitor.inspect("lesson");
        assertThat(posts).isEmpty();

        assumeFalse(Browsers.FIREFOX, "Playwright can't drag by touch there");
        drag(visitor, 0, 1);
        visitor.seesTubes(".mine", "[2,4] [4]");
        visitor.page.waitForURL("**/games/*");
        visitor.sees(".game").hasAttribute("data-version", "3");
        visitor.sees(".clock").hasCount(0);
        String id = visitor.gameId();
        server.nobody().game(id).expect(404);
        assertThat(Instant.parse(server.admin().game(id).text("/deadline")))
                .isAfter(Instant.now().plus(Duration.ofDays(360)));

        visitor.press("Restart");
        visitor.reads("A restart counts as a move");
        drag(visitor, 1, 0);
        visitor.sees(".outcome")
                .containsText(
                        "1 of 3 stars: 3 moves, where par is 1. A restart or an undo counts as a move, and so do those before it.");
        visitor.press("Play again");
        visitor.page.waitForURL("**/solo/1");
        visitor.seesTubes(".mine", "[2,4,2] [2]");
    }

    /** With a finger, which the browser would rather scroll with. */
    private static void drag(BrowserUser user, int from, int to) {
        CDPSession touch = user.page.context().newCDPSession(user.page);
        BoundingBox start = user.find("button[data-tube='" + from + "']").boundingBox();
        BoundingBox end = user.find("button[data-tube='" + to + "']").boundingBox();
        for (int step = 0; step <= 5; step++) {
            double x = start.x + start.width / 2 + (end.x - start.x) * step / 4;
            Object event = Map.of(
                    "type",
                    step == 0 ? "touchStart" : step < 5 ? "touchMove" : "touchEnd",
                    "touchPoints",
                    step < 5 ? List.of(Map.of("x", x, "y", start.y + start.height - 30)) : List.of());
            touch.send(
                    "Input.dispatchTouchEvent",
                    JsonParser.parseString(Json.write(event)).getAsJsonObject());
        }
    }

    @Test
    void untimedBoardsLockNobodyOutAndAnUntouchedDealIsNotDealtAgain() {
        User player = server.guest("Ada");
        for (int board = 0; board < 21; board++) {
            player.create(Map.of(
                    "opponent", "none", "visibility", "private", "options", Map.of("levelId", "1", "untimed", true)));
        }
        player.create(Duel.room());
        assertThat(server.database().count("select open_games(?)", player.id())).isOne();

        BrowserUser ada = browsers.phone(server).as(player).open("/solo");
        ada.find("[data-difficulty=easy] .section-top button").click();
        String dealt = ada.gameId();
        ada.follow("Back");
        ada.press("Back to the dealt one");

        assertThat(ada.gameId()).isEqualTo(dealt);
    }

    @Test
    void aLevelFilesProblemsAreListedAndAGoodOneIsAdded() {
        BrowserUser admin = browsers.phone(server).as(server.admin()).open("/admin/levels");
        String file = """
                [{"id": "odd", "name": "Uploaded", "targetPieceCount": 1, "tubes": [{"capacity": 3, "initialPieces": [2048, %s]}, {"capacity": 3, "initialPieces": [1024]}]}]""";

        admin.expectError("422");
        upload(admin, file.formatted(3).getBytes(UTF_8));
        admin.reads("Nothing was added");
        admin.sees(".card:not(.catalogue) .ledger tbody tr").containsText(Pattern.compile("oddTube 1, piece 2"));
        admin.inspect("admin-levels");
        upload(admin, file.formatted(1024).getBytes(StandardCharsets.UTF_16));

        admin.sees(".card:not(.catalogue) .ledger tbody tr").containsText("Uploaded");
    }

    private static void upload(BrowserUser admin, byte[] file) {
        admin.field("Level file").setInputFiles(new FilePayload("levels.json", "application/json", file));
        admin.press("Upload");
    }

    @Test
    void aLevelsAddressLeadsToItsOpenGameEvenWithTwentyOthersOpen() {
        User player = server.guest("Ada");
        for (int room = 0; room < 20; room++) {
            player.create(Map.of("gameType", "chess", "visibility", "private"));
        }
        BrowserUser ada = browsers.phone(server).as(player).open("/solo/2");
        ada.tap(2, 0);
        ada.sees(".game").hasAttribute("data-version", "3");
        String id = ada.gameId();

        ada.open("/solo/2").sees(".game").hasAttribute("data-version", "3");
        assertThat(ada.gameId()).isEqualTo(id);

        // Another device began the level at the same time, and solved it.
        String other = player.create(Map.of("opponent", "none", "options", Map.of("levelId", "2", "untimed", true)));
        Puzzles.solve(ada.open("/games/" + other), player);
        ada.follow("Back");
        ada.sees(".level.solved").containsText(" / par ");
    }

    @Test
    void theCatalogueCountsASolveThatWasMadeOffline() {
        BrowserUser ada = browsers.phone(server).as(server.guest("Ada")).open("/solo/1");
        ada.expectError("net::ERR_FAILED");
        ada.sees(".tube").hasCount(2);
        ada.page.route("**/api/games", Route::abort);
        ada.tap(1, 0);
        ada.sees(".advice").hasText("Solved. It counts once it reaches the server.");
        ada.follow("Back");
        ada.sees(".progress").containsText("0 / ");

        ada.page.reload();
        ada.sees(".unsent").containsText("1 move not sent yet");
        ada.picture("solo-unsent");
        ada.page.unrouteAll();

        ada.sees(".level.solved").containsText("1 / par 1");
        ada.sees(".unsent").hasCount(0);
    }
}
