package dev.hakem.web;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.Route;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The API's refusals name routes, settings and fields. The pages don't. */
class ErrorWordsTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aRefusalIsPutInAPlayersWords() {
        User busy = server.guest("Ada");
        for (int i = 0; i < 20; i++) {
            busy.create(Map.of("gameType", "chess", "visibility", "private"));
        }
        BrowserUser ada = browsers.phone(server).as(busy).open("/");
        ada.expectError("status of 4");
        ada.press("Quick match");
        ada.sees(".toast.bad").hasText("A player may have 20 unfinished games. Finish or cancel one first.");

        ada.choose("Chess");
        ada.press("Create a room");
        ada.find("[name=fen]").fill("nonsense");
        ada.press("Open the room");
        ada.sees("dialog .form-error").hasText(Pattern.compile("^Starting position \\(FEN\\): (?!.*options)"));

        ada.open("/?lobby=" + "x".repeat(65)).press("TR: Türkçe");
        ada.page.reload();
        ada.sees("[aria-label='Açık odalar'] .failed p").hasText("Lobi: 1 ile 64 karakter arasında olmalı");

        ada.open("/");
        String join = server.url() + "/api/games/" + Duel.finished(server).id() + "/join";
        startsAGame(
                ada,
                route -> route.resume(new Route.ResumeOptions().setUrl(join).setPostData("{}")));
        ada.reads("Oyun bitti");
        startsAGame(
                ada,
                route -> route.fulfill(new Route.FulfillOptions()
                        .setContentType("application/json")
                        .setBody("null")));
        ada.reads("Bir şeyler ters gitti. Yeniden deneyin.");
        startsAGame(
                ada,
                route ->
                        route.resume(new Route.ResumeOptions().setHeaders(Map.of("Content-Type", "application/json"))));
        ada.reads("Oturumunuz kapalı. Giriş yapıp yeniden deneyin.");
    }

    private static void startsAGame(BrowserUser user, Consumer<Route> instead) {
        user.page.route("**/api/games", instead, new Page.RouteOptions().setTimes(1));
        user.press("Botla oyna");
    }
}
