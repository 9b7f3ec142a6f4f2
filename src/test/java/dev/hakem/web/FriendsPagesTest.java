package dev.hakem.web;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FriendsPagesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void twoWhoHavePlayedBecomeFriendsAndOneChallengesIsDeclinedAndIsBlocked() {
        Duel duel = Duel.finished(server);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());
        BrowserUser ece = browsers.phone(server)
                .as(duel.guest())
                .open("/players/" + duel.host().id());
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

        ece.open("/players/" + duel.host().id());
        ece.press("Block");
        ece.press("Block them");
        ece.reads("Unblock");
        ada.open("/players/" + duel.guest().id());
        ada.expectError("403");
        ada.press("Challenge");
        ada.press("Send the challenge");
        ada.sees("dialog .form-error").containsText("takes no invitations from you");
    }
}
