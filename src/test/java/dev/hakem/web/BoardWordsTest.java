package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What boards and lists tell a player, and whether it fits. */
class BoardWordsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();
    private final User host = server.guest("Ada");
    private final User guest = server.guest("Işıl");

    @Test
    void aPlayerIsToldOfTheCardThatWasPlayedForThemUntilTheyPlayAgain() {
        String id = start("pisti", Map.of("turnSeconds", 600));
        BrowserUser ada = phone(id);
        assertThat(ada.onBoard(".hand button")).hasCount(4);

        server.runOutOfTime(id);
        ada.sees(".stood-in").hasText(Pattern.compile("Time ran out\\. Played for you: \\w+ of \\w+"));
        ada.inspect("stood-in");
        BrowserUser isil = turkishPhone(guest, id);
        assertThat(isil.onBoard(".hand button")).hasCount(4);
        isil.sees(".stood-in").hasCount(0);
        server.runOutOfTime(id);
        isil.sees(".stood-in").containsText("Yerinize oynandı");
        isil.inspect("stood-in-turkish");

        ada.sees(".stood-in").isVisible();
        ada.reach(ada.onBoard(".hand button[aria-disabled=false]").last()).click();
        ada.sees(".stood-in").hasCount(0);
    }

    @Test
    void aPluginsWordsFollowTheirNumbers() {
        BrowserUser ada = browsers.phone(server).as(host);
        // No deal is sure to end with a pile of one, so the board is asked for its words.
        ada.page.route(
                "**/plugins/pisti@*/board.js",
                route -> route.fulfill(
                        new Route.FulfillOptions().setResponse(route.fetch()).setBody("""
                                export const render = ({ root, t }) => (root.textContent =
                                  [t('took', { name: 'Ece', n: 1 }), t('you.took', { n: 2 }), t('cards', { n: 1 })].join(' '));""")));
        ada.open("/games/" + start("pisti", Map.of()));

        assertThat(ada.onBoard("#board")).hasText("Ece took 1 card. You took 2 cards. 1 card");
    }

    @Test
    void tripDraftCountsADoublePick() {
        String id = start("trip-draft", Map.of("firstPick", "guest", "turnSeconds", 600));
        BrowserUser ada = phone(id);
        BrowserUser isil = turkishPhone(guest, id);
        ada.reads("The first player picks once, then each picks twice in a row");

        server.runOutOfTime(id);
        ada.sees(".pool h2").hasText("Your pick (1/2)");
        server.runOutOfTime(id);
        ada.sees(".pool h2").hasText("Your pick (2/2)");
        isil.sees(".pool h2").hasText("Ada seçiyor (2/2)");
        ada.inspect("double-pick");
        isil.inspect("double-pick-turkish");
    }

    @Test
    void theLastToPassIsToldThatItEndsTheGame() {
        String id = start("trip-draft", Map.of("firstPick", "guest", "turnSeconds", 600));
        guest.move(id, Map.of("pass", true)).expect(200);
        BrowserUser ada = phone(id);

        ada.sees(".pool h2").hasText("Your pick");
        ada.press("Pass");

        ada.sees("dialog p").hasText("Your opponent can pick no more, so this ends the game: 0 for you, 0 for them.");
        ada.inspect("last-pass");
    }

    @Test
    void theKingAndThenTheRookCastles() {
        String id = start("chess", Map.of("hostColor", "white", "fen", "r3k2r/8/8/8/8/8/8/R3K2R w KQq - 0 1"));
        BrowserUser ada = phone(id);
        BrowserUser isil = turkishPhone(guest, id);

        ada.find("[data-square=e1].movable").click();
        ada.find("[data-square=h1]").click();
        ada.sees(".score-sheet").containsText("O-O");
        isil.find("[data-square=e8].movable").click();
        isil.find("[data-square=h8]").click();
        isil.sees("[data-square=h8]").hasAttribute("aria-pressed", "true");
        isil.find("[data-square=e8]").dragTo(isil.find("[data-square=a8]"));

        ada.sees(".score-sheet").containsText("O-O-O");
    }

    @Test
    void theScoreSheetKeepsMovesApart() {
        String id = start("chess", Map.of("hostColor", "white", "fen", "1r5k/P7/8/8/8/8/p5K1/1R6 w - - 0 100"));
        host.move(id, Map.of("from", "a7", "to", "b8", "promotion", "n")).expect(200);
        guest.move(id, Map.of("from", "a2", "to", "b1", "promotion", "q")).expect(200);
        BrowserUser ada = browsers.desktop(server).as(host).open("/games/" + id);

        ada.sees(".score-sheet li").hasText("100. axb8=N axb1=Q");
        var white = ada.find(".score-sheet span").first().boundingBox();
        assertThat(ada.find(".score-sheet span").last().boundingBox().x - white.x - white.width)
                .isGreaterThan(4);
        ada.inspect("score-sheet");
    }

    @Test
    void theLessonSaysThatAFullTubeRefusesAMerge() {
        BrowserUser ada = phone(host.create(solo(Map.of("level", Duel.LEVEL))));

        ada.tap(0);

        ada.sees(".lesson").containsText("A full tube takes nothing, not even to merge");
        ada.inspect("lesson");
        BrowserUser isil = turkishPhone(host, ada.gameId());
        isil.tap(0);
        isil.sees(".lesson").containsText("Dolu tüp");
        isil.inspect("lesson-turkish");
    }

    @Test
    void aHintsTubesShowTheirNumbers() {
        BrowserUser ada = phone(host.create(solo(Map.of("level", Duel.LEVEL))));

        ada.press("Hint");

        ada.reads(" to tube ");
        assertThat(ada.find(".advice").textContent())
                .startsWith("Tube " + markOn(ada, ".hint-from") + " to tube " + markOn(ada, ".hint-to"));
        ada.inspect("hint");
    }

    @Test
    void aSoloGameInAListNamesItsLevel() {
        Response level = host.get("/api/levels?limit=1");
        String id = host.create(solo(Map.of("levelId", level.text("/items/0/id"))));
        host.resign(id).expect(200);
        host.resign(host.create(solo(Map.of("level", Duel.LEVEL)))).expect(200);
        BrowserUser ada = browsers.phone(server).as(host).open("/players/" + host.id());
        BrowserUser isil = turkishPhone(host, id).open("/players/" + host.id());

        ada.sees(".row b").hasText(new String[] {"Custom level", "Level 1: " + level.text("/items/0/name")});
        isil.sees(".row b").hasText(new String[] {"Özel bölüm", "1. bölüm: " + level.text("/items/0/turkishName")});
        ada.inspect("solo-rows");
        isil.inspect("solo-rows-turkish");
    }

    @Test
    void anAnnulledRowShowsTheOpponentOnAPhone() {
        User cheat = server.guest("Kurnaz Tilki");
        User victim = server.guest("Defne Karadeniz");
        String id = Match.table("number-sort", Map.of(), List.of(victim, cheat));
        victim.resign(id).expect(200);
        victim.awaitFinished(id);
        server.admin().post("/api/admin/games/" + id + "/annul").expect(200);

        for (BrowserUser reader : List.of(browsers.phone(server).as(victim), turkishPhone(victim, id))) {
            reader.open("/players/" + victim.id());
            reader.sees(".row").containsText(Pattern.compile("Annulled|Geçersiz"));
            assertThat(reader.find(".row b")
                            .evaluate("b => b.scrollWidth <= b.clientWidth && b.scrollHeight <= b.clientHeight"))
                    .as("both names show whole")
                    .isEqualTo(true);
            reader.inspect("annulled-" + reader.page.evaluate("navigator.language"));
        }
    }

    private static String markOn(BrowserUser reader, String tube) {
        return (String)
                reader.find(tube).evaluate("tube => getComputedStyle(tube, '::after').content.replace(/\\D/g, '')");
    }

    private static Map<String, Object> solo(Map<String, Object> options) {
        return Map.of("opponent", "none", "options", options);
    }

    private String start(String type, Map<String, Object> options) {
        String id = host.create(Map.of("gameType", type, "options", options));
        guest.join(id).expect(200);
        return id;
    }

    private BrowserUser phone(String id) {
        return browsers.phone(server).as(host).open("/games/" + id);
    }

    private BrowserUser turkishPhone(User player, String id) {
        return browsers.turkishPhone(server).as(player).open("/games/" + id);
    }
}
