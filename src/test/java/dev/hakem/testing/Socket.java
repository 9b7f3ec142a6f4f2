package dev.hakem.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import java.net.URI;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import tools.jackson.databind.JsonNode;

/** A real WebSocket to a server, which keeps all that it receives. */
public final class Socket implements AutoCloseable {
    private final List<JsonNode> received = Collections.synchronizedList(new ArrayList<>());
    private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
    private final List<JsonNode> patches = Collections.synchronizedList(new ArrayList<>());
    private final Patches expander = new Patches();
    private final AtomicInteger pings = new AtomicInteger();
    private final AtomicInteger ids = new AtomicInteger();
    private final WebSocket webSocket;

    private final Node node;

    private Socket(Node node, String... headers) {
        this.node = node;
        WebSocket.Builder builder = User.HTTP.newWebSocketBuilder();
        for (int i = 0; i < headers.length; i += 2) {
            builder.header(headers[i], headers[i + 1]);
        }
        webSocket = builder.buildAsync(URI.create(node.url().replaceFirst("^http", "ws") + "/ws"), new Listener())
                .join();
    }

    public static Socket open(Node node, String... headers) {
        return new Socket(node, headers);
    }

    /** Sends a string as it is, and anything else as JSON. */
    public synchronized void send(Object message) {
        webSocket
                .sendText(message instanceof String text ? text : Json.write(message), true)
                .join();
    }

    /** Sends a message under a new id, and waits for its reply. */
    public JsonNode ask(Map<String, ?> message) {
        String id = "m" + ids.incrementAndGet();
        Map<String, Object> numbered = new LinkedHashMap<>(message);
        numbered.put("id", id);
        send(numbered);
        return await(frame -> frame.path("id").asString("").equals(id));
    }

    /** Returns the snapshot. */
    public JsonNode subscribe(String gameId) {
        JsonNode reply = ask(Map.of("type", "subscribe", "gameId", gameId));
        assertThat(reply.path("type").asString()).as(reply.toString()).isEqualTo("snapshot");
        return reply;
    }

    public JsonNode move(String gameId, Object move) {
        return ask(Map.of("type", "move", "gameId", gameId, "move", move));
    }

    /** The first frame that matches, whether it has come already or comes later. */
    public JsonNode await(Predicate<JsonNode> wanted) {
        long end = System.nanoTime() + Eventually.PATIENCE.toNanos();
        synchronized (received) {
            for (int next = 0; ; next++) {
                while (next == received.size()) {
                    long left = end - System.nanoTime();
                    if (left <= 0) {
                        throw new AssertionError(
                                "No such frame among " + received.subList(Math.max(0, next - 10), next));
                    }
                    try {
                        TimeUnit.NANOSECONDS.timedWait(received, left);
                    } catch (InterruptedException e) {
                        throw new IllegalStateException(e);
                    }
                }
                if (wanted.test(received.get(next))) {
                    if (node.isHeldToDocument()) {
                        OpenApi.checkFrame(received.get(next));
                    }
                    return received.get(next);
                }
            }
        }
    }

    /** The first event frame of this kind. */
    public JsonNode awaitEvent(String kind) {
        return await(frame -> frame.at("/event/kind").asString("").equals(kind));
    }

    public JsonNode awaitVersion(int version) {
        return await(frame -> frame.at("/event/version").asInt(0) == version);
    }

    public List<JsonNode> received() {
        return List.copyOf(received);
    }

    public List<JsonNode> received(String type) {
        return received().stream()
                .filter(frame -> frame.path("type").asString().equals(type))
                .toList();
    }

    /** As they came. Among the rest they are the events that they stand for. */
    public List<JsonNode> patches() {
        List<JsonNode> all = List.copyOf(patches);
        all.forEach(OpenApi::checkFrame);
        return all;
    }

    /** The versions of the events so far, in the order that they came. */
    public List<Integer> versions() {
        return received("event").stream()
                .map(frame -> frame.at("/event/version").asInt())
                .toList();
    }

    /** Waits until the server has sent all that it had to send before now. */
    public Socket flush() {
        ask(Map.of("type", "ping"));
        return this;
    }

    public int pings() {
        return pings.get();
    }

    public boolean isOpen() {
        return !closeCode.isDone();
    }

    /** 1006 when the connection was cut. */
    public int awaitClose() {
        return closeCode
                .orTimeout(Eventually.PATIENCE.toSeconds(), TimeUnit.SECONDS)
                .join();
    }

    public WebSocket raw() {
        return webSocket;
    }

    @Override
    public void close() {
        webSocket.abort();
    }

    private final class Listener implements WebSocket.Listener {
        private final StringBuilder parts = new StringBuilder();

        @Override
        public void onOpen(WebSocket socket) {
            socket.request(Long.MAX_VALUE);
        }

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.append(part);
            if (last) {
                synchronized (received) {
                    JsonNode frame = Json.read(parts.toString(), JsonNode.class);
                    if (frame.has("patch")) {
                        patches.add(frame);
                    }
                    received.add(expander.expand(frame));
                    received.notifyAll();
                }
                parts.setLength(0);
            }
            return null;
        }

        @Override
        public CompletionStage<?> onPing(WebSocket socket, ByteBuffer message) {
            pings.incrementAndGet();
            return null;
        }

        @Override
        public CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            closeCode.complete(code);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable error) {
            closeCode.complete(1006);
        }
    }
}
