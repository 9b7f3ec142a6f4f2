package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.json.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;

/** Someone who calls a server over real HTTP. A body is bytes, a string of JSON, or a value to write as JSON. */
public record User(Node node, String token, String id) {
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    /** The same player, calling another node or a restarted one. */
    public User on(Node other) {
        return new User(other, token, id);
    }

    /** Headers are names and values in turn. */
    public Response get(String path, String... headers) {
        return send("GET", path, "", headers);
    }

    public Response post(String path, Object body, String... headers) {
        return send("POST", path, body, headers);
    }

    public Response post(String path) {
        return post(path, "");
    }

    public Response delete(String path) {
        return send("DELETE", path, "");
    }

    public Response send(String method, String path, Object body, String... headers) {
        byte[] bytes = body instanceof byte[] raw
                ? raw
                : (body instanceof String text ? text : Json.write(body)).getBytes(UTF_8);
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(node.url() + path))
                .timeout(Eventually.PATIENCE)
                .method(method, HttpRequest.BodyPublishers.ofByteArray(bytes));
        if (token != null) {
            request.header("Authorization", "Bearer " + token);
        }
        if (headers.length > 0) {
            request.headers(headers);
        }
        try {
            Response reply = new Response(HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString(UTF_8)));
            if (node.isHeldToDocument()) {
                OpenApi.checkReply(reply);
            }
            return reply;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** An outside account, signed in by this key or admin. */
    public User issue(String externalId, String name) {
        Response issued = post("/api/admin/tokens", Map.of("externalId", externalId, "name", name))
                .expect(200);
        return new User(node, issued.text("/token"), issued.text("/player/id"));
    }

    /** Creates a game, and returns its id. */
    public String create(Object body) {
        return post("/api/games", body).expect(201).text("/id");
    }

    public Response game(String gameId) {
        return get("/api/games/" + gameId);
    }

    public Response events(String gameId) {
        return get("/api/games/" + gameId + "/events?limit=200");
    }

    public Response join(String gameId) {
        return post("/api/games/" + gameId + "/join");
    }

    public Response move(String gameId, Object move) {
        return post("/api/games/" + gameId + "/move", move);
    }

    public Response move(String gameId, Object move, String key) {
        return post("/api/games/" + gameId + "/move", move, "Idempotency-Key", key);
    }

    public Response finish(String gameId, Object body) {
        return post("/api/games/" + gameId + "/finish", body);
    }

    public Response resign(String gameId) {
        return finish(gameId, Map.of("reason", "resign"));
    }

    public Response draw(String gameId, String action) {
        return post("/api/games/" + gameId + "/draw", Map.of("action", action));
    }

    /** Waits until the game is finished, and returns it. */
    public Response awaitFinished(String gameId) {
        return Eventually.within(Eventually.PATIENCE)
                .until(() -> game(gameId), game -> "finished".equals(game.text("/status")));
    }

    /** An open socket, signed in if this user has a token. */
    public Socket socket() {
        Socket socket = Socket.open(node);
        if (token != null) {
            assertThat(socket.ask(Map.of("type", "auth", "token", token))
                            .path("type")
                            .asString())
                    .isEqualTo("ack");
        }
        return socket;
    }
}
