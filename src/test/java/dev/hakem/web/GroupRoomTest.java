package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.options.SelectOption;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gathering over two players: in a room, by quick match, or with bots. */
class GroupRoomTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final String lobby = Ids.id();

    @Test
    void theHostGathersPeopleAndBotsAndStartsWithThoseWhoStay() {
        User host = server.guest("Ada");
        BrowserUser ada = browsers.desktop(server).as(host).open("/?lobby=" + lobby);
        BrowserUser ece = browsers.phone(server).open("/?lobby=" + lobby);
        ada.field("Players").selectOption("8");
        ada.press("Create a room");
        ada.choose("15 s");
        ada.inspect("new-race");
        ada.press("Open the room");
        ada.reads("1 of 8 is here");
        ada.sees(".host-controls .gold").isDisabled();
        String id = ada.gameId();

        User can = server.guest("Can");
        can.join(id).expect(200);
        ece.reads("2/8 players");
        ece.field("Your name").fill("Ece");
        ece.inspect("lobby-with-a-race");
        ece.find(".rows .row").click();
        ece.sees(".room-seats .taken").hasCount(2);
        ece.inspect("group-invited");
        ece.press("Join the game");
        ece.reads("3 of 8 are here");
        ece.sees(".host-controls").hasCount(0);

        ada.field("Bot strength").selectOption(new SelectOption().setLabel("Easy"));
        for (int seated = 4; seated <= 6; seated++) {
            ada.press("Add a bot");
            ada.sees(".room-seats .taken").hasCount(seated);
            ada.sees("[aria-busy=true]").hasCount(0);
        }
        ada.page.reload();
        ada.sees(".room-seats .taken").hasCount(6);
        ada.inspect("group-room");
        ada.find("[data-seat=seat5] button").click();
        ece.reads("5 of 8 are here");
        ada.press("Remove Ece");
        ece.reads("You no longer have a seat in this room.");
        ece.sees("form").hasCount(0);
        ece.inspect("group-room-freed");
        BrowserUser deniz = browsers.phone(server).as(server.guest("Deniz")).open("/games/" + id);
        deniz.press("Join the game");
        deniz.reads("5 of 8 are here");
        can.post("/api/games/" + id + "/leave").expect(200);
        ada.reads("4 of 8 are here");
        ada.press("Start the game");

        deniz.sees(".ranking li").hasCount(4);
        deniz.sees(".ranking .own").hasAttribute("data-seat", "guest");
        assertThat(deniz.find(".ranking .name").allTextContents()).doesNotHaveDuplicates();
        assertThat(host.game(id).number("/options/graceSeconds")).isEqualTo(15);
    }

    @Test
    void aRoomInTurkishCatchesUpAfterACutAndIsLeft() throws IOException {
        User host = server.guest("Ada");
        User guest = server.guest("Işıl");
        String id = host.create(Duel.table(16));
        guest.join(id).expect(200);
        try (CuttableProxy cable = new CuttableProxy(server.port())) {
            BrowserUser isil = browsers.open(
                    cable,
                    new Browser.NewContextOptions()
                            .setViewportSize(BrowserUser.PHONE)
                            .setLocale("tr-TR"));
            isil.as(guest).open("/games/" + id);
            isil.reads("16 yerin 2 tanesi doldu");
            isil.expectError("net::ERR_");
            isil.expectError("WebSocket connection to");
            cable.cut();
            server.guest("Abdurrahman Çelebioğlu Karadeniz").join(id).expect(200);
            cable.mend();
            isil.reads("16 yerin 3 tanesi doldu");
            isil.inspect("group-room-turkish");

            isil.press("Odadan ayrıl");
            isil.sees(".hero").isVisible();
            assertThat(host.game(id).text("/seats/guest")).isNull();
        }
    }

    @Test
    void aLargeRoomThatStartsWithTwoIsADuel() {
        User host = server.guest("Ada");
        String id = host.create(Duel.table(5));
        server.guest("Ece").join(id).expect(200);
        BrowserUser ada = browsers.phone(server).as(host).open("/games/" + id);

        ada.press("Start the game");

        ada.sees(".theirs").isVisible();
        ada.reads("Offer a draw");
    }

    @Test
    void aQuickMatchForThreeOutlivesAReload() {
        User player = server.guest("Ada");
        BrowserUser ada = browsers.phone(server).as(player).open("/?lobby=" + lobby);
        ada.field("Players").selectOption("3");
        ada.inspect("lobby-for-three");
        ada.press("Quick match");
        ada.reads("Looking for 2 more players");
        ada.page.reload();
        ada.reads("Looking for 2 more players");
        Eventually.holds(() -> assertThat(player.get("/api/matchmaking").text("/ticket/players"))
                .isEqualTo("3"));

        Map<String, Object> wish = Map.of("gameType", "number-sort", "lobby", lobby, "players", 3);
        server.guest("Ece").post("/api/matchmaking", wish);
        server.guest("Can").post("/api/matchmaking", wish);

        ada.sees(".ranking li").hasCount(3);
    }

    @Test
    void oneTapRacesFiveBots() {
        BrowserUser ada = browsers.desktop(server).open("/?lobby=" + lobby);
        ada.field("Players").selectOption("6");
        ada.press("Play bots");

        ada.sees(".ranking li").hasCount(6);
    }
}
