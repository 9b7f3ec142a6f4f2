package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.PushService;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

class NoticesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @Test
    void aGameByTheDayOffersPushAndItsTurnReachesTheClosedPage() {
        try (PushService service = new PushService()) {
            PushService.Device device = service.device();
            BrowserUser phone = browsers.phone(server).as(ece);
            phone.page.addInitScript(device.browserScript());
            phone.open("/").sees(".bell").hasAccessibleName("Notices");
            assertThat(phone.page.evaluate("Notification.permission")).isEqualTo("default");

            String id =
                    ada.create(Map.of("gameType", "chess", "options", Map.of("daysPerMove", 2), "challenge", ece.id()));
            phone.sees(".notices").containsText("Ada challenges you");
            phone.inspect("challenged");
            phone.press("Accept");
            phone.sees(".push-offer").isVisible();
            phone.inspect("push-offer");
            phone.press("Notify me");
            phone.sees(".push-offer").hasCount(0);
            phone.sees(".bell").hasAccessibleName("Notices");

            phone.open("/app/icon.svg");
            Eventually.holds(
                    () -> assertThat(server.bean(PlayerFeed.class).of(ece.id())).isEmpty());
            ada.move(id, Map.of("from", "e2", "to", "e4")).expect(200);
            JsonNode pushed = device.next("your_turn");

            assertThat(phone.shownByTheWorker(registeredWorker(phone), pushed))
                    .isEqualTo("It’s your turn against \u2068Ada\u2069 → /games/" + id);
            phone.open("/").follow("Notices: 1 new one");
            phone.press("Turn off");
            Eventually.holds(() -> assertThat(server.database()
                            .count("select count(*) from push_subscriptions where player_id = ?", ece.id()))
                    .isZero());
        }
    }

    @Test
    void theInboxHasWhatWasMissedAndOpenPagesFollowARenaming() {
        ada.send("PUT", "/api/me/friends/" + ece.id(), "");
        String id = ada.create(Map.of("gameType", "chess", "challenge", ece.id()));
        BrowserUser desktop = browsers.desktop(server).as(ece).open("/leaderboards");
        desktop.follow("Notices: 2 new ones");
        desktop.sees(".inbox b").hasText(new String[] {"Ada challenges you", "Ada added you as a friend"});
        desktop.sees(".bell").hasAccessibleName("Notices");

        server.admin()
                .post("/api/admin/players/" + ece.id() + "/rename", Map.of("name", "Player 7"))
                .expect(200);
        desktop.sees(".me").hasText("Player 7");
        desktop.inspect("inbox");
        desktop.press("Decline");

        assertThat(ada.awaitFinished(id).text("/result/reason")).isEqualTo("declined");
        assertThat(ada.get("/api/me/notices").items("/kind")).containsExactly("game_over");
        desktop.press("TR: Türkçe");
        desktop.sees(".inbox").containsText("Bir yönetici adınızı değiştirdi. Yeni adınız: Player 7");
        JsonObject manifest = desktop.page.context().newCDPSession(desktop.page).send("Page.getAppManifest");
        assertThat(manifest.getAsJsonArray("errors")).isEmpty();
        assertThat(manifest.get("data").getAsString()).contains("standalone");
    }

    private static String registeredWorker(BrowserUser user) {
        return (String) user.page.evaluate(
                "navigator.serviceWorker.getRegistration('/app/').then(({ active }) => active.scriptURL)");
    }
}
