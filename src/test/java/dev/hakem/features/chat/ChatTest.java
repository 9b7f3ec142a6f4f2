package dev.hakem.features.chat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Chat on two nodes. A node pushes a game's messages in order, so a later one shows that an earlier was kept back. */
class ChatTest {
    private final Server server = Packaged.server();
    private final Server other = Packaged.another();
    private final Duel duel = Duel.waiting(server);
    private final User ada = duel.host();
    private final User ece = duel.guest();
    private final User can = server.guest("Can");
    private final List<Socket> sockets = new ArrayList<>();
    private String game = duel.id();

    @AfterEach
    void closeSockets() {
        sockets.forEach(Socket::close);
    }

    @Test
    void nobodyReadsTheOtherRoomUntilTheGameIsDecided() {
        ece.join(game).expect(200);
        assertThat(say(ada, "early").text("/room")).isEqualTo("players");
        assertThat(say(can, "hint").text("/room")).isEqualTo("watchers");
        Socket player = listen(ece);
        Socket watcher = listen(can);
        Socket admin = listen(server.admin());
        Socket signedOut = listen(server.nobody());
        Socket unasked = open(ada);
        unasked.subscribe(game);

        say(can, "take the left");
        say(ada, "hello");
        say(can, "now");

        hears(player, "early", "hello");
        hears(watcher, "hint", "take the left", "now");
        hears(admin, "hint", "take the left", "now");
        assertThat(read(ece)).containsExactly("hello", "early");
        assertThat(read(can)).containsExactly("now", "take the left", "hint");
        assertThat(read(server.admin())).isEqualTo(read(can));
        assertThat(read(server.nobody())).isEmpty();
        assertThat(duel.game().number("/version")).isEqualTo(2);

        ada.resign(game).expect(200);
        player.awaitEvent("finished");
        say(can, "well played");

        hears(player, "early", "hello", "well played");
        hears(signedOut, "well played");
        assertThat(heard(unasked.flush())).isEmpty();
        assertThat(read(ece)).hasSize(6).isEqualTo(read(can)).isEqualTo(read(server.nobody()));
    }

    @Test
    void aWatcherWhoTakesASeatOrSignsInAsAPlayerHearsOnlyThePlayers() {
        Socket watcher = listen(ece);
        Socket late = listen(server.nobody());
        say(can, "before");
        hears(watcher, "before");

        ece.join(game).expect(200);
        late.ask(Map.of("type", "auth", "token", ada.token()));
        say(can, "hint");
        say(ada, "welcome");

        hears(watcher, "before", "welcome");
        hears(late, "welcome");
        assertThat(read(ece)).containsExactly("welcome");
    }

    @Test
    void aPrivateRoomIsForThoseWhoCanSeeItAndNoLongerForOneWhoHasLeft() {
        Map<String, Object> body = Duel.table(3);
        body.put("visibility", "private");
        Response room = ada.post("/api/games", body).expect(201);
        game = room.text("/id");
        String invite = room.text("/invite");
        ece.post("/api/games/" + game + "/join", Map.of("invite", invite)).expect(200);
        Socket leaver = listen(ece);
        Socket invited = open(can);
        invited.ask(Map.of("type", "subscribe", "gameId", game, "chat", true, "invite", invite));
        can.get(chat()).expect(404);
        can.post(chat(), Map.of("text", "hi")).expect(404);

        ece.post("/api/games/" + game + "/leave").expect(200);
        say(ada, "secret");
        for (String text : List.of("one", "two")) {
            can.post(chat() + "?invite=" + invite, Map.of("text", text)).expect(201);
            invited.await(frame -> frame.at("/message/text").asString("").equals(text));
        }

        hears(invited, "one", "two");
        assertThat(heard(leaver.flush())).isEmpty();
        ece.get(chat()).expect(404);
    }

    @Test
    void nobodyReachesOneWhoHasBlockedThem() {
        ece.join(game).expect(200);
        say(ada, "old");
        Socket before = listen(ece);
        ece.send("PUT", "/api/me/blocks/" + ada.id(), "").expect(200);
        Socket after = listen(ece);

        say(ada, "new");
        say(ece, "own");

        hears(before, "old", "own");
        hears(after, "own");
        assertThat(read(ece)).containsExactly("own");
        assertThat(read(ada)).containsExactly("own", "new", "old");
    }

