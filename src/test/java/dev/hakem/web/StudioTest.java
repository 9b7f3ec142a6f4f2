package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import dev.hakem.engine.types.PluginJars;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.LocalIdentityProvider;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A server as a studio sets it up: with its own accounts and no others, its own game and site, and a failing webhook. */
class StudioTest {
    private static LocalIdentityProvider issuer;
    private static HttpServer receiver;
    private static String site;
    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void start(@TempDir Path work) throws IOException {
        Browsers.program();
        issuer = new LocalIdentityProvider();
        receiver = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        receiver.createContext("/", exchange -> {
            exchange.sendResponseHeaders(503, -1);
            exchange.close();
        });
        receiver.createContext("/site", exchange -> {
            exchange.getResponseHeaders().add("Content-Type", "text/html");
            byte[] page = "<link rel=icon href=data:,>".getBytes(UTF_8);
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        receiver.start();
        site = "http://127.0.0.1:" + receiver.getAddress().getPort();
        server = Server.start(issuer.settings(
                "hakem.auth.sign-up=false",
                "hakem.plugins-dir=" + PluginJars.plugins(work),
                "hakem.cors.origins=" + site,
                "hakem.webhooks.url=" + site + "/",
                "hakem.webhooks.secret=whsec_" + Base64.getEncoder().encodeToString(new byte[32])));
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
            receiver.stop(0);
            issuer.close();
        }
    }

    @Test
    void theStudiosOwnPageImportsTheLibraryAndPlays() {
        BrowserUser visitor = browsers.desktop(server).open(site + "/site");

        Object result = visitor.page.evaluate("""
                async ([library, token]) => {
                  const { Hakem } = await import(library);
                  const hakem = new Hakem();
                  await hakem.useToken(token);
                  const { id } = await hakem.createGame({ opponent: 'none' });
                  await hakem.resign(id);
                  for await (const { game } of hakem.follow(id)) return game.result.reason;
                }""", List.of(server.url() + "/hakem.js", issuer.token("site", "Ege")));

        assertThat(result).isEqualTo("resigned");
    }

    @Test
    void withoutSignUpAVisitorIsLedToSignInAndAProvidersTokenDoesIt() {
        BrowserUser visitor = browsers.phone(server).open("/");
        visitor.press("Play a bot");
        visitor.reads("This server doesn’t take new sign-ups.");
        visitor.sees("text=Register").hasCount(0);
        visitor.inspect("no-sign-up");

        visitor.open("/account?next=/solo#token=" + issuer.token("first", "Selin"));
        visitor.sees("h1").hasText("Solo");
        visitor.sees(".me").hasAccessibleName("Account: Selin");
        assertThat(visitor.page.url()).doesNotContain("token");

        visitor.open("/account#token=" + issuer.token("second", "Baran"));
        visitor.sees("h1").hasText("Selin");
        visitor.press("Use the token");
        visitor.follow("Account: Baran");
        visitor.sees("text=Change the password").hasCount(0);
        visitor.press("Sign out");
        visitor.sees(".top").containsText("Sign in");
    }

    @Test
    void aRefusedTokenSaysWhyAndAProvidersAnonymousUserIsNoGuestOfThisBrowser() {
        BrowserUser visitor = browsers.phone(server);
        visitor.expectError("401");
        visitor.open("/account#token="
                + issuer.sign(LocalIdentityProvider.claims("late").audience("another")));
        visitor.reads("The token is refused: its audience is");
        visitor.sees("body").not().containsText("hakem.auth");

        visitor.field("Token")
                .fill(issuer.sign(LocalIdentityProvider.claims("passing").claim("is_anonymous", true)));
        visitor.press("Use the token");
        visitor.find(".me").click();
        visitor.sees(".profile-top").containsText("Guest");
        visitor.sees("text=Password").hasCount(0);
        visitor.press("Sign out");
        visitor.sees(".top").containsText("Sign in");
    }

    @Test
    void aPluginsGameIsPlayedOnTheGenericPageAndItsFailedReportIsShown() {
        User host = issuer.user(server, "host", "Ada");
        User guest = issuer.user(server, "guest", "Ece");
        BrowserUser ada = browsers.desktop(server).as(host).open("/");
        ada.choose("High Card");
        ada.press("Create a room");
        ada.field("Options, as JSON").fill("{\"turnSeconds\": 120}");
        ada.press("Open the room");
        String id = ada.gameId();
        guest.join(id).expect(200);
        ada.field("Your move, as JSON").fill("ace");
        ada.press("Play");
        ada.reads("That is not JSON");

        for (Response game = host.game(id); game.text("/result") == null; game = host.game(id)) {
            if (game.text("/state/turn").equals("guest")) {
                guest.move(id, Map.of("card", guest.game(id).text("/state/hand/0")))
                        .expect(200);
            } else {
                int version = game.number("/version");
                ada.sees(".game").hasAttribute("data-version", String.valueOf(version));
                ada.field("Your move, as JSON")
                        .fill("{\"card\": \""
                                + ada.find("dt:text-is('hand') + dd li").first().textContent() + "\"}");
                if (version < 4) {
                    ada.inspect("generic");
                }
                ada.press("Play");
                Eventually.holds(
                        () -> assertThat(host.game(id).number("/version")).isGreaterThan(version));
            }
        }
        ada.sees(".outcome").containsText(Pattern.compile("won.*tricks"));

        BrowserUser admin = browsers.desktop(server).as(server.admin()).open("/admin/webhooks");
        admin.sees("tr[data-id='msg_" + id + "'] [data-title='Last error']").containsText("503");
        admin.inspect("admin-webhooks");
    }
}
