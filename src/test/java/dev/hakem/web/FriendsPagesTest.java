package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.PushService;
import dev.hakem.testing.Server;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FriendsPagesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    private final PushService service = new PushService();
    private final PushService.Device device = service.device();

    @AfterEach
    void stopService() {
        service.close();
    }

    @Test
    void twoBecomeFriendsChallengeChatCloseAPageGetThePushAndBlock() {
        Duel duel = Duel.finished(server);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());
        BrowserUser ece = browsers.phone(server).as(duel.guest());
        ece.page.addInitScript(device.browserScript());
        ece.open("/players/" + duel.host().id());
        ada.press("Add friend");
        ada.reads("Ece is on your list of friends.");
        ada.inspect("result-with-friend");
        ece.find(".contact >> text=Add friend").click();
        ece.reads("Remove friend");
        ece.inspect("profile-of-friend");

        ada.open("/friends");
        ada.sees(".contacts li").containsText("EceOnline");
        ada.inspect("friends");
        ada.press("Challenge");
        ada.inspect("challenge");
        ada.press("Send the challenge");
        ada.reads("Challenge sent");
        ece.open("/games/" + ada.gameId());
        ece.inspect("challenged");
        ece.find(".room >> text=Decline").click();
        ada.sees(".outcome").containsText("The offer was declined");

        ada.open("/friends").press("Challenge");
        ada.find("dialog select").first().selectOption("chess");
        ada.choose("Days");
        ada.press("Send the challenge");
        ada.reads("Challenge sent");
        String id = ada.gameId();
        ece.find(".notices >> text=Accept").click();
        ece.press("Notify me");
        ece.sees(".push-offer").hasCount(0);

        ada.sees(".to-move").isVisible();
        ada.find(".chat-bar").click();
        say(ada, "Take your time");
        ece.sees(".chat-bar").containsText("Ada: Take your time");
        ece.find(".chat-bar").click();
        ece.press("Good luck");
        ada.sees(".chat-log").containsText("Ece Good luck");

        ece.page.close();
        Eventually.holds(() ->
                assertThat(server.bean(PlayerFeed.class).of(duel.guest().id())).isEmpty());
        ada.find(".to-move [data-square=e2]").click();
        ada.find("[data-square=e4]").click();
        assertThat(device.next("your_turn").path("gameId").asString()).isEqualTo(id);

        BrowserUser back = browsers.desktop(server)
                .as(duel.guest())
                .open("/players/" + duel.host().id());
        back.press("Block");
        back.press("Block them");
        back.reads("Unblock");
        say(ada, "Are you there?");
        back.open("/games/" + id).find(".chat-bar").click();
        back.sees(".chat-line").hasText(new String[] {"You: Good luck"});
        ada.open("/players/" + duel.guest().id());
        ada.expectError("403");
        ada.press("Challenge");
        ada.press("Send the challenge");
        ada.sees("dialog .form-error").containsText("takes no invitations from you");
    }

    private static void say(BrowserUser user, String text) {
        user.field("Message").fill(text);
        user.press("Send");
        user.sees(".chat-log").containsText(text);
    }
}
