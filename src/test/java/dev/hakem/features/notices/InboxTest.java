package dev.hakem.features.notices;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.database.Pipeline;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class InboxTest {
    private static final String INBOX = "/api/me/notices";
    private static final Map<String, Object> DAILY = Map.of("gameType", "chess", "options", Map.of("daysPerMove", 2));

    private final Server server = Server.shared();
    private final User ada = server.guest("Ada");
    private final User ece = server.guest("Ece");

    @Test
    void aSlowGameTellsOfItsStartEachTurnAndItsEnd() {
        try (Socket socket = ece.socket()) {
            String id = ada.create(DAILY);
            ece.join(id).expect(200);
            ada.move(id, Map.of("from", "e2", "to", "e4")).expect(200);
            ada.draw(id, "offer").expect(200);

            Response inbox = ece.get(INBOX).expect(200);
            assertThat(inbox.items("/kind")).containsExactly("your_turn", "started");
            assertThat(inbox.items("/open")).containsOnly("true");
            assertThat(inbox.items("/from/name")).containsOnly("Ada");
            assertThat(ada.get(INBOX).items("/open")).containsExactly("false", "true");
            assertThat(await(socket, "your_turn")).isEqualTo(inbox.at("/items/0"));

            ada.resign(id).expect(200);
            assertThat(await(socket, "game_over").path("result").asString()).isEqualTo("win");
            assertThat(ada.get(INBOX).text("/items/0/result")).isEqualTo("loss");
            assertThat(ece.get(INBOX).items("/open")).containsOnly("false");
            assertThat(socket.flush().received("notice")).hasSize(3);
        }
    }

    @Test
    void aLiveGamesMovesAddNothingUntilOneWaitsForSomebodyWhoIsAway() {
        String id = ada.create(Map.of("gameType", "chess"));
        ece.join(id).expect(200);
        try (Socket staying = ada.socket()) {
            staying.subscribe(id);
            try (Socket leaving = ece.socket()) {
                leaving.subscribe(id);
                staying.move(id, Map.of("from", "e2", "to", "e4"));
                leaving.move(id, Map.of("from", "e7", "to", "e5"));
                staying.move(id, Map.of("from", "d2", "to", "d4"));
                leaving.await(frame -> frame.path("type").asString().equals("turn")
                        && frame.path("version").asInt() == 5);
                assertThat(ece.get(INBOX).items("/kind")).containsExactly("started");
            }

            Eventually.holds(() -> assertThat(ece.get(INBOX).items("/kind")).containsExactly("your_turn", "started"));
            server.bean(AwayTurns.class).round();
            assertThat(ece.get(INBOX).items("/version")).containsExactly("5", "2");
            assertThat(ada.get(INBOX).items("/kind")).containsExactly("started");
        }
    }

    @Test
    void anOfferIsToldOfAndSoIsItsEnd() {
        Duel duel = Duel.finished(server);
        String offer = duel.host().post("/api/games/" + duel.id() + "/rematch").text("/id");
        assertThat(duel.guest().get(INBOX).at("/items/0/open").asBoolean()).isTrue();

        duel.host().finish(offer, Map.of("reason", "cancel")).expect(200);

        Response inbox = duel.guest().get(INBOX);
        assertThat(inbox.items("/kind")).containsExactly("rematch_ended", "rematch", "game_over", "started");
        assertThat(inbox.items("/open")).containsOnly("false");
        assertThat(duel.host().get(INBOX).items("/kind")).containsExactly("game_over", "started");
    }

    @Test
    void nobodyReadsOrMarksAnothersInbox() {
        String first = ada.create(Duel.room());
        String second = ada.create(Duel.room());
        User stranger = server.guest("Can");
        try (Socket strangers = stranger.socket();
                Socket spectator = Socket.open(server);
                Socket own = ece.socket()) {
            strangers.subscribe(first);
            spectator.subscribe(first);
            ece.join(first).expect(200);
            await(own, "started");
            assertThat(strangers.flush().received("notice")).isEmpty();
            assertThat(spectator.flush().received("notice")).isEmpty();
        }
        ece.join(second).expect(200);
        long newest = ece.get(INBOX).at("/items/0/id").asLong();

        assertThat(stranger.get(INBOX + "?cursor=" + (newest + 1)).items("/id")).isEmpty();
        stranger.post(INBOX + "/read", Map.of("upTo", newest)).expect(204);
        assertThat(ece.get(INBOX).items("/read")).containsExactly("false", "false");

        ece.post(INBOX + "/read", Map.of("upTo", newest - 1)).expect(204);
        assertThat(ece.get(INBOX).items("/read")).containsExactly("false", "true");
        ada.post(INBOX + "/read", Map.of("upTo", Long.MAX_VALUE, "gameId", second))
                .expect(204);
        assertThat(ada.get(INBOX).items("/read")).containsExactly("true", "false");
        ece.post(INBOX + "/read", Map.of()).expectInvalid("upTo");
    }

    @Test
    void aPlayerIsToldOfARenamingAnAnnulmentAndARound() {
        Duel duel = Duel.finished(server);
        server.admin().post("/api/admin/games/" + duel.id() + "/annul").expect(200);
        server.admin().post("/api/admin/games/" + duel.id() + "/annul").expect(200);
        server.admin()
                .post("/api/admin/players/" + duel.host().id() + "/rename", Map.of("name", "Player 7"))
                .expect(200);

        Response inbox = duel.host().get(INBOX);
        assertThat(inbox.items("/kind")).containsExactly("moderation", "moderation", "game_over", "started");
        assertThat(inbox.text("/items/0/name")).isEqualTo("Player 7");
        assertThat(inbox.text("/items/1/action")).isEqualTo("annulled");
        assertThat(duel.guest().get(INBOX).text("/items/1/from/name")).isEqualTo("Player 7");

        Cup cup = Cup.active(server.admin(), 2);
        Eventually.holds(
                () -> assertThat(cup.seed(1).get(INBOX).items("/kind")).containsExactly("seated", "tournament_round"));
    }

    @Test
    void aNoticeThatCommitsAfterALaterOneIsStillSent() throws SQLException {
        Notices notices = server.bean(Notices.class);
        try (Socket socket = ada.socket();
                Connection slow = server.database().connect()) {
            slow.setAutoCommit(false);
            Pipeline transaction = new Pipeline(slow);
            notices.add(transaction, List.of(NewNotice.to(ada.id(), NoticeKind.FRIEND)));
            transaction.sent();
            notices.add(NewNotice.to(ada.id(), NoticeKind.MODERATION));
            await(socket, "moderation");

            slow.commit();

            await(socket, "friend");
            assertThat(socket.flush().received("notice")).hasSize(2);
        }
    }

    @Test
    void anInboxKeepsItsNewestAndGoesWithItsAccount() {
        server.bean(Notices.class)
                .add(IntStream.rangeClosed(1, NoticeCleanup.MOST + 5)
                        .mapToObj(round -> NewNotice.to(ada.id(), NoticeKind.TOURNAMENT_ROUND)
                                .with("round", round))
                        .toList());
        String count = "select count(*) from notices where player_id = ?";

        server.bean(NoticeCleanup.class).nudge();

        Eventually.holds(
                () -> assertThat(server.database().count(count, ada.id())).isEqualTo(NoticeCleanup.MOST));
        assertThat(ada.get(INBOX + "?limit=200").items("/round"))
                .startsWith("205")
                .endsWith("6");
        ada.delete("/api/me").expect(204);
        assertThat(server.database().count(count, ada.id())).isZero();
    }

    @Test
    void anOldNoticeIsDeleted() {
        server.database()
                .execute(
                        "insert into notices (player_id, id, kind, at) values (?, -1, 'friend', now() - interval '31 days')",
                        ada.id());
        assertThat(ada.get(INBOX).items("/kind")).containsExactly("friend");

        server.bean(NoticeCleanup.class).nudge();

        Eventually.holds(() -> assertThat(ada.get(INBOX).items("/kind")).isEmpty());
    }

    private static JsonNode await(Socket socket, String kind) {
        return socket.await(frame -> frame.at("/notice/kind").asString("").equals(kind))
                .path("notice");
    }
}
