package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A site with its own name, logo, colour and game. */
class VenueTest {
    private static final String NAME = "Köşe <b>\"Kahve\"</b> & {{games}} $1";

    private static Server cafe;
    private static Server formerly;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        Path logo = Files.writeString(folder.resolve("Logo.SVG"), """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><rect width="20" height="10" rx="3" fill="#fc0"/></svg>""");
        formerly = Server.start(
                "hakem.games=score-duel,unpublished,number-sort", "hakem.brand.logo=https://pictures.example/a.png");
        cafe = Server.start(
                formerly.database(),
                "hakem.brand.name=" + NAME,
                "hakem.brand.logo=" + logo,
                "hakem.brand.colour=FF0",
                "hakem.auth.jwks-uri=",
                "hakem.games=Chess");
    }

    @AfterAll
    static void close() {
        cafe.close();
        formerly.close();
    }

    @Test
    void aProviderThatIsLeftBlankIsNotOffered() {
        assertThat(cafe.nobody().get("/api/server").text("/outsideAccounts")).isEqualTo("false");
    }

    @Test
    void theBrandReachesTheApiTheInstalledAppAndLinkPreviews() {
        User nobody = cafe.nobody();
        Response about = nobody.get("/api/server");
        assertThat(about.text("/brand/name")).isEqualTo(NAME);
        assertThat(about.text("/brand/colour")).isEqualTo("#ffff00");
        Response logo = nobody.get(about.text("/brand/logo")).expect(200);
        assertThat(logo.header("Content-Type")).isEqualTo("image/svg+xml");
        assertThat(logo.header("Content-Security-Policy")).isEqualTo("sandbox");
        nobody.get("/brand/logo", "If-None-Match", logo.header("ETag")).expect(304);

        Response manifest = nobody.get("/brand/manifest.json").expect(200);
        assertThat(manifest.text("/name")).isEqualTo(NAME);
        assertThat(manifest.text("/icons/0/src")).isEqualTo("/brand/logo");
        assertThat(nobody.get("/games/any").body())
                .contains("og:title\" content=\"Köşe &lt;b&gt;&quot;Kahve&quot;&lt;/b&gt; &amp; {{games}} $1\"")
                .contains("og:image\" content=\"" + cafe.url() + "/brand/logo\"")
                .doesNotContain("Hakem");
    }

    @Test
    void aLogoOnTheWebIsLetIn() {
        Response page = formerly.nobody().get("/");

        assertThat(page.header("Content-Security-Policy")).contains("img-src 'self' https://pictures.example;");
        assertThat(page.body()).contains("og:image\" content=\"https://pictures.example/a.png\"");
    }

    @Test
    void onlyTheGamesOnOfferCanBeBegun() {
        User ada = cafe.guest("Ada");

        assertThat(formerly.nobody().get("/api/game-types").items("/id")).containsExactly("score-duel", "number-sort");
        assertThat(ada.get("/api/games/" + ada.create(Map.of())).text("/gameType"))
                .isEqualTo("chess");
        for (String route : List.of("/api/games", "/api/matchmaking")) {
            ada.post(route, Map.of("gameType", "number-sort")).expectInvalid("gameType");
        }
    }

    @Test
    void aGameThatIsNoLongerOfferedPlaysOutAndReplays() {
        User host = formerly.register("Ece", "a long password");
        User guest = formerly.guest("Can");
        String id = host.create(Map.of());
        guest.join(id).expect(200);
        User ece = cafe.login("Ece", "a long password");

        BrowserUser phone = browsers.phone(cafe).as(ece).open("/games/" + id);
        phone.sees(".tube").not().hasCount(0);
        ece.resign(id).expect(200);
        ece.awaitFinished(id);

        assertThat(ece.post("/api/games/" + id + "/rematch").expect(409).text("/error"))
                .contains("no longer offered");
        phone.open("/games/" + id + "/replay").sees(".tube").not().hasCount(0);
    }

    @Test
    void everyPageWearsItInBothThemes() {
        User ada = cafe.guest("Ada");
        BrowserUser phone = browsers.phone(cafe).as(ada).open("/");
        phone.sees(".brand").hasText(NAME);
        assertThat(phone.page).hasTitle(NAME);
        phone.sees("h1").containsText("Chess");
        phone.reads("Quick match");
        phone.sees(".shelf, a[href='/solo'], a[href='/editor']").hasCount(0);
        phone.inspect("venue-lobby");

        List<String> pages =
                List.of("/leaderboards", "/tournaments", "/account", "/games/" + ada.create(Map.of("opponent", "bot")));
        for (String theme : List.of("light", "dark")) {
            for (String page : pages) {
                phone.open(page).sees("h1").isVisible();
                phone.inspect("venue-" + theme + "-" + pages.indexOf(page));
            }
            phone.goDark();
        }
        BrowserUser screen = browsers.desktop(cafe).open("/screen");
        screen.sees("h1").hasText(NAME);
        screen.sees("header img").hasAttribute("src", cafe.url() + "/brand/logo");
        screen.inspect("venue-screen");
    }
}
