package dev.hakem.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class CatalogueAndRankingsTest {
    private static final String LEVEL = """
            {"name": "%s", "targetPieceCount": 1, "tubes": [{"capacity": %d, "initialPieces": [32]}, {"capacity": 7, "initialPieces": [32]}]}""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void anUploadSaysWhatIsNewAndRenumbersNothing() {
        BrowserUser admin = browsers.phone(server).as(server.admin()).open("/admin/levels");
        String first = LEVEL.formatted("Newcomer", 7);

        upload(admin, first);
        admin.sees("h2[role=alert]").hasText("1 level added");
        upload(admin, first);
        admin.sees("h2[role=alert]").hasText("Nothing was added: 1 level already in the catalogue");
        upload(admin, "[" + first + "," + LEVEL.formatted("Latecomer", 8) + "," + LEVEL.formatted("Twin", 8) + "]");
        admin.sees("h2[role=alert]").hasText("1 level added, 2 already in the catalogue");
        admin.sees("td[data-title=Outcome]").hasText(new String[] {"Already there", "Added", "Already there"});

        String number = server.admin().post("/api/admin/levels", first).text("/items/0/number");
        admin.open("/solo");
        admin.sees(".level:has-text('Gordian Knot') b").hasText("66");
        admin.sees(".level:has-text('Newcomer') b").hasText(number);
    }

    @Test
    void builtInLevelsHaveTurkishNames() {
        User player = server.guest("Ada");
        String game = player.create(Map.of("opponent", "none", "options", Map.of("levelId", "66")));
        BrowserUser ada = browsers.phone(server).as(player).open("/games/" + game);
        ada.sees(".sort-top").containsText("Gordian Knot");

        ada.find("button[lang=tr]").click();

        ada.sees(".sort-top").containsText("Gordion Düğümü");
        ada.open("/solo");
        ada.sees(".level >> nth=0").containsText("İki Kere İki");
    }

    @Test
    void aPlayerWithOnlyFriendliesIsShownAsUnrated() {
        User player = server.register("Only Friendly", "a long password");
        String game = player.create(Duel.room());
        server.guest("Ece").join(game).expect(200);
        player.resign(game).expect(200);

        BrowserUser visitor = browsers.phone(server).open("/leaderboards");

        visitor.sees("tr:has-text('Only Friendly') >> text=Unrated").isVisible();
        visitor.follow("Week");
        visitor.reads("by their wins");
        visitor.sees("tr:has-text('Only Friendly')").containsText("0–0–1");
        visitor.inspect("rankings-week");
        visitor.follow("Only Friendly");
        visitor.sees(".record p").hasText("Unrated");
    }

    @Test
    void provisionalRatingsAreSetApart() {
        List<User> players = Stream.of("Old Hand", "Lucky Newcomer")
                .map(name -> server.register(name, "a long password"))
                .toList();
        server.database().execute("""
                insert into records (player_id, game_type, wins, losses, rating, deviation, volatility)
                values (?, 'chess', 21, 19, 1520, 70, 0.06), (?, 'chess', 1, 0, 2900, 290, 0.06)""", players.get(0).id(), players.get(1).id());

        BrowserUser visitor = browsers.phone(server).open("/leaderboards/chess");

        visitor.sees("tbody").containsText(Pattern.compile("Old Hand1520 .*Provisional: These.*Lucky Newcomer2900\\?"));
        visitor.inspect("provisional");
        players.forEach(player -> player.delete("/api/me").expect(204));
    }

    private static void upload(BrowserUser admin, String file) {
        admin.field("Level file")
                .setInputFiles(new FilePayload("levels.json", "application/json", file.getBytes(UTF_8)));
        admin.press("Upload");
    }
}
