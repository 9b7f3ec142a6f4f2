package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Duel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/** Two players who play one game after another and end them in every way. */
final class PlayerPair {
    private enum Ending {
        SOLVED,
        RESIGNED,
        DRAW_AGREED,
        TIMEOUT,
        CLOSED_WITH_WINNER,
        CLOSED_AS_VOID,
        CANCELLED,
        EXPIRED,
        ABORTED,
        AGAINST_BOT,
        FORFEITED
    }

    private interface Turn {
        List<RetryingPlayer.Pending> take(RetryingPlayer player, String gameId);
    }

    /** Keeps a game within the 1,000 events that a snapshot can bring. */
    private static final int MAX_ROUNDS = 36;

    /** Long enough for play, and short enough to end a game that was abandoned by mistake. */
    private static final int SECONDS = 30;

    private static final String WIN = Json.write(Duel.WIN);
    private static final String RESTART = Json.write(Duel.RESTART);

    /** Sent without waiting. Retries can reorder them, and then the rules refuse some. */
    private static final List<String> BURST = IntStream.range(0, 12)
            .mapToObj(i -> i == 11 ? RESTART : Json.write(i % 2 == 0 ? Duel.THERE : Duel.BACK))
            .toList();

    final RetryingPlayer host;
    final RetryingPlayer guest;

    private final RetryingPlayer admin;
    private final History history;
    private final Random random;
    private int keys;
    private int games;

    PlayerPair(
            RetryingPlayer host, RetryingPlayer guest, RetryingPlayer admin, History history, int number, long seed) {
        this.host = host;
        this.guest = guest;
        this.admin = admin;
        this.history = history;
        random = new Random(seed);
        games = number;
    }

    void playOne() {
        play(Ending.values()[games++ % Ending.values().length], random.nextInt(1, MAX_ROUNDS), this::turn);
    }

    /** Bursts over the socket, while there is one. */
    void playLong() {
        play(
                Ending.RESIGNED,
                MAX_ROUNDS,
                (player, id) ->
                        player.line.tend() ? burst(player, id) : List.of(player.moveOverHttp(id, RESTART, key())));
    }

    private void play(Ending ending, int rounds, Turn turn) {
        Map<String, Object> room = switch (ending) {
            case ABORTED -> Map.of("gameType", "chess", "options", Map.of("baseSeconds", 2));
            case AGAINST_BOT ->
                Map.of(
                        "gameType",
                        "chess",
                        "opponent",
                        "bot",
                        "botLevel",
                        "easy",
                        "options",
                        Map.of("baseSeconds", 3, "incrementSeconds", 0, "hostColor", "black"));
            default ->
                Duel.room("timeLimitSeconds", ending == Ending.TIMEOUT ? 2 : SECONDS * (1 + rounds / MAX_ROUNDS));
        };
        Attempt created = host.call("POST", "/api/games", Json.write(room), key());
        if (created.status() != 201) {
            throw new IllegalStateException("A game was not created: " + created);
        }
        String id = created.body().get("id").asString();
        host.watch(id);
        guest.watch(id);
        switch (ending) {
            case EXPIRED, AGAINST_BOT -> {}
            case CANCELLED -> command(host, id, "finish", "{\"reason\":\"cancel\"}");
            case ABORTED -> command(guest, id, "join", "");
            case FORFEITED -> forfeit(id);
            default -> move(id, ending, rounds, turn);
        }
    }

    private void move(String id, Ending ending, int rounds, Turn turn) {
        if (!command(guest, id, "join", "")) {
            return;
        }
        boolean going = true;
        for (int round = 0; going && round < rounds; round++) {
            List<RetryingPlayer.Pending> moves = new ArrayList<>(turn.take(host, id));
            moves.addAll(turn.take(guest, id));
            for (RetryingPlayer.Pending move : moves) {
                going &= accepted(id, move.await());
            }
        }
        readBack(id);
        switch (ending) {
            case SOLVED ->
                List.of(host.moveOverHttp(id, WIN, key()), guest.moveOverHttp(id, WIN, key()))
                        .forEach(racing -> accepted(id, racing.await()));
            case RESIGNED -> command(guest, id, "finish", "{\"reason\":\"resign\"}");
            case CLOSED_WITH_WINNER -> command(admin, id, "finish", "{\"winner\":\"host\"}");
            case CLOSED_AS_VOID -> command(admin, id, "finish", "{}");
            case DRAW_AGREED -> {
                command(host, id, "draw", "{\"action\":\"offer\"}");
                command(guest, id, "draw", "{\"action\":\"accept\"}");
            }
            default -> {}
        }
    }

    private List<RetryingPlayer.Pending> turn(RetryingPlayer player, String id) {
        int die = random.nextInt(100);
        if (!player.line.tend() || die < 10) {
            return List.of(player.moveOverHttp(id, RESTART, key()));
        }
        if (die < 13) {
            String key = key();
            return List.of(player.moveOverSocket(id, RESTART, key), player.repeatElsewhere(id, RESTART, key));
        }
        return burst(player, id);
    }

    private List<RetryingPlayer.Pending> burst(RetryingPlayer player, String id) {
        return BURST.stream()
                .map(move -> player.moveOverSocket(id, move, key()))
                .toList();
    }

    /** No read may be older than what any node has already shown. */
    private void readBack(String id) {
        int shown = Collections.max(history.of(id).views.keySet());
        int read = host.call("GET", "/api/games/" + id, "", null)
                .body()
                .path("version")
                .asInt(0);
        if (read < shown) {
            history.violation(id, "a read gave version " + read + " after " + shown + " had been shown");
        }
    }

    private void forfeit(String id) {
        String token = guest.call("POST", "/api/auth/guest", "", null)
                .body()
                .get("token")
                .asString();
        try (RetryingPlayer leaver = guest.withToken(token)) {
            if (!command(leaver, id, "join", "")) {
                return;
            }
            leaver.call("DELETE", "/api/me", "", null);
        }
    }

    private boolean command(RetryingPlayer player, String id, String route, String body) {
        String key = route.equals("draw") ? key() : null;
        return accepted(id, player.call("POST", "/api/games/" + id + "/" + route, body, key));
    }

    /** False once the game is over, which a deadline can make it at any time. */
    private boolean accepted(String id, Attempt outcome) {
        String code = outcome.body().path("code").asString("");
        if (outcome.isRefusal()
                && !Set.of("illegal_move", "invalid_status_transition", "no_draw_offer")
                        .contains(code)) {
            history.violation(id, "a command was refused: " + outcome.body());
        }
        return outcome.status() == 200 || code.equals("illegal_move");
    }

    private String key() {
        return "k" + ++keys;
    }
}
