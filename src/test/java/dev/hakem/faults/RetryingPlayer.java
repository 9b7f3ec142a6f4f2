package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.platform.threads.Threads;
import dev.hakem.testing.Node;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A client that retries every command under the same key, on either node, until it has a definite answer. */
final class RetryingPlayer implements AutoCloseable {
    /** After this long it tries elsewhere. The first attempt stays open, and its late answer is checked too. */
    static final Duration PATIENCE = Duration.ofMillis(1500);

    private static final Duration RETRY_PAUSE = Duration.ofMillis(200);

    /** A command on its way. */
    final class Pending {
        private final CompletableFuture<Attempt> answer = new CompletableFuture<>();
        private final Supplier<CompletableFuture<Attempt>> retry;
        private CompletableFuture<?> attempt;
        private long attemptNanos;

        private Pending(CompletableFuture<Attempt> first, Supplier<CompletableFuture<Attempt>> retry) {
            this.retry = retry;
            follow(first);
        }

        Attempt await() {
            long end = System.nanoTime() + FaultRun.PATIENCE.toNanos();
            while (true) {
                long left = attemptNanos + PATIENCE.toNanos() - System.nanoTime();
                if (!answer.isDone()) {
                    CompletableFuture.anyOf(answer, attempt)
                            .completeOnTimeout(null, left, TimeUnit.NANOSECONDS)
                            .join();
                }
                if (answer.isDone()) {
                    return answer.join();
                }
                if (System.nanoTime() > end || closed) {
                    throw new IllegalStateException("A command got no definite answer");
                }
                Threads.pause(
                        RETRY_PAUSE.minusNanos(Math.min(System.nanoTime() - attemptNanos, RETRY_PAUSE.toNanos())));
                history.retries.increment();
                favourite = 1 - favourite;
                follow(retry.get());
            }
        }

        private void follow(CompletableFuture<Attempt> next) {
            attemptNanos = System.nanoTime();
            attempt = next.thenAccept(outcome -> {
                if (outcome.isDefinite()) {
                    answer.complete(outcome);
                } else if (outcome.status() == 500) {
                    history.violations.add("the server failed: " + outcome.body());
                } else if (outcome.status() == 503) {
                    history.turnedAway.increment();
                }
            });
        }
    }

    final ReconnectingSocket line;

    private final HttpClient http;
    private final History history;
    private final List<Node> nodes;
    private final String token;
    private int favourite;
    private volatile boolean closed;

    /** The first of the nodes is its own. */
    RetryingPlayer(HttpClient http, History history, List<Node> nodes, String token) {
        this.http = http;
        this.history = history;
        this.nodes = nodes;
        this.token = token;
        line = new ReconnectingSocket(http, history, nodes, token);
    }

    /** Another player, whose own node is this one's too. */
    RetryingPlayer withToken(String other) {
        return new RetryingPlayer(http, history, nodes, other);
    }

    void watch(String gameId) {
        favourite = 0;
        line.watch(gameId);
    }

    Attempt call(String method, String path, String body, String key) {
        Supplier<CompletableFuture<Attempt>> attempt = () -> send(favourite, method, path, body, key);
        return new Pending(attempt.get(), attempt).await();
    }

    Pending moveOverSocket(String gameId, String move, String key) {
        return new Pending(record(gameId, key, () -> line.move(gameId, move, key)), () -> retry(gameId, move, key));
    }

    Pending moveOverHttp(String gameId, String move, String key) {
        history.movesOverHttp.increment();
        return new Pending(post(favourite, gameId, move, key), () -> retry(gameId, move, key));
    }

    /** The same move to the other node, racing an attempt that is still on its way. */
    Pending repeatElsewhere(String gameId, String move, String key) {
        return new Pending(post(1, gameId, move, key), () -> retry(gameId, move, key));
    }

    @Override
    public void close() {
        closed = true;
        line.close();
    }

    private CompletableFuture<Attempt> retry(String gameId, String move, String key) {
        return favourite == 0 && line.tend()
                ? record(gameId, key, () -> line.move(gameId, move, key))
                : post(favourite, gameId, move, key);
    }

    private CompletableFuture<Attempt> post(int node, String gameId, String move, String key) {
        return record(gameId, key, () -> send(node, "POST", "/api/games/" + gameId + "/move", move, key));
    }

    private CompletableFuture<Attempt> record(String gameId, String key, Supplier<CompletableFuture<Attempt>> attempt) {
        History.Sent sent = history.of(gameId).commands.computeIfAbsent(key, first -> new History.Sent());
        sent.attempts.incrementAndGet();
        return attempt.get().thenApply(outcome -> {
            JsonNode body = outcome.body();
            if (outcome.status() == 200) {
                int version = (body.has("event") ? body.get("event") : body)
                        .get("version")
                        .intValue();
                history.acknowledged(gameId, key, version, body.has("replayed"));
            } else if (outcome.isRefusal()) {
                sent.refusals.incrementAndGet();
            }
            return outcome.status() == 401 ? Attempt.UNKNOWN : outcome;
        });
    }

    private CompletableFuture<Attempt> send(int node, String method, String path, String body, String key) {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        URI.create(nodes.get(node).url() + path))
                .timeout(Duration.ofSeconds(15))
                .header("Authorization", "Bearer " + token)
                .method(method, HttpRequest.BodyPublishers.ofString(body));
        if (key != null) {
            request.header("Idempotency-Key", key);
        }
        // Unlike sendAsync, which would start a thread for each reply on a machine with two cores.
        return CompletableFuture.supplyAsync(() -> exchange(request.build()), FaultRun.CALLS);
    }

    private Attempt exchange(HttpRequest request) {
        HttpResponse<String> response;
        try {
            response = http.send(request, HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            return Attempt.UNKNOWN;
        }
        ObjectNode body = response.body().isEmpty() ? Json.object() : Json.read(response.body(), ObjectNode.class);
        if (body.has("event")) {
            history.sawEvent(body.get("event"));
            history.sawGame(body.get("game"));
        } else if (body.has("seats")) {
            history.sawGame(body);
        }
        response.headers().firstValue("Idempotent-Replayed").ifPresent(replayed -> body.put("replayed", true));
        return new Attempt(response.statusCode(), body);
    }
}
