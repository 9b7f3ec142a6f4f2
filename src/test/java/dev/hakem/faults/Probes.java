package dev.hakem.faults;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import dev.hakem.testing.Response;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.IOException;
import java.io.InputStream;
import java.net.http.WebSocketHandshakeException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Questions that the fault tests ask of a node. */
public final class Probes {
    private Probes() {}

    static int readiness(Node node) {
        return node.nobody().get("/actuator/health/readiness").status();
    }

    static void awaitReadiness(Node node, int status) {
        Eventually.holds(() -> assertThat(readiness(node)).as("readiness").isEqualTo(status));
    }

    /** Sends a move as a client should: again, under the same key, for as long as the answer is 429 or 503. */
    static Response insist(User player, String gameId, Object move, String key) {
        return Eventually.within(Eventually.PATIENCE)
                .until(() -> player.move(gameId, move, key), reply -> reply.status() != 429 && reply.status() != 503)
                .expect(200);
    }

    /** The subscriber has had, or soon gets, each version after its snapshot and up to this one, once and in order. */
    static void assertCaughtUp(Socket subscriber, int version) {
        subscriber.awaitVersion(version);
        int snapshot =
                subscriber.received("snapshot").get(0).at("/game/version").intValue();
        List<Integer> versions = subscriber.versions();
        assertThat(versions)
                .isEqualTo(IntStream.rangeClosed(snapshot + 1, snapshot + versions.size())
                        .boxed()
                        .toList());
    }

    /** The same after an outage, which may have lasted long enough for the node to close its sockets. */
    static void assertCaughtUpOrResumes(User player, Socket subscriber, int version) {
        Eventually.within(Eventually.PATIENCE)
                .until(() -> !subscriber.isOpen() || subscriber.versions().contains(version));
        if (subscriber.isOpen()) {
            assertCaughtUp(subscriber, version);
            return;
        }
        assertThat(subscriber.awaitClose()).isEqualTo(1001);
        JsonNode game = subscriber.received("snapshot").get(0).get("game");
        int first = game.get("version").intValue();
        List<Integer> versions = new ArrayList<>(subscriber.versions());
        Eventually.holds(() -> {
            try (Socket again = player.socket()) {
                JsonNode snapshot = again.ask(
                        Map.of("type", "subscribe", "gameId", game.get("id"), "since", first + versions.size()));
                assertThat(snapshot.has("missed")).as(snapshot.toString()).isTrue();
                snapshot.get("missed")
                        .forEach(event -> versions.add(event.get("version").intValue()));
            }
        });
        assertThat(versions)
                .startsWith(IntStream.rangeClosed(first + 1, version).boxed().toArray(Integer[]::new));
    }

    /** The status that a new socket is answered with. */
    static int handshake(Node node) {
        try {
            Socket.open(node).close();
            return 101;
        } catch (CompletionException failed) {
            if (failed.getCause() instanceof WebSocketHandshakeException refusal) {
                return refusal.getResponse().statusCode();
            }
            throw failed;
        }
    }

    public static double metric(User admin, String name) {
        Matcher line = Pattern.compile("^" + name + "(?:\\{.*})? (\\S+)$", Pattern.MULTILINE)
                .matcher(admin.get("/actuator/prometheus").expect(200).body());
        assertThat(line.find()).as(name).isTrue();
        return Double.parseDouble(line.group(1));
    }

    /** The bytes that are left in a server's heap after a full collection. */
    public static long liveHeap(long pid) throws IOException {
        Matcher total = Pattern.compile("Total +\\d+ +(\\d+)").matcher(jcmd(pid, "GC.class_histogram"));
        assertThat(total.find()).isTrue();
        return Long.parseLong(total.group(1));
    }

    /** How many of a server's threads are inside a method. */
    static long threadsIn(long pid, String method) throws IOException {
        return Stream.of(jcmd(pid, "Thread.print").split("\n\n"))
                .filter(stack -> stack.contains(method))
                .count();
    }

    private static String jcmd(long pid, String command) throws IOException {
        String jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd").toString();
        try (InputStream output =
                new ProcessBuilder(jcmd, "" + pid, command).start().getInputStream()) {
            return new String(output.readAllBytes(), UTF_8);
        }
    }

    /** Reads a reply as far as its status, such as {@code HTTP/1.1 200}. */
    static String statusOf(java.net.Socket client) throws IOException {
        return new String(client.getInputStream().readNBytes(12), UTF_8);
    }
}
