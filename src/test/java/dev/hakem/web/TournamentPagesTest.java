package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TournamentPagesTest {

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void anOrganiserWhoPlaysCanGoBackToPauseAndRule() {
        User owner = server.register("Owner " + Ids.id(), "a long password");
        Cup cup = Cup.waiting(owner, 3, "format", "swiss");
        owner.post(cup.path("/join")).expect(200);
        BrowserUser organiser = browsers.phone(server).as(owner).open("/tournaments/" + cup.id());
        organiser.press("Start");
        organiser.sees(".game[data-status=active]").isVisible();
        String own = organiser.gameId();

        organiser.follow("Friday night");
        organiser.reads("Your game is under way");
        organiser.press("Pause");
        organiser.reads("Go on");
        organiser.inspect("tournament-back");
        organiser.find("a.match:not(.own)").click();
        organiser.press("Rule on this game");
        organiser.field("Ruling").selectOption("host");
        organiser.press("End the game");
        organiser.reads("Closed by the organiser");
        organiser.follow("Go to your game");
        organiser.sees(".game[data-status=active]").isVisible();
        assertThat(organiser.gameId()).isEqualTo(own);
    }

    @Test
    void anEntrantsPhoneGetsOnlyItsPartOfALargeOneAndItsBackWorks() {
        Cup cup = Cup.waiting(server.admin(), 40, "format", "swiss");
        BrowserUser phone = browsers.phone(server).as(cup.seed(40));
        List<Integer> sizes = new CopyOnWriteArrayList<>();
        phone.page.onWebSocket(
                socket -> socket.onFrameReceived(frame -> sizes.add(frame.text().length())));
        phone.open("/tournaments/" + cup.id()).reads("40 of 64 are here");
        phone.sees(".room-seats li").hasCount(11);
        phone.inspect("tournament-large-waiting");
        cup.organiser().post(cup.path("/start")).expect(200);
        phone.sees(".game[data-status=active]").isVisible();

        phone.page.goBack();
        phone.sees(".match").containsText("P20");
        phone.sees("tbody tr").hasCount(11);
        phone.inspect("tournament-large");
        assertThat(sizes).isNotEmpty().allMatch(size -> size < 4000);
        phone.press("Show all 40");
        phone.sees("tbody tr").hasCount(40);
        phone.sees(".match").hasCount(20);
        cup.organiser().post(cup.path("/cancel")).expect(200);
    }
}
