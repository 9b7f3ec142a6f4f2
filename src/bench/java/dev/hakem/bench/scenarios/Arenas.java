package dev.hakem.bench.scenarios;

import dev.hakem.bench.report.Measurements;
import dev.hakem.bench.report.Metric;
import dev.hakem.bench.servers.HakemServer;
import dev.hakem.bench.servers.Http;
import dev.hakem.bench.servers.Processes;
import dev.hakem.bench.servers.Program;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A full arena whose games last a few seconds: how long a player goes from resigning to hearing of their next game. */
final class Arenas {
    private static final int ENTRANTS = 500;
    private static final int SHORTEST_GAME_MILLIS = 2000;
    private static final int LONGEST_GAME_MILLIS = 8000;
    private static final Duration LAST_WAIT = Duration.ofSeconds(30);

    private final HakemServer server;
    private final ScheduledExecutorService resigners = Executors.newScheduledThreadPool(16);

    /** By player, when their last game was given up, until they have the next. */
    private final Map<String, Long> freeSince = new ConcurrentHashMap<>();

    private final Queue<Long> waits = new ConcurrentLinkedQueue<>();
    private final Queue<Exception> failures = new ConcurrentLinkedQueue<>();
    private volatile boolean playing = true;

    private Arenas(HakemServer server) {
        this.server = server;
    }

    static Measurements run(Processes processes) throws IOException {
        int seconds = processes.options.seconds + LONGEST_GAME_MILLIS / 1000;
        return new AlternatingRuns(processes)
                .enter(Scenario.HAKEM, Processes.HAKEM, () -> new Arenas(processes.sharedHakem()).play(seconds))
                .run("An arena of " + ENTRANTS + ", from one game to the next", Metric.P99);
    }

    private Map<Metric, Double> play(int seconds) throws IOException {
        String terms = "{\"name\":\"Benchmark\",\"format\":\"arena\",\"durationSeconds\":86400,\"maxEntrants\":"
                + ENTRANTS + "," + server.options(3600) + "}";
        String id = server.http()
                .post("/api/tournaments", server.admin(), terms)
                .required("id")
                .asString();
        String path = "/api/tournaments/" + id;
        List<JsonNode> guests = Http.many(ENTRANTS, entrant -> server.http().post("/api/auth/guest", null, "{}"));
        List<String> tokens =
                guests.stream().map(guest -> guest.required("token").asString()).toList();
        HttpClient client = HttpClient.newHttpClient();
        Http.many(ENTRANTS, entrant -> server.http().post(path + "/join", tokens.get(entrant), "{}"));
        List<WebSocket> phones = Http.many(ENTRANTS, entrant -> {
            WebSocket socket = client.newWebSocketBuilder()
                    .buildAsync(
                            URI.create("ws://127.0.0.1:" + server.http().port() + "/ws"),
                            new Phone(
                                    tokens.get(entrant),
                                    guests.get(entrant).requiredAt("/player/id").asString()))
                    .join();
            socket.sendText("{\"type\":\"auth\",\"token\":\"" + tokens.get(entrant) + "\"}", true)
                    .join();
            return socket.sendText(
                            "{\"type\":\"subscribe_tournament\",\"view\":\"mine\",\"tournamentId\":\"" + id + "\"}",
                            true)
                    .join();
        });
        try {
            server.http().post(path + "/start", server.admin(), "{}");
            Program.pause(Duration.ofSeconds(seconds));
            playing = false;
            for (long end = System.nanoTime() + LAST_WAIT.toNanos();
                    !freeSince.isEmpty() && System.nanoTime() < end; ) {
                Program.pause(Duration.ofMillis(50));
            }
            if (!freeSince.isEmpty() || !failures.isEmpty() || waits.isEmpty()) {
                throw new IllegalStateException(freeSince.size() + " players got no next game", failures.peek());
            }
        } finally {
            resigners.shutdownNow();
            phones.forEach(WebSocket::abort);
            server.http().post(path + "/cancel", server.admin(), "{}");
        }
        long[] sorted = waits.stream().mapToLong(Long::longValue).sorted().toArray();
        return new EnumMap<>(Map.of(
                Metric.GAMES, sorted.length / 2.0 / seconds,
                Metric.P50, sorted[sorted.length / 2] / 1e6,
                Metric.P99, sorted[sorted.length * 99 / 100] / 1e6,
                Metric.SLOWEST, sorted[sorted.length - 1] / 1e6));
    }

    private void resign(JsonNode game, String token) {
        if (playing) {
            game.get("seats").forEach(player -> freeSince.put(player.get("id").asString(), System.nanoTime()));
            try {
                server.resign(game.get("id").asString(), token);
            } catch (IOException | RuntimeException failure) {
                failures.add(failure);
            }
        }
    }

    /** Follows its own part of the arena, as the browser client does, and gives up each game that it hosts. */
    private final class Phone implements WebSocket.Listener {
        private final StringBuilder message = new StringBuilder();
        private final String token;
        private final String playerId;

        Phone(String token, String playerId) {
            this.playerId = playerId;
            this.token = token;
        }

        @Override
        @SuppressWarnings("FutureReturnValueIgnored")
        public @Nullable CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            socket.request(1);
            message.append(part);
            if (!last) {
                return null;
            }
            String text = message.toString();
            message.setLength(0);
            if (text.startsWith("{\"type\":\"seated\"")) {
                Long since = freeSince.remove(playerId);
                if (since != null) {
                    waits.add(System.nanoTime() - since);
                }
                JsonNode game = JsonMapper.shared().readTree(text).get("game");
                if (playing && game.at("/seats/host/id").asString().equals(playerId)) {
                    int millis = ThreadLocalRandom.current().nextInt(SHORTEST_GAME_MILLIS, LONGEST_GAME_MILLIS);
                    resigners.schedule(() -> resign(game, token), millis, TimeUnit.MILLISECONDS);
                }
            }
            return null;
        }
    }
}
