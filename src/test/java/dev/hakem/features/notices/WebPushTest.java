package dev.hakem.features.notices;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.PushService;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.node.ObjectNode;

class WebPushTest {
    private static final String PUSH = "/api/me/push";

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final PushService service = new PushService();
    private final PushService.Device phone = service.device();

    @AfterEach
    void close() {
        ada.delete(PUSH);
        service.close();
    }

    @Test
    void aTurnReachesAClosedPhoneButNotOneWhosePlayerHasASocket() {
        User ece = server.guest("Ece");
        ada.send("PUT", PUSH, phone.subscription()).expect(204);
        String id = ece.create(Map.of("gameType", "chess", "options", Map.of("daysPerMove", 2)));
        try (Socket socket = ada.socket()) {
            ada.join(id).expect(200);
            socket.await(frame -> frame.has("notice"));
        }
        Eventually.holds(
                () -> assertThat(server.bean(PlayerFeed.class).of(ada.id())).isEmpty());

        ece.move(id, Map.of("from", "e2", "to", "e4")).expect(200);

        assertThat(phone.next("your_turn")).isEqualTo(ada.get("/api/me/notices").at("/items/0"));
        assertThat(phone.pushes())
                .map(PushService.Push::serverKey)
                .containsExactly(ada.get("/api/server").text("/pushKey"));
    }

    @Test
    void aServiceThatAsksForARestGetsItAndOneThatSaysGoneIsDropped() {
        PushService.Device lost = service.device();
        phone.answerNext(429, 3);
        lost.answerNext(410, 0);
        ada.send("PUT", PUSH, phone.subscription()).expect(204);
        ada.send("PUT", PUSH, lost.subscription()).expect(204);

        server.bean(Notices.class)
                .add(List.of(NewNotice.to(ada.id(), NoticeKind.FRIEND), NewNotice.to(ada.id(), NoticeKind.MODERATION)));

        phone.next("moderation");
        List<PushService.Push> pushes = phone.pushes();
        assertThat(pushes)
                .map(push -> push.notice().path("kind").asString())
                .containsExactly("friend", "friend", "moderation");
        assertThat(Duration.ofNanos(pushes.get(1).nanos() - pushes.get(0).nanos()))
                .isGreaterThan(Duration.ofMillis(2900));
        assertThat(lost.pushes()).hasSize(1);
        assertThat(subscriptions(ada)).isEqualTo(1);
    }

    @Test
    void aSubscriptionIsOnePlayersAndEndsWithItsToken() {
        User ece = server.guest("Ece");
        for (int i = 0; i < 11; i++) {
            ada.send("PUT", PUSH, service.device().subscription()).expect(204);
        }
        ada.send("PUT", PUSH, phone.subscription()).expect(204);
        ece.send("DELETE", PUSH, phone.subscription()).expect(204);
        assertThat(subscriptions(ada)).isEqualTo(10);

        ece.send("PUT", PUSH, phone.subscription()).expect(204);
        assertThat(subscriptions(ada)).isEqualTo(9);
        ece.post("/api/auth/logout").expect(204);
        ada.delete(PUSH).expect(204);

        assertThat(subscriptions(ada) + subscriptions(ece)).isZero();
    }

    @Test
    void anUnlistedHostOrABadKeyIsRefused() {
        String unlisted = phone.subscription().path("endpoint").asString().replace("127.0.0.1", "localhost");
        ada.send("PUT", PUSH, phone.subscription().put("endpoint", unlisted)).expectInvalid("endpoint");
        ObjectNode broken = phone.subscription();
        for (String key : List.of("short", "BA" + "E".repeat(85))) {
            broken.withObject("keys").put("p256dh", key);
            ada.send("PUT", PUSH, broken).expectInvalid("keys.p256dh");
        }
    }

    @Test
    void onlyAListedHostsOwnAddressesAreAllowed() {
        PushHosts hosts = new PushHosts(List.of("push.example", "*.cloud.example", "own.example:8443"));

        assertThat(List.of("https://PUSH.example/a", "https://eu.cloud.example/a?b", "https://own.example:8443/a"))
                .allMatch(hosts::allow);
        assertThat(List.of(
                        "http://push.example/a",
                        "https://push.example:8443/a",
                        "https://push.example.other.example/a",
                        "https://push.example@other.example/a",
                        "https://othercloud.example/a",
                        "https://own.example/a",
                        "/a",
                        "not an address"))
                .noneMatch(hosts::allow);
    }

    private long subscriptions(User player) {
        return server.database().count("select count(*) from push_subscriptions where player_id = ?", player.id());
    }
}
