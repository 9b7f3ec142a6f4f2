package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A React game on boardgame.io's own client, as a page of its own and as its package's board. */
class BoardgameIoPageTest {

    private static Server server;

    /** The author's own, on another origin. */
    private static HttpServer site;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final User host = server.guest("Ada");
    private final User guest = server.guest("Ece");

    @BeforeAll
    static void publish() throws Exception {
        site = serve(BoardgameIoProject.folder().resolve("dist"));
        server = Server.start("hakem.cors.origins=" + siteUrl());
        BoardgameIoProject.run(server, "page/publish.mjs");
    }

    @AfterAll
    static void stop() {
        if (site != null) {
            site.stop(0);
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    void aPageOfItsOwnPlaysOnAcrossARestart() {
        String id = host.create(Map.of("gameType", "pebbles"));
        guest.join(id).expect(200);
        BrowserUser ada = ownPage(host, id);
        BrowserUser ece = ownPage(guest, id);
        ada.press("Take 2");
        ece.sees("h1").hasText("3 left");

        server.close();
        ece.sees("#line").hasText("Cut off");
        ece.press("Take 1");
        ece.sees("h1").hasText("2 left");
        ada.sees("h1").hasText("3 left");
        server = Server.start(server.database(), "server.port=" + server.port(), "hakem.cors.origins=" + siteUrl());

        ada.sees("h1").hasText("2 left");
        ada.press("Take 2");
        ece.page.reload();
        for (BrowserUser each : List.of(ada, ece)) {
            each.sees("#end").hasText("Ada wins");
            each.sees("#log").hasText("Taken: 2 1 2");
            each.sees("#line").hasText("Connected");
        }
    }

    @Test
    void theSamePageIsItsPackagesBoardAndNeverGetsTheToken() {
        BrowserUser ada = browsers.phone(server).as(host).open("/");
        ada.page.addInitScript("window.heard = []; addEventListener('message', ({ data }) => heard.push(data))");
        ada.choose("Pebbles");
        ada.press("Create a room");
        ada.press("Open the room");
        String id = ada.gameId();
        guest.join(id).expect(200);
        BrowserUser watcher = browsers.desktop(server).open("/games/" + id);
        assertThat(ada.onBoard("#who")).hasText("Ada");
        assertThat(watcher.onBoard("#who")).hasText("Watching");

        ada.expectError("422");
        ada.reach(ada.onBoard("text=Grab")).tap();
        ada.reads("no such move");
        assertThat(ada.onBoard("h1")).hasText("5 left");
        ada.reach(ada.onBoard("text=Take 2")).tap();
        assertThat(watcher.onBoard("h1")).hasText("3 left");
        guest.move(id, Map.of("move", "take", "args", List.of(1))).expect(200);
        assertThat(ada.onBoard("#log")).hasText("Taken: 2 1");
        ada.inspect("boardgame-io");

        Object reachable = ada.onBoard("body")
                .evaluate("() => JSON.stringify([window.heard, localStorage.getItem('hakem.session'), window.origin])");
        assertThat((String) reachable).endsWith("null,\"null\"]").contains(id).doesNotContain(host.token());

        ada.reach(ada.onBoard("text=Take 2")).tap();
        assertThat(watcher.onBoard("#end")).hasText("Ada wins");
    }

    private BrowserUser ownPage(User player, String gameId) {
        BrowserUser visitor = browsers.desktop(server).as(player);
        visitor.expectError("ERR_CONNECTION");
        visitor.expectError("WebSocket connection");
        visitor.open(siteUrl() + "/index.html?server=" + server.url() + "#" + gameId);
        visitor.sees("#line").hasText("Connected");
        return visitor;
    }

    private static String siteUrl() {
        return "http://127.0.0.1:" + site.getAddress().getPort();
    }

    private static HttpServer serve(Path folder) throws IOException {
        HttpServer files = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        Map.of("index.html", "text/html", "assets/app.js", "text/javascript")
                .forEach((name, type) -> files.createContext("/" + name, exchange -> {
                    try (exchange) {
                        exchange.getResponseHeaders().set("Content-Type", type);
                        exchange.sendResponseHeaders(200, 0);
                        Files.copy(folder.resolve(name), exchange.getResponseBody());
                    }
                }));
        files.start();
        return files;
    }
}
