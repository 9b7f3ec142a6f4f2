package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Number Sort for over two, from the first move to the podium. */
class RaceTest {
    /** Each move's two tubes, in turn. */
    private static final int[] SOLUTION = {3, 0, 2, 3, 2, 1, 1, 2, 2, 0};

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private record Race(String id, List<User> players) {
        String page() {
            return "/games/" + id;
        }

        /** The solution's first moves, by the player in this seat, counted from 0. */
        void play(int seat, int moves) {
            for (int i = 0; i < moves; i++) {
                players.get(seat)
                        .move(id, Map.of("from", SOLUTION[2 * i], "to", SOLUTION[2 * i + 1]))
                        .expect(200);
            }
        }
    }

    private Race race(boolean blind, String... names) {
        List<User> players = Stream.of(names).map(server::guest).toList();
        String id = players.get(0)
                .create(Duel.table(names.length, "level", Puzzles.LEVEL, "graceSeconds", 120, "blind", blind));
        players.stream().skip(1).forEach(player -> player.join(id).expect(200));
        return new Race(id, players);
    }

    private static void seesRanking(BrowserUser visitor, String... names) {
        visitor.sees(".ranking .name").hasText(names);
    }

    @Test
    void sixteenWithLongNamesFitAPhoneFromTheStartToThePodiumAndItsReplay() {
        Race race = race(
                false,
                "Ada",
                "Abdurrahman Çelebioğlu Karadeniz",
                "W".repeat(32),
                "Ece",
                "Can",
                "Deniz",
                "نور الهدى عبد الرحمن",
                "Şebnem Gülbahar Yıldırımoğlu",
                "Efe",
                "Mert",
                "Zeynep",
                "Oğuz",
                "Lale",
                "Umut",
                "Baran",
                "Irmak");
        BrowserUser ada = browsers.phone(server).as(race.players.get(0)).open(race.page());
        BrowserUser watcher = browsers.desktop(server).open(race.page());
        ada.sees(".ranking li").hasCount(16);
        ada.sees(".sort-board").hasCount(1);
        ada.sees("text=Offer a draw").hasCount(0);
        BoundingBox before = ada.find(".mine .rack").boundingBox();
        assertThat(before.y + before.height).isLessThan(BrowserUser.PHONE.height);

        race.play(2, 3);
        race.play(7, 1);
        race.players.get(3).resign(race.id).expect(200);
        ada.sees(".ranking li:last-child").containsText(Pattern.compile("16.*Ece.*out"));
        ada.sees(".ranking li:first-child").hasAttribute("data-seat", "seat3");
        ada.sees(".own-place").hasText("3rd/16");
        assertThat(ada.animations()).contains("overtake");
        ada.inspect("race");

        race.play(1, 5);
        ada.sees(".headline").hasText("Abdurrahman Çelebioğlu Karadeniz solved it!");
        ada.sees(".closing .clock").hasText(Pattern.compile("2:00|1:\\d\\d"));
        assertThat(ada.find(".mine .rack").boundingBox().y)
                .as("the tubes stay put")
                .isEqualTo(before.y);
        ada.inspect("race-closing");
        watcher.sees(".all-boards .sort-board").hasCount(16);
        watcher.seesTubes(".all-boards [data-seat=seat8]", "[16] [4,2] [8,2,4] [] []");
        watcher.inspect("race-watching");

        ada.tap(SOLUTION);
        ada.sees(".headline").hasText("You finished 2nd!");
        ada.sees(".all-boards .sort-board").hasCount(16);
        ada.sees(".under-board button").hasCount(0);
        Stream.of(4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 2)
                .forEach(seat -> race.players.get(seat).resign(race.id).expect(200));
        ada.reads("You came 2nd of 16");
        ada.sees(".podium .name").hasText(new String[] {"Abdurrahman Çelebioğlu Karadeniz", "Ada", "W".repeat(32)});
        ada.sees(".others li").hasCount(13);
        ada.sees(".outcome").not().containsText("fewest pieces");
        ada.sees(".step[data-rank='1'] .avatar").isVisible();
        ada.sees(".others li:last-child").containsText("Ece");
        ada.inspect("podium");

        watcher.follow("Replay");
        watcher.reads("The game starts");
        watcher.press("Step forward");
        watcher.seesTubes(".all-boards [data-seat=seat3]", "[16] [4,2] [8,2,4] [] []");
        watcher.press("To the end");
        watcher.sees(".all-boards [data-seat=host] .standing").hasText("2nd");
        watcher.goDark();
        watcher.inspect("race-replay");
    }

