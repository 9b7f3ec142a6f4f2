package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.PlaywrightException;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The recipes of docs/operators/proxies.md and docker-compose.yml, on the real programs. */
class ProxiesTest {
    @TempDir
    static Path secrets;

    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @TempDir
    Path folder;

    @BeforeAll
    static void start() throws IOException, InterruptedException {
        String request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem"
                + " -subj /CN=localhost -addext subjectAltName=DNS:localhost";
        ProcessBuilder openssl = new ProcessBuilder(Programs.require("openssl").toString());
        openssl.command().addAll(List.of(request.split(" ", -1)));
        Programs.run(openssl.directory(secrets.toFile())).expectSuccess();
        Files.writeString(secrets.resolve("passwords"), "staff:{PLAIN}coffee\n");
        server = Server.start("server.forward-headers-strategy=native");
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Test
    void nginxWithAPassword() throws IOException {
        String site = recipe("nginx", 0).replace("location /", recipe("nginx", 1) + "location /");
        try (ProxyProcess proxy = ProxyProcess.nginx(folder, port -> site.replace("8443", "127.0.0.1:" + port))) {
            playThrough(proxy, new Browser.NewContextOptions().setHttpCredentials("staff", "coffee"));
        }
    }

    /** It sends no X-Forwarded-Port. */
    @Test
    void caddy() throws IOException {
        String site = recipe("caddyfile", 0);
        try (ProxyProcess proxy = ProxyProcess.caddy(folder, port -> site.replace("8443", "" + port))) {
            playThrough(proxy, new Browser.NewContextOptions());
        }
    }

    /** It sends a socket's scheme as wss. */
    @Test
    void traefik() throws IOException {
        try (ProxyProcess proxy = ProxyProcess.traefik(folder, recipe("yaml", 0))) {
            playThrough(proxy, new Browser.NewContextOptions());
        }
    }

    @Test
    void composesProxyTakesANodeBackAtOnce() throws IOException {
        String compose = Files.readString(Path.of("docker-compose.yml")).replace("$$", "$");
        try (CuttableProxy first = new CuttableProxy(server.port());
                CuttableProxy second = new CuttableProxy(server.port())) {
            // Debian's nginx is too old for "resolve", and there are no names here.
            String http = compose.substring(compose.indexOf("http {") + "http {".length(), compose.lastIndexOf('}'))
                    .replaceAll("resolver .*| resolve(?=;)", "")
                    .replace("node-1:8080", "127.0.0.1:" + first.port())
                    .replace("node-2:8080", "127.0.0.1:" + second.port());
            try (ProxyProcess proxy =
                    ProxyProcess.nginx(folder, port -> http.replace("listen 8080", "listen 127.0.0.1:" + port))) {
                for (CuttableProxy replaced : List.of(first, second)) {
                    replaced.cut();
                    for (int i = 0; i < 4; i++) {
                        proxy.nobody().get("/api/server").expect(200);
                    }
                    replaced.mend();
                }
                assertThat(server.admin()
                                .on(proxy)
                                .post("/api/admin/game-types", new byte[8 << 20])
                                .body())
                        .as("the largest package reaches Hakem")
                        .contains("rules.js");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "cafe.example, https://cafe.example, 200",
        "cafe.example:443, https://cafe.example, 200",
        "Cafe.example:8443, https://cafe.example:8443, 200",
        "[::1]:8443, https://[::1]:8443, 200",
        "cafe.example:8443, https://cafe.example, 403",
        "cafe.example, https://cafe.example:8443, 403",
        "cafe.example:443, http://cafe.example, 403",
        "cafe.example, https://other.cafe.example, 403",
        "cafe.example, null, 403"
    })
    void anOriginIsTheServersOwnByItsHostAndPort(String host, String origin, int status) throws IOException {
        assertThat(send("GET /api/server", "Host: " + host, "Origin: " + origin, "Connection: close"))
                .startsWith("HTTP/1.1 " + status);
    }

    @Test
    void aProxysPasswordIsNoToken() {
        User nobody = server.nobody();
        for (String path : List.of("/", "/app/main.js", "/actuator/health/readiness", "/api/games")) {
            nobody.get(path, "Authorization", "Basic YTpi").expect(200);
        }
        nobody.get("/api/admin/games", "Authorization", "Basic YTpi").expect(401);
    }

    @Test
    void aWrongSocketVersionIsToldTheRightOne() throws IOException {
        String reply = send(
                "GET /ws",
                "Host: localhost",
                "Upgrade: websocket",
                "Connection: Upgrade, close",
                "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                "Sec-WebSocket-Version: 8");

        assertThat(reply).startsWith("HTTP/1.1 400").contains("\r\nSec-WebSocket-Version: 13\r\n", "invalid_request");
    }

    private void playThrough(ProxyProcess proxy, Browser.NewContextOptions options) {
        Duel duel = Duel.waiting(server, "level", Puzzles.LEVEL);
        String address = "https://localhost:" + proxy.port() + "/games/" + duel.id();
        BrowserUser ece =
                browsers.open(proxy, options.setIgnoreHTTPSErrors(true).setLocale("en-GB"));
        // Traefik listens before it has read its routes, and hangs up until it has a certificate.
        Eventually.within(Eventually.PATIENCE)
                .ignoreException(PlaywrightException.class)
                .untilAsserted(() -> assertThat(ece.page.request().get(address).headers())
                        .containsEntry("strict-transport-security", "max-age=31536000"));

        ece.open(address).press("Join the game");
        ece.sees(".connection").hasAttribute("data-state", "open");
        ece.tap(1, 3);
        Eventually.holds(() -> assertThat(duel.kinds()).contains("move"));
        duel.host().move(duel.id(), Map.of("from", 3, "to", 0)).expect(200);
        ece.seesTubes(".theirs", "[16] [4,2] [8,2,4] [] []");
    }

    private static String recipe(String language, int index) throws IOException {
        return Pattern.compile("(?s)```" + language + "\n(.*?)```")
                .matcher(Files.readString(Path.of("docs/operators/proxies.md")))
                .results()
                .toList()
                .get(index)
                .group(1)
                .replace("/etc/hakem", secrets.toString())
                .replace("games.example", "localhost")
                .replace(":8080", ":" + server.port());
    }

    /** The JDK's client won't set these headers. */
    private static String send(String request, String... headers) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write((request + " HTTP/1.1\r\n" + String.join("\r\n", headers) + "\r\n\r\n").getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
