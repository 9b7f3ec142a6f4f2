package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class LobbyTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void oneClickStartsAGameAgainstABotAndItsHistoryFollows() {
        BrowserUser visitor = browsers.phone(server).open("/?lobby=first-visit");
        visitor.reads("Every table is free");
        visitor.inspect("lobby-empty");

        visitor.press("Play a bot");
        visitor.sees(".mine .counter").containsText("Pieces: ");
        visitor.sees(".theirs .name").containsText("Bot");

        // Unlike that one, a chess bot can't win while it is left alone.
        visitor.follow("Back");
        visitor.choose("Chess");
        visitor.press("Play a bot");
        visitor.gameId();
        visitor.follow("Back");
        visitor.find("[aria-label='Your unfinished games'] a:has-text('Chess')").click();
        visitor.press("Resign");
        visitor.press("Resign");
        visitor.reads("By resignation");

        visitor.follow("Back");
        visitor.sees("[aria-label='Your history']").containsText("Loss");
    }

    @Test
    void roomsAndGamesComeAndGoByThemselvesAndNamesStayText() {
        String name = "<img src=x onerror=alert(1)><b>";
        BrowserUser host = browsers.desktop(server).open("/?lobby=corner");
        BrowserUser passer = browsers.desktop(server).as(server.guest("Deniz")).open("/?lobby=corner");
        passer.sees(".connection").hasAttribute("data-state", "open");
        host.field("Your name").fill(name);
        host.press("Create a room");
        host.choose("Medium");
        host.choose("3 min");
        host.inspect("create");
        host.press("Open the room");
        String id = host.gameId();

        passer.sees("[aria-label='Open rooms'] .row").containsText(name + "Number Sort · Medium · 3 min");
        User other = server.guest("Mert");
        other.create(Map.of("gameType", "chess", "lobby", "corner"));
        other.create(Map.of("gameType", "chess", "lobby", "elsewhere"));
        server.guest("Ece").join(id).expect(200);
        passer.sees("[aria-label='Live games'] .row").containsText(name + " – Ece");
        passer.sees("[aria-label='Open rooms'] .row").hasCount(1);
        host.sees(".mine .name").hasText(name);
        passer.goDark();
        passer.inspect("lobby");
        assertThat(passer.find("main img").count() + host.find("main img").count())
                .isZero();

        server.admin().finish(id, Map.of()).expect(200);
        passer.reads("Nobody is playing right now");
    }

    @Test
    void aPrivateRoomIsReachedByItsLinkAloneAndCanBeCancelled() {
        BrowserUser host = browsers.desktop(server).open("/");
        if (!Browsers.FIREFOX) {
            host.page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));
        }
        host.press("Create a room");
        host.find("[name=private]").check();
        host.press("Open the room");
        host.press("Copy");
        host.reads("Link copied");
        host.inspect("room");
        String link = (String) host.page.evaluate("navigator.clipboard.readText()");
        assertThat(QrReader.read(host.find(".qr"))).isEqualTo(link).contains("?invite=");

        BrowserUser friend = browsers.phone(server).open("/games/" + host.gameId());
        friend.reads("No game here");
        friend.inspect("missing");
        friend.open(link).reads("is waiting for you");
        host.press("Cancel the room");
        friend.reads("The room was cancelled");
    }
}
