package dev.hakem.features.webhooks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.standardwebhooks.Webhook;
import com.standardwebhooks.exceptions.WebhookVerificationException;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.OpenApi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.http.HttpHeaders;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** A receiver on this machine, which checks signatures with the specification's own library. */
public final class RecordingReceiver implements AutoCloseable {
    public static final String SECRET =
            "whsec_" + Base64.getEncoder().encodeToString("the secret of a test's receiver".getBytes(UTF_8));

    /** Statuses for a receiver that never answers, and for one whose 200 has a body with no end. */
    static final int SILENCE = -1;

    static final int ENDLESS = -2;

    public record Post(String path, String id, boolean verified, JsonNode body, int answer) {
        String gameId() {
            return body.at("/data/id").asString();
        }
    }

    final List<Post> posts = new CopyOnWriteArrayList<>();
    volatile int answer = 204;
    volatile String retryAfter;

    private final Map<String, CompletableFuture<Map.Entry<Headers, String>>> raw = new ConcurrentHashMap<>();
    private final HttpServer http;

    public RecordingReceiver() throws IOException {
        http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        http.createContext("/", this::receive);
        http.createContext("/reports/", this::handOn);
        http.start();
    }

    public String url() {
        return "http://127.0.0.1:" + http.getAddress().getPort() + "/hook";
    }

    /** With a {@code webhook-id} after it, this waits for that report, and answers with its headers and body. */
    public String reportsUrl() {
        return url().replace("/hook", "/reports");
    }

    public List<Post> about(String gameId) {
        List<Post> found =
                posts.stream().filter(post -> post.gameId().equals(gameId)).toList();
        found.forEach(post -> OpenApi.checkWebhook(post.body()));
        return found;
    }

    @Override
    public void close() {
        http.stop(0);
    }

    private void receive(HttpExchange exchange) throws IOException {
        int status = answer;
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        raw(exchange.getRequestHeaders().getFirst("webhook-id"))
                .complete(Map.entry(exchange.getRequestHeaders(), body));
        posts.add(new Post(
                exchange.getRequestURI().getPath(),
                exchange.getRequestHeaders().getFirst("webhook-id"),
                verifies(body, HttpHeaders.of(exchange.getRequestHeaders(), (name, value) -> true)),
                Json.read(body, JsonNode.class),
                status));
        if (status == ENDLESS) {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().flush();
        } else if (status != SILENCE) {
            exchange.getResponseHeaders().set("Location", "/elsewhere");
            if (retryAfter != null) {
                exchange.getResponseHeaders().set("Retry-After", retryAfter);
            }
            exchange.sendResponseHeaders(status, -1);
            exchange.close();
        }
    }

    private CompletableFuture<Map.Entry<Headers, String>> raw(String id) {
        return raw.computeIfAbsent(id, any -> new CompletableFuture<>());
    }

    @SuppressWarnings("FutureReturnValueIgnored")
    private void handOn(HttpExchange exchange) {
        raw(exchange.getRequestURI().getPath().substring("/reports/".length())).thenAccept(report -> {
            try (exchange) {
                Stream.of("webhook-id", "webhook-timestamp", "webhook-signature")
                        .forEach(name -> exchange.getResponseHeaders()
                                .set(name, report.getKey().getFirst(name)));
                exchange.sendResponseHeaders(200, 0);
                exchange.getResponseBody().write(report.getValue().getBytes(UTF_8));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
    }

    private static boolean verifies(String body, HttpHeaders headers) {
        try {
            new Webhook(SECRET).verify(body, headers);
            return true;
        } catch (WebhookVerificationException forged) {
            return false;
        } catch (Exception e) {
            throw new IllegalStateException(e);
        }
    }
}
