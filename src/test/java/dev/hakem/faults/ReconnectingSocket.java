package dev.hakem.faults;

import dev.hakem.platform.json.Json;
import dev.hakem.testing.Node;
import dev.hakem.testing.Patches;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import tools.jackson.databind.JsonNode;

/**
 * A player's socket and subscriptions. It reconnects only when the connection has ended, or between games to get back
 * to its own node, so a subscriber that the server leaves stale stays stale, and is found.
 */
final class ReconnectingSocket implements AutoCloseable {
    private static final class Watch {
        final AtomicInteger version = new AtomicInteger();
        volatile Call askedOn;
    }

    private static final AtomicInteger SOCKETS = new AtomicInteger();

    private final HttpClient http;
    private final History history;
    private final List<Node> nodes;
    private final String token;
    private final Map<String, Watch> watches = new ConcurrentHashMap<>();

    private final Map<String, HeardChat> chats = new ConcurrentHashMap<>();

    /** Half of the players take patches, and half whole games. */
    private final boolean lean = SOCKETS.incrementAndGet() % 2 == 0;

    private volatile Call call;
    private int ids;

    /** The first of the nodes is its own. */
    ReconnectingSocket(HttpClient http, History history, List<Node> nodes, String token) {
        this.http = http;
        this.history = history;
        this.nodes = nodes;
        this.token = token;
    }

    void watch(String gameId) {
        Watch watch = new Watch();
        watches.put(gameId, watch);
        history.of(gameId).subscribers.add(watch.version);
        if (call != null && call.node != nodes.get(0)) {
            connect(nodes.get(0));
        }
        tend();
    }

    /** Call it before {@link #watch}, to follow the game's chat too. */
    void listen(String gameId) {
        chats.put(gameId, new HeardChat(history, gameId));
    }

    /** Whether every message that was acknowledged has come. */
    boolean hasHeard(String gameId) {
        tend();
        return chats.get(gameId).isWhole();
    }

    /** The games whose end it has not been told of. */
    Set<String> watching() {
        return watches.keySet();
    }

    /** Reconnects and subscribes again where that is needed. True when the socket is fit to take moves. */
    boolean tend() {
        for (Node node : nodes) {
            if (call == null || call.over) {
                connect(node);
            }
        }
        if (call == null || call.over) {
            return false;
        }
        watches.forEach(this::subscribe);
        return call.unanswered.isEmpty() || System.nanoTime() - call.heardNanos < RetryingPlayer.PATIENCE.toNanos();
    }

    CompletableFuture<Attempt> move(String gameId, String move, String key) {
        return call.ask("\"type\":\"move\",\"gameId\":\"" + gameId + "\",\"key\":\"" + key + "\",\"move\":" + move);
    }

    @Override
    public void close() {
        if (call != null) {
            call.end();
        }
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void connect(Node node) {
        Call next = new Call(node);
        try {
            next.socket = http.newWebSocketBuilder()
                    .connectTimeout(RetryingPlayer.PATIENCE)
                    .buildAsync(URI.create("ws://127.0.0.1:" + node.port() + "/ws"), next)
                    .join();
        } catch (CompletionException unreachable) {
            return;
        }
        close();
        call = next;
        history.connections.increment();
        next.ask("\"type\":\"auth\",\"token\":\"" + token + "\"");
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void subscribe(String gameId, Watch watch) {
        if (watch.askedOn != call) {
            watch.askedOn = call;
            call.ask("\"type\":\"subscribe\",\"gameId\":\"" + gameId + "\",\"chat\":" + chats.containsKey(gameId)
                            + ",\"lean\":" + lean + ",\"since\":" + watch.version.get())
                    .thenAccept(outcome -> {
                        if (outcome.isRefusal()) {
                            history.violation(gameId, "a subscription was refused: " + outcome.body());
                            watches.remove(gameId);
                        } else if (!outcome.isDefinite()) {
                            watch.askedOn = null;
                        }
                    });
        }
    }

    private void take(JsonNode event) {
        String gameId = event.get("gameId").asString();
        int version = event.get("version").intValue();
        history.sawEvent(event);
        history.pushes.increment();
        Watch watch = watches.get(gameId);
        if (watch == null) {
            history.violation(gameId, "a subscriber got version " + version + " after the game's end");
            return;
        }
        int last = watch.version.getAndSet(version);
        if (version != last + 1) {
            history.violation(gameId, "a subscriber got version " + version + " after " + last);
        }
        if (event.get("status").asString().equals("finished")) {
            watches.remove(gameId);
        }
    }

    /** One connection. */
    private final class Call implements WebSocket.Listener {
        final Node node;
        final Map<Integer, CompletableFuture<Attempt>> unanswered = new ConcurrentHashMap<>();
        final StringBuilder parts = new StringBuilder();
        final Patches patches = new Patches();
        volatile long heardNanos = System.nanoTime();
        volatile boolean over;
        volatile WebSocket socket;

        Call(Node node) {
            this.node = node;
        }

        CompletableFuture<Attempt> ask(String fields) {
            CompletableFuture<Attempt> reply = new CompletableFuture<>();
            unanswered.put(++ids, reply);
            try {
                socket.sendText("{\"id\":" + ids + "," + fields + "}", true).get(10, TimeUnit.SECONDS);
            } catch (ExecutionException | InterruptedException | TimeoutException e) {
                over = true;
            }
            if (over) {
                end();
            }
            return reply;
        }

        void end() {
            synchronized (this) {
                over = true;
            }
            if (socket != null) {
                socket.abort();
            }
            unanswered.values().forEach(reply -> reply.complete(Attempt.UNKNOWN));
        }

        @Override
        public void onOpen(WebSocket opened) {
            opened.request(Long.MAX_VALUE);
        }

        @Override
        public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                heardNanos = System.nanoTime();
                String text = parts.toString();
                parts.setLength(0);
                try {
                    read(patches.expand(Json.read(text, JsonNode.class)));
                } catch (RuntimeException e) {
                    history.violations.add("a frame could not be read (" + e + "): " + text);
                }
            }
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
            end();
            return null;
        }

        @Override
        public void onError(WebSocket from, Throwable error) {
            end();
        }

        private synchronized void read(JsonNode frame) {
            if (over) {
                return;
            }
            if (frame.has("event")) {
                take(frame.get("event"));
            }
            frame.path("missed").forEach(ReconnectingSocket.this::take);
            if (frame.has("game")) {
                history.sawGame(frame.get("game"));
            }
            if (frame.path("type").asString().equals("chat")) {
                chats.get(frame.get("gameId").asString()).pushed(frame.get("message"));
            } else if (frame.hasNonNull("chat")) {
                chats.get(frame.at("/game/id").asString()).backlog(frame.get("chat"));
            }
            if (frame.has("id")) {
                int status = frame.path("httpStatus").asInt(200);
                unanswered.remove(frame.get("id").intValue()).complete(new Attempt(status, frame));
                // Moves that follow a failed sign-in are refused for it.
                over = status == 401;
            }
        }
    }
}
