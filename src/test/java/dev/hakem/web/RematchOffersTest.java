package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class RematchOffersTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void anOfferOutlivesAReloadAndACutAndGoesWhenItIsWithdrawn() throws IOException {
        Duel duel = Duel.finished(server);
        try (CuttableProxy cable = new CuttableProxy(server.port())) {
            String first = offer(duel);
            BrowserUser ada = browsers.phone(cable).as(duel.host()).open("/games/" + duel.id());
            ada.expectError("net::ERR_");
            ada.expectError("WebSocket connection to");
            ada.sees(".outcome").containsText("Accept the rematch");
            BrowserUser stranger = browsers.phone(server).open("/games/" + first);
            stranger.sees(".room").containsText("The seat is kept for their last opponent");
            stranger.sees(".room button").hasCount(0);

            duel.guest().finish(first, Map.of("reason", "cancel")).expect(200);
            ada.reads("Ece’s rematch offer no longer stands");
            ada.sees(".outcome .buttons button").hasText("Rematch");
            ada.press("Rematch");
            ada.press("Withdraw the offer");

            ada.sees("[aria-label='Your history'] .row").hasCount(1);
            ada.sees(".connection").hasAttribute("data-state", "open");
            cable.cut();
            String third = offer(duel);
            cable.mend();
            ada.sees(".notices").containsText("Ece wants a rematch");
            ada.press("Accept");
            ada.sees(".game[data-status=active]").isVisible();
            assertThat(ada.gameId()).isEqualTo(third);

            duel.guest().resign(third).expect(200);
            ada.open("/games/" + offer(duel)).reads("Ece is waiting for you");
            server.admin()
                    .post("/api/admin/players/" + duel.guest().id() + "/ban")
                    .expect(200);
            ada.open("/games/" + duel.id()).expectError("409");
            ada.press("Rematch");
            ada.sees(".toast.bad").containsText("Your opponent can no longer play here");
            ada.open("/players/" + duel.host().id()).sees(".rows .row").hasCount(2);
        }
    }

    @Test
    void playingAnOlderGameAgainStartsANewOne() {
        User player = server.guest("Ada");
        Map<String, Object> room = Duel.room();
        room.put("opponent", "none");
        String older = player.create(room);
        player.resign(older).expect(200);
        player.resign(player.post("/api/games/" + older + "/rematch").text("/id"))
                .expect(200);
        BrowserUser ada = browsers.phone(server).as(player).open("/games/" + older);

        ada.press("Play again");

        ada.sees(".game[data-status=active]").isVisible();
    }

    @Test
    void whoeverIsLeftOutOfAGroupsRematchIsTakenToWatchIt() {
        User host = server.guest("Ada");
        User second = server.guest("Ece");
        User late = server.guest("Can");
        Map<String, Object> room = Duel.table(3);
        room.put("visibility", "private");
        String last = host.create(room);
        for (User player : List.of(second, late)) {
            player.post(
                            "/api/games/" + last + "/join",
                            Map.of("invite", host.game(last).text("/invite")))
                    .expect(200);
        }
        List.of(second, late).forEach(player -> player.resign(last).expect(200));
        String next = host.post("/api/games/" + last + "/rematch").expect(200).text("/id");
        second.join(next).expect(200);
        host.post("/api/games/" + next + "/start").expect(200);
        BrowserUser can = browsers.phone(server).as(late).open("/games/" + last);
        can.expectError("409");

        can.press("Rematch");

        can.sees(".game-heading").containsText("Watching");
        assertThat(can.gameId()).isEqualTo(next);
        can.sees(".toast:not(.bad)").containsText("started without you");
    }

    private static String offer(Duel duel) {
        return duel.guest()
                .post("/api/games/" + duel.id() + "/rematch", Map.of("again", true))
                .expect(200)
                .text("/id");
    }
}
