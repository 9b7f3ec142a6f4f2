package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.net.URI;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TournamentFormatsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void theFormMakesASwissOfTablesForLatecomersAndAnArena() {
        BrowserUser organiser = browsers.desktop(server).as(admin).open("/tournaments");
        organiser.press("New tournament");
        organiser.field("Game").selectOption("chess");
        organiser.reads("Starting position");
        organiser.sees("dialog").not().containsText("Your colour");
        organiser.field("Name").fill("Blitz");
        organiser.choose("Arena");
        organiser.field("Length, in minutes").fill("45");
        organiser.inspect("tournament-form-arena");
        organiser.press("Create it");
        assertThat(made(organiser, "Blitz", "/durationSeconds")).isEqualTo("2700");

        organiser.open("/tournaments").press("New tournament");
        organiser.field("Name").fill("Races");
        organiser.choose("Swiss");
        organiser.field("Players at a table").selectOption("4");
        organiser.reads("Time for the rest");
        organiser.press("Create it");
        assertThat(made(organiser, "Races", "/tableSize")).isEqualTo("4");
        assertThat(made(organiser, "Races", "/lateJoin")).isEqualTo("true");
    }

    @Test
    void aLatecomersPhonePlaysAnArenaRestsAndComesBack() {
        Cup cup = Cup.active(admin, 2, "format", "arena", "durationSeconds", 600);
        cup.seed(2).post(cup.path("/leave")).expect(200);
        BrowserUser ada = browsers.phone(server).open("/tournaments/" + cup.id());
        ada.field("Your name").fill("Ada");
        ada.press("Join");
        ada.reads("Waiting for an opponent");
        ada.inspect("tournament-arena");

        cup.win(1, 1);
        ada.sees(".game[data-status=active]").isVisible();
        ada.tap(0, 1);
        String first = cup.await("/matches/2/done", "false").text("/matches/1/gameIds/0");
        Eventually.holds(() -> assertThat(ada.gameId()).isNotEqualTo(first));
        ada.sees(".game[data-status=active]").isVisible();
        ada.press("Rest after this game");
        ada.reads("Keep playing");
        ada.tap(0, 1);
        ada.follow("Standings");
        ada.reads("You are resting");
        ada.sees(".is-me b").hasText("4");
        ada.press("Play again");
        ada.sees(".game[data-status=active]").isVisible();
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void theOrganiserCorrectsADuelAndATableAfterTheEnd() {
        Cup cup = Cup.active(
                admin,
                5,
                "format",
                "swiss",
                "rounds",
                1,
                "tableSize",
                3,
                "options",
                Map.of("level", Duel.LEVEL, "graceSeconds", 0));
        cup.win(1, 1);
        cup.win(1, 2);
        cup.standings();
        BrowserUser organiser = browsers.phone(server).as(admin).open("/tournaments/" + cup.id());

        organiser.press("Correct a result");
        organiser.field("Match").selectOption("1 1");
        organiser.field("Result").selectOption("P4 wins");
        organiser.field("Note").fill("A dead phone");
        organiser.press("Correct it");
        cup.await("/matches/1/winner", cup.seed(4).id());

        organiser.press("Correct a result");
        organiser.field("Match").selectOption("1 0");
        organiser.field("P1").selectOption("3");
        organiser.field("P5").selectOption("1");
        organiser.inspect("tournament-correction");
        organiser.press("Correct it");
        assertThat(cup.await("/matches/0/how", "ruled").text("/matches/0/score"))
                .isEqualTo("[0,0.5,1]");
        organiser.reads("A dead phone");
    }

    @Test
    void aPhoneShowsWholeNamesInABracketOfSixteen() {
        Cup cup = Cup.waiting(admin, 0, "breakSeconds", 600);
        IntStream.range(10, 26)
                .forEach(number -> server.guest("Abdurrahman " + number)
                        .post(cup.path("/join"))
                        .expect(200));
        admin.post(cup.path("/start")).expect(200);
        BrowserUser phone = browsers.phone(server).open("/tournaments/" + cup.id());

        phone.sees(".bracket .name").hasCount(16);
        assertThat(phone.find(".bracket .name")
                        .evaluateAll("names => names.filter(name => name.scrollWidth > name.clientWidth).length"))
                .isEqualTo(0);
        phone.inspect("tournament-bracket");
        admin.post(cup.path("/cancel")).expect(200);
    }

    private String made(BrowserUser organiser, String name, String field) {
        organiser.sees("h1").hasText(name);
        return admin.get("/api" + URI.create(organiser.page.url()).getPath()).text(field);
    }
}
