package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Node;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A server that lives under a path, and is known to others by another address than localhost. */
class ContextPathTest {
    private static final String PREFIX = "/cafe/games";

    private record Prefixed(int port) implements Node {
        @Override
        public String url() {
            return Node.super.url() + PREFIX;
        }
    }

    private static Server server;
    private static Node node;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void start() {
        server = Server.start(
                "server.servlet.context-path=" + PREFIX,
                "hakem.public-url=https://cafe.example" + PREFIX + "/",
                "hakem.plugins-dir=" + Examples.plugins());
        node = new Prefixed(server.port());
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void theAddressesInRepliesHaveThePrefix() {
        User ada = node.guest("Ada");

        Response created = ada.post("/api/games", Map.of("gameType", "chess")).expect(201);

        assertThat(created.header("Location")).isEqualTo(PREFIX + "/api/games/" + created.text("/id"));
        assertThat(ada.get("/api/game-types").items("/board")).contains(PREFIX + "/plugins/tic-tac-toe/board.js");
        ada.get("/api/admin/games").expect(403);
        node.key().get("/api/admin/players").expect(200);
    }

    @Test
    void theClientStaysUnderThePrefixAndSharesThePublicAddress() {
        BrowserUser ada = browsers.desktop(node);
        List<String> requested = new CopyOnWriteArrayList<>();
        ada.page.onRequest(request -> requested.add(request.url()));
        ada.open(node.url() + "/account?next=/leaderboards").signIn("admin", Node.ADMIN_PASSWORD);
        ada.page.waitForURL(node.url() + "/leaderboards");
        ada.sees("nav a[aria-current=page][href='" + PREFIX + "/leaderboards']").isVisible();

        ada.follow("Lobby");
        ada.choose("Tic-tac-toe");
        ada.press("Create a room");
        ada.press("Open the room");
        String id = ada.gameId();
        String link = "https://cafe.example" + PREFIX + "/games/" + id;
        assertThat(ada.field("Invite link").inputValue()).isEqualTo(link);
        assertThat(QrReader.read(ada.find(".qr"))).isEqualTo(link);

        node.guest("Ece").join(id).expect(200);
        ada.onBoard("button").first().waitFor();
        ada.page.reload();
        ada.onBoard("button").first().waitFor();
        ada.page.goBack();
        ada.sees("[aria-label='Your unfinished games'] a").hasAttribute("href", PREFIX + "/games/" + id);

        assertThat(requested).allMatch(url -> url.startsWith(node.url() + "/"));
        assertThat(ada.page.evaluate("localStorage['hakem.session']"))
                .as("the session of a server at the root")
                .isNull();
    }

    @Test
    void tabsTellEachOtherThatASearchIsStopping() {
        BrowserUser ada = browsers.desktop(node).open(node.url() + "/?lobby=tabs");
        ada.press("Quick match");
        ada.sees(".seeking").isVisible();
        BrowserUser tab = new BrowserUser(ada.page.context()).open(node.url() + "/");
        tab.sees(".seeking").isVisible();

        // The server never hears of it, so the other tab can't learn it by asking.
        ada.expectError("net::ERR_");
        ada.page.context().route("**/api/matchmaking", Route::abort);
        ada.press("Stop looking");

        tab.sees(".seeking").containsText("Stopping");
    }
}
