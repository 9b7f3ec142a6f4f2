package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What the page says and keeps while its requests don't get through. */
class OfflineTest {
    private static final String MOVES = "**/move*";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private BrowserUser phone(User player, String address) {
        BrowserUser user = browsers.phone(server).as(player).movingOverHttp();
        user.expectError("net::ERR_FAILED");

        user.open(address).sees(".connection").hasAttribute("data-state", "open");
        return user;
    }

    @Test
    void aPageWhoseCodeDoesNotArriveSaysSoAndComesWithAnotherTry() {
        BrowserUser ada = browsers.phone(server);
        ada.expectError("net::ERR_FAILED");
        ada.page.route("**/editor-*.js", Route::abort);
        ada.open("/editor").reads("This page could not be loaded");

        ada.page.unroute("**/editor-*.js");
        ada.press("Try again");
        ada.sees("h1").hasText("Level editor");
    }

    @Test
    void unsentMovesOutlastMinutesAndAReloadAndArePlayedOnce() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL, "timeLimitSeconds", 3600);
        BrowserUser ada = phone(duel.host(), "/games/" + duel.id());
        List<Route> tries = new ArrayList<>();
        ada.page.route(MOVES, route -> {
            tries.add(route);
            route.abort();
        });
        ada.tap(3, 0, 2, 3);
        ada.sees(".unsent").containsText("2 moves not sent yet");

        ada.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 120_000; }");
        int before = tries.size();
        ada.page.waitForCondition(() -> tries.size() > before + 2);
        ada.seesTubes(".mine", "[16] [4,2] [8,2] [4] []");

        // The first of them turns out to have arrived, though its answer never did.
        // Playwright lower-cases names in the default locale.
        String key = tries.get(0).request().headers().get("Idempotency-Key".toLowerCase(Locale.getDefault()));
        ada.page.navigate("about:blank");
        duel.host().move(duel.id(), Map.of("from", 3, "to", 0), key).expect(200);
        ada.open("/games/" + duel.id()).sees(".unsent").containsText("1 move not sent yet");
        ada.seesTubes(".mine", "[16] [4,2] [8,2] [4] []");
        ada.page.unroute(MOVES);
        ada.sees(".game").hasAttribute("data-version", "4");
        ada.sees(".unsent").hasCount(0);

        // A move that was made for a position that has since changed elsewhere is not played on the new one.
        ada.page.route(MOVES, Route::abort);
        ada.tap(2, 1);
        ada.page.navigate("about:blank");
        duel.host().move(duel.id(), Duel.RESTART).expect(200);
        ada.open("/games/" + duel.id()).reads("1 move taken back: the game went on elsewhere");
        ada.seesTubes(".mine", Puzzles.START);

        ada.tap(3, 0, 2, 3);
        duel.guest().resign(duel.id()).expect(200);
        ada.sees(".outcome").containsText("2 moves of yours didn’t reach the server before the end.");
    }

    @Test
    void aReflexScoreIsInOnlyOnceTheServerHasIt() {
        User player = server.guest("Ada");
        String id = player.create(Map.of("gameType", "score-duel"));
        User ece = server.guest("Ece");
        ece.join(id).expect(200);
        player.move(id, Map.of("liveSubmission", Map.of("score", 900, "round", 4)))
                .expect(200);
        BrowserUser ada = phone(player, "/games/" + id);
        ada.page.route(MOVES, Route::abort);

        ada.find(".reflex").click();
        ada.find(".reflex").click();

        ada.sees(".reflex").containsText("Sending your score");
        ada.sees("[data-seat=host]").containsText("Not sent yet");
        ece.draw(id, "offer").expect(200);
        BoundingBox offer = ada.find(".offer.incoming").boundingBox();
        assertThat(ada.find(".unsent").boundingBox().y).isGreaterThanOrEqualTo(offer.y + offer.height);
        ada.page.unroute(MOVES);
        ada.reads("Your score is in");
        assertThat(player.game(id).text("/state/seats/host/final/score")).isNotNull();
    }

    @Test
    void aReplayThatTheRulesNoLongerGiveSaysSo() {
        Duel duel = Duel.finished(server);
        server.database()
                .execute(
                        "update games set final_state = replace(final_state, '\"moves\":1', '\"moves\":2') where id = ?",
                        duel.id());
        BrowserUser ada = browsers.phone(server);
        ada.expectError("409");

        ada.open("/games/" + duel.id() + "/replay").reads("The rules of this game have changed since it was played");
    }

    @Test
    void aReplaysCaptionKeepsToItsBoardAndABlipIsMadeGood() {
        Duel duel = Duel.active(server, "level", Puzzles.LEVEL);
        duel.host().move(duel.id(), Map.of("from", 3, "to", 0)).expect(200);
        duel.guest().resign(duel.id()).expect(200);
        BrowserUser ada = phone(duel.host(), "/games/" + duel.id() + "/replay");
        ada.seesTubes(".mine", Puzzles.START);
        ada.page.route("**/api/games/*?version=*", Route::abort);

        ada.press("Step forward");

        ada.reads("Step 1 could not be loaded");
        ada.sees(".scrubber [aria-live]").hasText("0/2 The game starts");
        ada.page.unrouteAll();
        ada.seesTubes(".mine", "[16] [4,2] [8,2,4] [] []");
        ada.sees(".scrubber").containsText("1/2 Ada: tube 4 to 1");
    }
}