    @Test
    void aBlindRaceInTurkishComesThroughAReloadAndACutConnection() throws IOException {
        Race race = race(true, "Ada", "Ece", "Işıl", "Can");
        try (CuttableProxy cable = new CuttableProxy(server.port())) {
            BrowserUser isil = browsers.turkishPhone(cable);
            isil.as(race.players.get(2)).open(race.page());
            BrowserUser watcher = browsers.desktop(server).open(race.page());
            isil.tap(3, 0);
            seesRanking(watcher, "Işıl", "Ada", "Ece", "Can");
            watcher.sees(".tube.veiled").hasCount(20);
            isil.page.reload();
            isil.seesTubes(".mine", "[16] [4,2] [8,2,4] [] []");
            isil.sees(".connection").hasAttribute("data-state", "open");
            isil.inspect("race-turkish");

            isil.expectError("net::ERR_");
            isil.expectError("WebSocket connection to");
            cable.cut();
            race.play(3, 5);
            isil.tap(2, 3, 2, 1, 1, 2, 2, 0);
            isil.reads("4 hamle henüz gönderilemedi");
            cable.mend();
            isil.sees(".headline").hasText("2. oldunuz!");
            seesRanking(isil, "Can", "Işıl", "Ada", "Ece");
            isil.sees(".all-boards [data-seat=seat4] .piece").hasCount(0);

            race.players.get(0).resign(race.id).expect(200);
            race.play(1, 5);
            isil.reads("Can kazandı");
            isil.reads("4 kişi içinde 2. oldunuz");
            isil.sees(".all-boards [data-seat=seat4] .piece").hasCount(2);
            isil.inspect("podium-turkish");
        }
    }

    @Test
    void whoeverResignsWatchesOnAndIsOfferedTheRematchWithTheRest() {
        Race race = race(false, "Ada", "Ece", "Can");
        BrowserUser ada = browsers.desktop(server).as(race.players.get(0)).open(race.page());
        BrowserUser ece = browsers.phone(server).as(race.players.get(1)).open(race.page());
        ece.press("Resign");
        ece.reads("The others play on");
        ece.press("Resign");
        ece.sees(".headline").hasText("You are out");
        ece.sees("button.tube").hasCount(0);

        ada.tap(SOLUTION);
        ada.sees(".headline").hasText("You finished 1st!");
        race.play(2, 5);
        ada.reads("You won!");
        ece.reads("You came 3rd of 3");
        ada.inspect("podium-of-three");
        BrowserUser can = browsers.phone(server).as(race.players.get(2)).open("/");
        can.sees(".history .badge").hasText("2nd / 3");

        ada.press("Rematch");
        ada.reads("Rematch: 1 of 3 is here");
        ece.press("Join the rematch");
        ece.reads("Rematch: 2 of 3 are here");
        ece.inspect("race-rematch");
        ece.follow("Back");
        ece.sees(".unfinished").containsText("2/3 players");
        ece.sees(".notices .toast").hasCount(0);
        can.press("Accept");

        seesRanking(ada, "Ada", "Ece", "Can");
        can.seesTubes(".mine", Puzzles.START);
        ece.reads("Your game with Ada and others has started");
    }

    @Test
    void anAdminClosesARaceInFavourOfAnySeat() {
        Race race = race(false, "Ada", "Ece", "Can", "Deniz");
        BrowserUser admin = browsers.desktop(server)
                .as(server.admin())
                .open("/admin?player=" + race.players.get(3).id());
        BrowserUser ada = browsers.phone(server).as(race.players.get(0)).open(race.page());
        admin.reads("Ada, Ece, Can +1");
        admin.press("Force close");
        admin.field("Winner").selectOption("Deniz");
        admin.press("Close the game");

        admin.sees("dialog").hasCount(0);
        admin.reads("Deniz won");
        ada.reads("You tied for 2nd of 4");
        ada.sees(".podium .name").hasText(new String[] {"Deniz", "3 players"});
        ada.inspect("podium-tied");
    }
}
