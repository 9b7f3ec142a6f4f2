package dev.hakem.bench.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Plain blocking calls to a server on loopback, for setting games up and for timing reads. */
public record Http(int port) {
    private static final int CALLERS = 16;

    static {
        // Every table of a run of whole games keeps its connection.
        System.setProperty("http.maxConnections", "10000");
    }

    /** One of many like steps. */
    public interface Step<T> {
        T take(int index) throws IOException;
    }

    /** Takes the steps several at a time, and gives their results in order. */
    public static <T> List<T> many(int count, Step<T> step) {
        ExecutorService callers = Executors.newFixedThreadPool(CALLERS);
        try {
            List<CompletableFuture<T>> results = IntStream.range(0, count)
                    .mapToObj(index -> CompletableFuture.supplyAsync(() -> take(step, index), callers))
                    .toList();
            return results.stream().map(CompletableFuture::join).toList();
        } finally {
            callers.shutdownNow();
        }
    }

    public JsonNode post(String path, @Nullable String token, String body) throws IOException {
        return post(path, token, body, null);
    }

    public JsonNode post(String path, @Nullable String token, String body, @Nullable String key) throws IOException {
        HttpURLConnection call = open(path);
        if (key != null) {
            call.setRequestProperty("Idempotency-Key", key);
        }
        if (token != null) {
            call.setRequestProperty("Authorization", "Bearer " + token);
        }
        call.setRequestProperty("Content-Type", "application/json");
        call.setDoOutput(true);
        call.getOutputStream().write(body.getBytes(UTF_8));
        return JsonMapper.shared().readTree(reply(call));
    }

    public byte[] get(String path) throws IOException {
        return reply(open(path));
    }

    public byte[] get(String path, String token) throws IOException {
        HttpURLConnection call = open(path);
        call.setRequestProperty("Authorization", "Bearer " + token);
        return reply(call);
    }

    boolean answers(String path) {
        try {
            get(path);
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private HttpURLConnection open(String path) throws IOException {
        HttpURLConnection call = (HttpURLConnection)
                URI.create("http://127.0.0.1:" + port + path).toURL().openConnection();
        call.setRequestProperty("Accept", "application/json");
        call.setReadTimeout(60_000);
        return call;
    }

    private static byte[] reply(HttpURLConnection call) throws IOException {
        int status = call.getResponseCode();
        try (InputStream in = status < 400 ? call.getInputStream() : call.getErrorStream()) {
            byte[] body = in == null ? new byte[0] : in.readAllBytes();
            if (status >= 400) {
                throw new IOException(call.getURL() + " answered " + status + " " + new String(body, UTF_8));
            }
            return body;
        }
    }

    private static <T> T take(Step<T> step, int index) {
        try {
            return step.take(index);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
