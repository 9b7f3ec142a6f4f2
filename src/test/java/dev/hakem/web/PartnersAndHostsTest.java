package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What those who sit in a group's room can see and decide. */
class PartnersAndHostsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();

    @Test
    void aPistiRoomShowsPartnersAndLetsPlayersChooseThem() {
        User host = server.guest("Ada");
        String id = host.create(Map.of("gameType", "pisti", "maxPlayers", 4, "visibility", "private"));
        String link = "/games/" + id + "?invite=" + host.game(id).text("/invite");
        BrowserUser ada = browsers.desktop(server).as(host).open(link);
        BrowserUser isil = turkishPhone().as(server.guest("Işıl")).open(link);
        ada.sees(".room-team:has([data-seat=host]) [data-seat=seat3]").isVisible();
        ada.sees(".room-seats .free button").hasCount(0);
        ada.reads("If it starts before it is full");
        isil.sees(".room-team").hasCount(2);
        isil.inspect("partners-invited-turkish");

        isil.find("[data-seat=seat4] button").click();
        ada.sees("[data-seat=seat4]").containsText("Işıl");
        isil.sees("[data-seat=seat4] .you").isVisible();
        isil.find("[data-seat=seat3] button").click();

        ada.sees(".room-team:has([data-seat=host])").containsText("Işıl");
        isil.sees("[data-seat=seat3] .you").isVisible();
        ada.sees("[data-seat=seat3] .dot").hasAttribute("data-online", "true");
        ada.inspect("partners");
        isil.inspect("partners-turkish");
    }

    @Test
    void aBotIsNamedAfterTheStrengthThatWasChosen() {
        User host = server.guest("Işıl");
        String id = host.create(Map.of("gameType", "pisti", "minPlayers", 4));
        BrowserUser ada = browsers.desktop(server).as(host).open("/games/" + id);
        BrowserUser isil = turkishPhone().as(host).open("/games/" + id);
        host.post("/api/games/" + id + "/bots").expect(200);
        host.post("/api/games/" + id + "/bots").expect(200);

        ada.sees(".host-controls option:checked").hasText("Medium");
        ada.sees("[data-seat=guest] .name").hasText("Medium Bot");
        isil.sees(".host-controls option:checked").hasText("Orta");
        isil.sees("[data-seat=seat3] .name").hasText("Orta Bot 2");
        isil.press("Bot ekle");
        isil.onBoard(".place.far:has-text('Orta Bot 2')").waitFor();
        host.post("/api/me/rename", Map.of("name", "Orta Bot")).expect(409, "name_taken");
    }

    @Test
    void cancellingARoomWithOthersInItAsksFirst() {
        Table table = Table.waiting(server, 2, 4);
        BrowserUser ada = browsers.phone(server).as(table.seat(1)).open("/games/" + table.id());

        ada.press("Cancel the room");
        ada.sees("dialog").containsText("Player 2");
        ada.inspect("cancel-the-room");
        assertThat(table.game().text("/status")).isEqualTo("waiting");
        ada.press("Cancel the room");

        ada.sees(".hero").isVisible();
        assertThat(table.game().text("/result/reason")).isEqualTo("cancelled");
    }

    @Test
    void thoseWhoStayRunARematchWhoseHostHasGone() {
        Table last = Table.active(server, 5);
        server.admin().finish(last.id(), "").expect(200);
        String id = last.post(1, "rematch", "").expect(200).text("/id");
        BrowserUser host = browsers.desktop(server).as(last.seat(1)).open("/games/" + id);
        last.post(2, "rematch", "").expect(200);
        last.post(3, "rematch", "").expect(200);
        BrowserUser ece = browsers.phone(server).as(last.seat(2)).open("/games/" + id);
        BrowserUser isil = turkishPhone().as(last.seat(3)).open("/games/" + id);
        ece.sees("[data-seat=host] .dot").hasAttribute("data-online", "true");
        ece.sees(".host-controls").hasCount(0);

        host.page.close();

        ece.reads("The host has gone");
        isil.reads("Ev sahibi ortada yok");
        ece.inspect("host-gone");
        isil.inspect("host-gone-turkish");
        isil.press("Odayı iptal et");
        isil.inspect("cancel-the-room-turkish");
        isil.press("Vazgeç");
        ece.press("Add a bot");
        ece.sees(".room-seats .taken").hasCount(4);
        ece.press("Start the game");
        isil.sees(".ranking li").hasCount(4);
    }

    private BrowserUser turkishPhone() {
        return browsers.open(
                server,
                new Browser.NewContextOptions()
                        .setViewportSize(BrowserUser.PHONE)
                        .setLocale("tr-TR"));
    }
}
