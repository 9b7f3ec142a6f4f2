package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.BoundingBox;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ChatPagesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final Duel duel = Duel.active(server);
    private final String page = "/games/" + duel.id();

    @Test
    void aPlayerHearsOfAMessageBesideTheBoardAndMutesAndReportsItsAuthor() {
        BrowserUser ada = browsers.phone(server).as(duel.host());
        ada.page.setViewportSize(375, 480);
        ada.open(page).sees(".chat-bar").isVisible();
        BoundingBox board = ada.find(".felt").first().boundingBox();

        say(duel.guest(), Map.of("text", "<b>You</b> play like a teapot"));
        BoundingBox peek = ada.find(".chat-peek").boundingBox();
        assertThat(peek.y + peek.height).isLessThanOrEqualTo(board.y);
        assertThat(ada.find(".felt").first().boundingBox().y).isEqualTo(board.y);
        ada.picture("chat-peek");
        ada.sees(".chat-bar .badge").containsText("1");
        ada.find(".chat-bar").click();
        ada.sees(".chat-log").containsText("Ece <b>You</b> play like a teapot");
        say(duel.guest(), Map.of("emote", "words_in_disguise"));
        ada.press("Good luck");
        ada.sees(".chat-line.own").containsText("Good luck");
        ada.sees(".chat-line").hasCount(2);
        ada.inspect("chat");
        // On the board, these keys would win the game.
        ada.field("Message").pressSequentially("12 moves");
        ada.press("Send");
        ada.sees(".chat-log").containsText("12 moves");
        ada.sees(".game").hasAttribute("data-version", "2");

        ada.find("button.chat-line").click();
        ada.inspect("chat-choices");
        ada.press("Report this message");
        ada.press("Send the report");
        ada.reads("Reported.");
        ada.find("button.chat-line").click();
        ada.press("Mute this player");
        ada.sees(".chat-line").hasCount(2);
        ada.press("Show muted players");
        ada.sees(".chat-line").hasCount(3);
        ada.press("Mute chat");
        ada.open(page).sees(".chat-bar").hasText("ChatMuted");

        String report = server.admin()
                .get("/api/admin/reports?player=" + duel.guest().id())
                .text("/items/0/id");
        BrowserUser admin = browsers.desktop(server).as(server.admin()).open("/admin/reports?id=" + report);
        admin.sees(".report-chat [aria-current=true]").containsText("like a teapot");
        admin.inspect("report-of-chat");
        server.admin().post("/api/admin/reports/" + report + "/dismiss").expect(200);
    }

    @Test
    void aVisitorWritesAsAGuestToTheWatchersAndReadsThePlayersAfterTheEnd() {
        say(duel.host(), Map.of("text", "Between us"));
        BrowserUser visitor = browsers.desktop(server).open(page);
        visitor.find(".chat-bar").click();
        visitor.field("Message").fill("Take the left");
        visitor.press("Send");
        visitor.sees(".chat-line").hasText("You: Take the left");
        visitor.sees(".chat input").hasValue("");

        duel.host().resign(duel.id()).expect(200);
        visitor.sees(".chat-log").containsText("Between us");
        duel.host().awaitFinished(duel.id());
        say(duel.guest(), Map.of("emote", "good_game"));
        visitor.sees(".chat-log").containsText("Good game");
        visitor.find("header button:text-is('TR')").click();
        visitor.sees(".chat-log").containsText("Güzel oyundu");
        visitor.inspect("chat-after-the-end");

        visitor.open("/screen");
        visitor.sees(".screen").isVisible();
        visitor.sees(".chat").hasCount(0);
    }

    private void say(User user, Map<String, String> message) {
        user.post("/api" + page + "/chat", message).expect(201);
    }
}
