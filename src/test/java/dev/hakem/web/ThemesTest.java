package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class ThemesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    /** Each page's own test inspects it in the light one. */
    @Test
    void theMainPagesAreAccessibleInTheDarkThemeToo() {
        Server server = Server.shared();
        User ada = server.guest("Ada");
        User ece = server.guest("Ece");
        List<String> pages =
                new ArrayList<>(List.of("/", "/solo", "/daily", "/editor", "/leaderboards", "/tournaments"));
        pages.addAll(List.of("/friends", "/notices", "/account", "/players/" + ada.id()));
        for (String type : List.of("number-sort", "chess", "trip-draft", "score-duel")) {
            String id = ada.create(Map.of("gameType", type));
            ece.join(id).expect(200);
            pages.add("/games/" + id);
        }
        BrowserUser phone = browsers.phone(server).as(ada);
        phone.goDark();
        List<String> asked = new ArrayList<>();
        phone.page.onRequest(request -> asked.add(request.url()));
        for (String page : pages) {
            phone.open(page).sees("h1").isVisible();
            phone.inspect("dark-" + pages.indexOf(page));
        }
        assertThat(asked).as("English needs no words").noneMatch(url -> url.contains("/languages/"));
    }
}