    @Test
    void messagesSentAtOnceToTwoNodesAreEachPushedOnceAndInOrder() {
        Socket socket = listen(ada);

        AtOnce.of(
                16,
                n -> ada.on(n % 2 == 0 ? server : other)
                        .post(chat(), Map.of("text", "m" + n / 2), "Idempotency-Key", "k" + n / 2)
                        .expect(201));

        List<String> listed = read(ada);
        assertThat(listed).hasSize(8).doesNotHaveDuplicates();
        hears(socket, IntStream.range(0, 8).mapToObj(n -> listed.get(7 - n)).toArray(String[]::new));
        assertThat(ada.post(chat(), Map.of("text", "m0"), "Idempotency-Key", "k0")
                        .header("Idempotent-Replayed"))
                .isEqualTo("true");
        ada.post(chat(), Map.of("text", "else"), "Idempotency-Key", "k0").expect(422, "idempotency_key_reused");
        String next = ada.get(chat() + "?limit=5").text("/next");
        assertThat(texts(ada.get(chat() + "?cursor=" + next).at("/items"))).isEqualTo(listed.subList(5, 8));
    }

    @Test
    void itIsOpenForAnHourAfterTheEndAndUntilAnUnsubscribe() {
        ece.join(game).expect(200);
        ada.resign(game).expect(200);
        ada.awaitFinished(game);
        Socket stays = listen(ece);
        Socket leaves = listen(ece);
        Socket replaces = listen(ece);
        leaves.ask(Map.of("type", "unsubscribe", "gameId", game));
        replaces.subscribe(game);

        endedEarlierBy("59 minutes");
        say(ada, "gg");
        hears(stays, "gg");
        say(ada, "bye");
        hears(stays, "gg", "bye");
        assertThat(server.bean(ChatLog.class)
                        .closed(Set.of(game, Duel.waiting(server).id(), "gone")))
                .containsExactly("gone");
        endedEarlierBy("3 minutes");
        assertThat(server.bean(ChatLog.class).closed(Set.of(game))).containsExactly(game);

        ada.post(chat(), Map.of("text", "late")).expect(409, "chat_closed");
        assertThat(read(ada)).containsExactly("bye", "gg");
        assertThat(heard(leaves.flush())).isEmpty();
        assertThat(heard(replaces.flush())).isEmpty();
    }

    @Test
    void aMessageHasLimitsAndNoBlockedWord() {
        say(ada, "🙂".repeat(300));
        for (String text : List.of("", "  ", "a".repeat(301), "a\nb", "a\u0000", "a\u202eb")) {
            ada.post(chat(), Map.of("text", text)).expectInvalid("text");
        }
        ada.post(chat(), Map.of()).expectInvalid("text");
        ada.post(chat(), Map.of("text", "a", "emote", "wow")).expectInvalid("emote");
        ada.post(chat(), Map.of("emote", "two words")).expectInvalid("emote");
        assertThat(ada.post(chat(), Map.of("emote", "good_game"))
                        .expect(201)
                        .at("/text")
                        .isNull())
                .isTrue();
        String word = server.admin()
                .post("/api/admin/blocked-words", Map.of("word", "znork"))
                .text("/id");
        try {
            ada.post(chat(), Map.of("text", "you Zn0rk")).expectInvalid("text");
            ada.post(chat(), Map.of("emote", "you_znork")).expectInvalid("emote");
        } finally {
            server.admin().delete("/api/admin/blocked-words/" + word).expect(204);
        }
        server.database()
                .execute(
                        "insert into chat_messages (game_id, player_id, room, text) select '%s', '%s', 'players', 'a' from generate_series(3, 1000)"
                                .formatted(game, ada.id()));
        ada.post(chat(), Map.of("text", "more")).expect(413, "too_large");
        say(can, "others may go on");
    }

    @Test
    void aServerMayAllowOnlyEmotesAndLimitsTheirRate() {
        say(ada, "from before");
        try (Server quiet = Server.start(
                server.database(),
                "hakem.chat=emotes",
                "hakem.rate-limits.enabled=true",
                "hakem.rate-limits.chat-per-minute=2")) {
            User there = ada.on(quiet);
            assertThat(there.get("/api/server").text("/chat")).isEqualTo("emotes");
            assertThat(there.post(chat(), Map.of("text", "hi")).expect(403).body())
                    .contains("hakem.chat");
            for (String key : List.of("a", "b", "b")) {
                there.post(chat(), Map.of("emote", "wow"), "Idempotency-Key", key)
                        .expect(201);
            }

            assertThat(there.post(chat(), Map.of("emote", "wow")).expect(429).body())
                    .contains("chat-per-minute");
            assertThat(there.get(chat()).at("/items")).hasSize(2);
        }
    }

