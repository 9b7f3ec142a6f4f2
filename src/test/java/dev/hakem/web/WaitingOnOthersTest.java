package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.BoundingBox;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WaitingOnOthersTest {

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void aPlayerSeesWhoIsThereAndClaimsTheWinWhenTheOpponentHasGone() {
        Server server = Examples.server();
        Duel duel = Duel.active(server);
        BrowserUser ada;
        try (Socket ece = duel.guest().socket();
                Socket watcher = Socket.open(server)) {
            ece.subscribe(duel.id());
            watcher.subscribe(duel.id());
            ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());
            ada.reads("1 watching");
            ada.sees(".dot").hasAccessibleName("connected");
        }

        ada.sees(".dot").hasAccessibleName("not connected");
        ada.sees(".absence").containsText("Claim the result");
        ada.inspect("claim");
        ada.press("Claim the result");
        ada.sees(".outcome").containsText(Pattern.compile("You won.*The opponent was absent"));
    }

    @Test
    void anArrangedGameIsAnnouncedOnAnyPageAndItsTurnsAreCounted() {
        Server server = Server.shared();
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        BrowserUser phone = browsers.phone(server).as(ece).open("/leaderboards");
        String id = server.admin()
                .post(
                        "/api/admin/games",
                        Map.of(
                                "gameType",
                                "chess",
                                "options",
                                Map.of("daysPerMove", 2),
                                "startsAt",
                                Instant.now().plusSeconds(600).toString(),
                                "players",
                                List.of(Map.of("id", ada.id()), Map.of("id", ece.id()))))
                .expect(201)
                .text("/id");

        phone.sees(".notices").containsText(Pattern.compile("Your game with Ada is arranged.*(9:..|10:00)"));
        phone.inspect("seated");
        phone.follow("See it");
        phone.reads("Your game starts by itself");
        phone.inspect("scheduled");
        server.admin().post("/api/games/" + id + "/start").expect(200);
        phone.reads("1d 23h");
        phone.follow("Back");
        ada.move(id, Map.of("from", "e2", "to", "e4")).expect(200);

        phone.sees(".your-turn").containsText("Ada – Ece");
        Eventually.holds(() -> assertThat(phone.page.title()).startsWith("(1) "));
        phone.inspect("your-turn");
    }

    @Test
    void theNoticeOfAStartKeepsNobodyConnectedAndTellsOfTheEnd() {
        Server server = Examples.server();
        Duel duel = Duel.waiting(server);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/leaderboards");
        ada.sees(".connection").hasAttribute("data-state", "open");
        duel.guest().join(duel.id()).expect(200);
        ada.reads("Your game with Ece has started");

        try (Socket otherTab = duel.host().socket()) {
            otherTab.subscribe(duel.id());
        }

        Eventually.holds(
                () -> duel.guest().finish(duel.id(), Map.of("reason", "claim")).expect(200));
        ada.reads("Your game with Ece is over");
    }

    @Test
    void aLeaversDrawOfferHidesNeitherTheirNameNorTheClaimNorBack() {
        Server server = Examples.server();
        String name = "Abdurrahman Çelebioğlu Karadeniz";
        User leaver = server.guest(name);
        User player = server.guest("Ada");
        String id = leaver.create(Map.of("gameType", "chess"));
        player.join(id).expect(200);
        BrowserUser ada = browsers.phone(server).as(player).open("/games/" + id);
        try (Socket socket = leaver.socket()) {
            socket.subscribe(id);
            leaver.draw(id, "offer").expect(200);
            ada.reads("offers a draw");
            ada.find(".game-heading a")
                    .click(new Locator.ClickOptions().setTrial(true).setTimeout(5000));
        }

        ada.sees(".absence").containsText("Gone: " + name);
        ada.sees(".absence button").isVisible();
        ada.inspect("gone-with-an-offer");
        assertThat(
                        ada.find(".absence bdi")
                                .evaluate(
                                        "name => name.getBoundingClientRect().right <= name.closest('.absence').querySelector('button').getBoundingClientRect().left"))
                .isEqualTo(true);
        for (Locator control : ada.find(".game-top :is(a, button)").all()) {
            control.click(new Locator.ClickOptions().setTrial(true));
        }
        assertThat(ada.find(".absence").boundingBox().y).isNotNegative();
        ada.sees(".game-top button").hasText(new String[] {"Claim the result", "Accept", "Decline"});
        ada.press("Claim the result");
        ada.sees(".outcome").not().containsText("You won");
        ada.sees(".outcome").isVisible();
    }

    @Test
    void aNoticeWithALongNameLeavesAGamesHeadingFree() {
        Server server = Server.shared();
        Duel duel = Duel.active(server);
        server.guest("Abdurrahman Çelebioğlu Karadeniz")
                .join(duel.host().create(Duel.room()))
                .expect(200);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());

        Eventually.holds(() -> {
            BoundingBox notice = ada.find(".notices .toast").boundingBox();
            assertThat(notice.y + notice.height)
                    .isLessThanOrEqualTo(ada.find(".game-heading a").boundingBox().y + 8);
        });
        ada.picture("notice-over-game");
    }

    @Test
    void aGameThatEndsLeavesYourTurnAsItEntersTheHistory() {
        Server server = Server.shared();
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        String id = ada.create(Map.of("gameType", "chess", "options", Map.of("daysPerMove", 2)));
        ece.join(id).expect(200);
        BrowserUser phone = browsers.phone(server).as(ada).open("/");
        phone.sees(".your-turn").containsText("Ada – Ece");

        ece.resign(id).expect(200);

        phone.sees(".history .row").hasCount(1);
        assertThat(phone.find(".your-turn").count()).isZero();
        Eventually.holds(() -> assertThat(phone.page.title()).doesNotStartWith("(1)"));
    }
}
