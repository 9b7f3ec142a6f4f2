package dev.hakem.platform.http;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.file.Path;
import java.security.KeyStore;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.net.ssl.SSLContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.boot.ssl.SslBundle;
import org.springframework.boot.ssl.SslStoreBundle;

/** Hakem's own TLS, with no proxy before it. */
class TlsTest {
    private static final String PASSWORD = "store-password";

    @Test
    void pagesAndTheSocketWorkAtTheAddressThatIsPrinted(@TempDir Path folder) throws Exception {
        Path store = selfSigned(folder.resolve("localhost.p12"));
        KeyStore trusted = KeyStore.getInstance(store.toFile(), PASSWORD.toCharArray());
        SSLContext tls = SslBundle.of(SslStoreBundle.of(null, null, trusted)).createSslContext();
        HttpClient client = HttpClient.newBuilder().sslContext(tls).build();

        try (ServerProcess node = ServerProcess.start(
                Postgres.newDatabase(),
                "server.ssl.key-store=" + store.toUri(),
                "server.ssl.key-store-password=" + PASSWORD)) {
            String origin = "https://localhost:" + node.port();
            assertThat(node.output()).contains("open " + origin + "/");

            HttpResponse<String> page = client.send(
                    HttpRequest.newBuilder(URI.create(origin + "/")).build(), HttpResponse.BodyHandlers.ofString());
            assertThat(page.body()).contains("</html>");
            assertThat(page.headers().allValues("Strict-Transport-Security")).containsExactly("max-age=31536000");

            Heard heard = new Heard();
            WebSocket socket = client.newWebSocketBuilder()
                    .header("Origin", origin)
                    .buildAsync(URI.create(origin.replace("https", "wss") + "/ws"), heard)
                    .get(Eventually.PATIENCE.toSeconds(), SECONDS);
            socket.sendText("{\"type\": \"ping\"}", true).join();
            Eventually.holds(() -> assertThat(String.join("", heard.parts)).contains("\"pong\""));
        }
    }

    private static Path selfSigned(Path store) throws Exception {
        String keytool =
                Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
        List<String> command = new ArrayList<>(List.of(keytool, "-genkeypair", "-keyalg", "EC"));
        command.addAll(List.of("-dname", "CN=localhost", "-ext", "san=dns:localhost"));
        command.addAll(List.of("-keystore", store.toString(), "-storepass", PASSWORD));
        assertThat(new ProcessBuilder(command).start().waitFor()).isZero();
        return store;
    }

    private static final class Heard implements WebSocket.Listener {
        final List<String> parts = new CopyOnWriteArrayList<>();

        @Override
        public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
            parts.add(part.toString());
            socket.request(1);
            return null;
        }
    }
}
