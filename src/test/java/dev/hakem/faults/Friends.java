package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Duel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Two players on different nodes, who chat, and cause every kind of notice that pairs and parties don't. */
final class Friends {
    private static final List<String> OPENING = List.of("e2 e4", "e7 e5", "g1 f3", "b8 c6");
    private static final Set<String> EXPECTED = Set.of("invalid_status_transition");

    final List<RetryingPlayer> players;

    private final RetryingPlayer ada;
    private final RetryingPlayer ece;
    private final String adasId;
    private final String ecesId;
    private final RetryingPlayer admin;
    private final History history;
    private int keys;
    private int turn;

    Friends(List<RetryingPlayer> players, RetryingPlayer admin, History history, int number) {
        this.players = players;
        this.admin = admin;
        this.history = history;
        ada = players.get(0);
        ece = players.get(1);
        adasId = idOf(call(ada, "GET", "/api/me", Map.of()));
        ecesId = idOf(call(ece, "GET", "/api/me", Map.of()));
        turn = number;
    }

    void playOne() {
        switch (turn++ % 3) {
            case 0 -> rematch(playByTheDay());
            case 1 -> {
                befriend();
                offerInVain();
                annul(quickMatch());
            }
            default -> stayAway();
        }
    }

    private void befriend() {
        call(ada, "DELETE", "/api/me/friends/" + ecesId, Map.of());
        call(ece, "DELETE", "/api/me/friends/" + adasId, Map.of());
        call(ada, "PUT", "/api/me/friends/" + ecesId, Map.of());
        call(ece, "PUT", "/api/me/friends/" + adasId, Map.of());
        call(
                admin,
                "POST",
                "/api/admin/players/" + adasId + "/rename",
                Map.of("name", "Ada " + turn + adasId.substring(0, 6)));
    }

    /** One is left to expire, one is declined and one is withdrawn. */
    private void offerInVain() {
        watched(challenge(2));
        command(ece, watched(challenge(300)), "decline", Map.of());
        command(ada, watched(challenge(300)), "finish", Map.of("reason", "cancel"));
    }

    private String playByTheDay() {
        String id = idOf(challenge(300));
        command(ece, id, "join", Map.of());
        for (RetryingPlayer player : players) {
            player.line.listen(id);
            player.watch(id);
        }
        for (int i = 0; i < OPENING.size(); i++) {
            RetryingPlayer mover = players.get(i % 2);
            String[] squares = OPENING.get(i).split(" ", -1);
            expect(mover.moveOverHttp(id, Json.write(Map.of("from", squares[0], "to", squares[1])), key())
                    .await());
            String text = "Message " + i;
            history.of(id).said.add(HeardChat.line(command(mover, id, "chat", Map.of("text", text))));
        }
        await("hear all that was said in " + id, () -> players.stream().allMatch(player -> player.line.hasHeard(id)));
        command(ece, id, "finish", Map.of("reason", "resign"));
        return id;
    }

    /** The first offer is declined, and the second accepted. */
    private void rematch(String last) {
        command(ece, watched(command(ada, last, "rematch", Map.of())), "decline", Map.of());
        String next = watched(command(ada, last, "rematch", Map.of("again", true)));
        command(ece, next, "join", Map.of());
        command(admin, next, "finish", Map.of());
    }

    private String quickMatch() {
        Map<String, Object> wish = Duel.room("timeLimitSeconds", 300);
        wish.putAll(Map.of("gameType", "number-sort", "lobby", "friends-" + Integer.toHexString(adasId.hashCode())));
        long end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
        // Both would queue again if they asked once the game was over, so nobody does.
        for (int asked = 0; System.nanoTime() < end; asked++) {
            JsonNode search = call(players.get(asked % 2), "POST", "/api/matchmaking", wish);
            if (search.has("game")) {
                return watched(search.get("game"));
            }
        }
        throw new IllegalStateException("Two friends were never matched");
    }

    private void annul(String id) {
        command(admin, id, "finish", Map.of("winner", "host"));
        await(
                "have " + id + " annulled",
                () -> call(admin, "POST", "/api/admin/games/" + id + "/annul", Map.of())
                        .path("code")
                        .isMissingNode());
    }

    /** A live game is arranged for them, and neither comes until the first is called or their time is up. */
    private void stayAway() {
        List<Map<String, String>> both =
                Stream.of(adasId, ecesId).map(each -> Map.of("id", each)).toList();
        String id = idOf(call(
                admin,
                "POST",
                "/api/admin/games",
                Map.of("gameType", "chess", "players", both, "options", Map.of("baseSeconds", 10))));
        await(
                "be called to " + id,
                () -> isCalledTo(id)
                        || call(admin, "GET", "/api/games/" + id, Map.of()).hasNonNull("result"));
        ada.watch(id);
        command(admin, id, "finish", Map.of());
    }

    private boolean isCalledTo(String gameId) {
        return call(ada, "GET", "/api/me/notices?limit=10", Map.of())
                .get("items")
                .valueStream()
                .anyMatch(notice -> notice.path("gameId").asString("").equals(gameId)
                        && notice.get("kind").asString().equals("your_turn"));
    }

    private JsonNode challenge(int seconds) {
        return call(
                ada,
                "POST",
                "/api/games",
                Map.of(
                        "gameType",
                        "chess",
                        "challenge",
                        ecesId,
                        "expiresInSeconds",
                        seconds,
                        "options",
                        Map.of("daysPerMove", 1)));
    }

    private String watched(JsonNode game) {
        ada.watch(idOf(game));
        return idOf(game);
    }

    private JsonNode command(RetryingPlayer player, String gameId, String route, Map<String, ?> body) {
        return call(player, "POST", "/api/games/" + gameId + "/" + route, body);
    }

    private JsonNode call(RetryingPlayer player, String method, String path, Map<String, ?> body) {
        boolean posts = method.equals("POST");
        return expect(player.call(method, path, posts ? Json.write(body) : "", posts ? key() : null));
    }

    private JsonNode expect(Attempt outcome) {
        if (outcome.isRefusal()
                && !EXPECTED.contains(outcome.body().path("code").asString(""))) {
            throw new IllegalStateException("A friend's command was refused: " + outcome.body());
        }
        return outcome.body();
    }

    private static void await(String what, BooleanSupplier done) {
        long end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() > end) {
                throw new IllegalStateException("Two friends waited in vain to " + what);
            }
            Threads.pause(Duration.ofMillis(200));
        }
    }

    private static String idOf(JsonNode thing) {
        return thing.get("id").asString();
    }

    /** The admin's keys are shared by all. */
    private String key() {
        return "f" + hashCode() + "-" + ++keys;
    }
}