    @Test
    void aServerMayHaveNoChat() {
        say(ada, "from before");
        try (Server silent = Server.start(server.database(), "hakem.chat=off");
                Socket socket = ada.on(silent).socket()) {
            ada.on(silent).post(chat(), Map.of("emote", "wow")).expect(403, "forbidden");

            assertThat(read(ada.on(silent))).isEmpty();
            assertThat(socket.ask(Map.of("type", "subscribe", "gameId", game, "chat", true))
                            .get("chat"))
                    .isEmpty();
        }
    }

    @Test
    void aSocketAtItsLimitDropsTheChatOfItsOldestFinishedGame() {
        Socket socket = listen(ada);
        String running = game;
        List<String> finished = new ArrayList<>();
        for (int n = 0; n < 100; n++) {
            game = ada.create(Duel.room());
            ada.finish(game, Map.of("reason", "cancel")).expect(200);
            socket.ask(Map.of("type", "subscribe", "gameId", game, "chat", true));
            finished.add(game);
        }

        game = finished.get(0);
        say(ada, "dropped");
        game = finished.get(1);
        say(ada, "kept");
        hears(socket, "kept");
        game = running;
        say(ada, "running");
        hears(socket, "kept", "running");
    }

    @Test
    void aReportHasWhatItsReporterCouldReadAroundTheMessage() {
        User deniz = server.guest("Deniz");
        ece.join(game).expect(200);
        IntStream.range(0, 12).forEach(n -> say(deniz, "before " + n));
        say(ada, "of the players");
        int rude = say(can, "rude").number("/id");
        say(deniz, "after");
        deniz.send("PUT", "/api/me/blocks/" + can.id(), "").expect(200);

        report(ada, can, rude).expectInvalid("messageId");
        report(ada, can, null).expectInvalid("gameId");
        report(deniz, ece, rude).expectInvalid("messageId");
        String id = report(deniz, can, rude).expect(201).text("/id");

        assertThat(context(id)).hasSize(12).startsWith("before 2").endsWith("rude", "after");
        assertThat(report(deniz, can, null).text("/id")).isEqualTo(id);
        server.admin().post("/api/admin/reports/" + id + "/dismiss").expect(200);
        int worse = say(can, "worse").number("/id");
        assertThat(report(deniz, can, worse).text("/id")).isNotEqualTo(id);

        deniz.delete("/api/me").expect(204);
        assertThat(context(id)).containsExactly("rude");
        assertThat(read(can)).containsExactly("worse", "rude");
        can.delete("/api/me").expect(204);
        server.admin().get("/api/admin/reports/" + id).expect(404);
    }

    @Test
    void anAdminWhoPlaysReadsNoWatcherThroughAReport() {
        server.admin().join(game).expect(200);
        say(can, "hint");
        String id = report(ece, can, null).expect(201).text("/id");

        assertThat(context(id)).isEmpty();
        ada.resign(game).expect(200);
        assertThat(context(id)).containsExactly("hint");
    }

    private Response report(User by, User whom, Integer messageId) {
        Map<String, Object> body = new HashMap<>(Map.of("playerId", whom.id(), "gameId", game, "reason", "chat"));
        body.put("messageId", messageId);
        return by.post("/api/reports", body);
    }

    private List<String> context(String reportId) {
        return texts(server.admin().get("/api/admin/reports/" + reportId).at("/chat"));
    }

    private void endedEarlierBy(String interval) {
        server.database()
                .execute("update games set finished_at = finished_at - interval '%s' where id = '%s'"
                        .formatted(interval, game));
    }

    private String chat() {
        return "/api/games/" + game + "/chat";
    }

    private Response say(User user, String text) {
        return user.post(chat(), Map.of("text", text)).expect(201);
    }

    private List<String> read(User user) {
        return texts(user.get(chat()).expect(200).at("/items"));
    }

    private Socket open(User user) {
        Socket socket = user.on(other).socket();
        sockets.add(socket);
        return socket;
    }

    private Socket listen(User user) {
        Socket socket = open(user);
        assertThat(socket.ask(Map.of("type", "subscribe", "gameId", game, "chat", true))
                        .has("chat"))
                .isTrue();
        return socket;
    }

    private static void hears(Socket socket, String... texts) {
        Eventually.holds(() -> assertThat(heard(socket)).contains(texts[texts.length - 1]));
        assertThat(heard(socket)).containsExactly(texts);
    }

    /** In its snapshots, and then pushed. */
    private static List<String> heard(Socket socket) {
        List<String> texts = new ArrayList<>();
        socket.received("snapshot").forEach(frame -> texts.addAll(texts(frame.path("chat"))));
        socket.received("chat")
                .forEach(frame -> texts.add(frame.at("/message/text").asString()));
        return texts;
    }

    private static List<String> texts(JsonNode messages) {
        return messages.valueStream().map(each -> each.get("text").asString()).toList();
    }
}
