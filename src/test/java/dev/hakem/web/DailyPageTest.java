package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.games.numbersort.DailyDays;
import dev.hakem.testing.Server;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class DailyPageTest {
    @AutoClose
    private static final Server server = Server.start("hakem.time-zone=UTC");

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void aVisitorSolvesTheDaysPuzzleSharesItAndWatchesItTomorrow() {
        DailyDays.makeEasy(server, "2030-01-07");
        DailyDays.setTime(server, "2030-01-07T12:00:00Z");
        BrowserUser ada = browsers.phone(server).open("/");
        ada.inspect("daily-link");
        ada.follow("Daily puzzle");
        ada.reads("Monday, January 7");
        ada.field("Your name").fill("Ada");
        ada.inspect("daily-before");

        ada.press("Play today’s puzzle");
        ada.sees(".sort-board .buttons button").hasText(new String[] {"Restart"});
        ada.tap(0, 1);
        ada.sees(".outcome").isVisible();
        ada.inspect("daily-solved");
        ada.follow("Today’s table");
        ada.sees(".results .is-me").containsText("Ada");
        assertThat(ada.field("Your result, to share").inputValue())
                .startsWith("Hakem · Daily puzzle 2030-01-07 · ★★★ 1 move")
                .endsWith("/daily");
        ada.inspect("daily-after");
        BrowserUser screen = browsers.desktop(server).open("/screen");
        screen.sees(".daily-pane").containsText("Ada");
        screen.inspect("daily-screen");

        DailyDays.setTime(server, "2030-01-08T09:00:00Z");
        DailyDays.closePastDays(server);
        BrowserUser visitor = browsers.desktop(server).open("/daily");
        visitor.follow("Yesterday");
        visitor.follow("Watch the best solution");
        visitor.sees(".sort-board .piece").not().hasCount(0);
        visitor.inspect("daily-best");
    }
}
