package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.net.URI;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class TournamentNightTest {
    private static final String LONG_NAME = "Mahallenin Yenilmez Tavla Ustası";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aKnockoutOfFiveGoesFromTheCodeToThePodium() {
        User owner = server.register("Owner " + Ids.id(), "a long password");
        BrowserUser organiser = browsers.desktop(server).as(owner).open("/tournaments");
        organiser.press("New tournament");
        organiser.field("Name").fill("Friday <night>");
        organiser.sees("[name=blind]").isChecked();
        organiser.inspect("tournament-form");
        organiser.press("Create it");
        organiser.sees("h1").hasText("Friday <night>");
        String path = URI.create(organiser.page.url()).getPath();
        String id = path.substring("/tournaments/".length());
        // The form offers neither so short a break nor a level that one move wins.
        server.database()
                .execute("update tournaments set break_seconds = 2, options = '"
                        + Json.write(Map.of("level", Duel.LEVEL, "blind", true)) + "' where id = '" + id + "'");

        BrowserUser screen = television("en-GB").open(path + "/screen");
        screen.sees(".qr").isVisible();
        assertThat(URI.create(QrReader.read(screen.find(".qr"))).getPath()).isEqualTo(path);
        List<User> others =
                Stream.of("Ece", "Can", "Deniz", LONG_NAME).map(server::guest).toList();
        others.forEach(player -> player.post("/api" + path + "/join").expect(200));
        BrowserUser ada = browsers.phone(server).open(path);
        ada.field("Your name").fill("Ada");
        ada.press("Join");
        ada.reads("You are in");
        ada.inspect("tournament-joined");
        screen.sees(".crowd li").hasCount(5);
        organiser.press("Start");

        for (int round = 1; round <= 3; round++) {
            ada.sees(".game[data-status=active]").isVisible();
            if (round == 1) {
                ada.page.reload();
                screen.sees(".live-card").containsText("Ada");
                screen.sees(".tube").hasCount(0);
                organiser.press("Pause");
                organiser.reads("Go on");
            }
            if (round == 2) {
                others.get(1)
                        .move(new Cup(id, owner, others).game(2, 2, 1), Duel.WIN)
                        .expect(200);
            }
            ada.tap(0, 1);
            ada.sees(".game[data-status=active]").hasCount(0);
            if (round == 1) {
                ada.reads("The organiser has called a break");
                ada.inspect("tournament-break");
                screen.reads("A short break");
                organiser.press("Go on");
            }
        }

        ada.follow("Standings");
        ada.reads("You won the tournament!");
        ada.inspect("tournament-won");
        screen.sees(".step[data-rank='1']").containsText("Ada");
    }

    @ParameterizedTest
    @CsvSource({"4, round_robin, en-GB", "16, knockout, tr-TR", "64, swiss, en-GB"})
    void theScreenHoldsEachStageWithoutScrolling(int entrants, String format, String locale) {
        Cup cup = Cup.waiting(
                server.admin(),
                0,
                "format",
                format,
                "name",
                "Kadıköy Kahvesi Büyük Kış Turnuvası",
                "breakSeconds",
                600);
        IntStream.range(0, entrants)
                .forEach(number -> server.guest(number % 3 == 0 ? LONG_NAME : "Oyuncu " + number)
                        .post(cup.path("/join"))
                        .expect(200));
        BrowserUser screen = television(locale).open("/tournaments/" + cup.id() + "/screen");
        screen.sees(".crowd li").hasCount(entrants);
        fits(screen, "screen-" + entrants + "-joining");

        cup.organiser().post(cup.path("/start")).expect(200);
        screen.sees(".centred .big-countdown").isVisible();
        fits(screen, "screen-" + entrants + "-countdown");

        Eventually.holds(() -> assertThat(gamesOf(cup)).hasSize(entrants / 2));
        gamesOf(cup)
                .forEach(game ->
                        server.admin().post("/api/games/" + game + "/start").expect(200));
        server.database()
                .execute("update match_games set starts_at = now() where tournament_id = '" + cup.id() + "';"
                        + " update tournaments set break_seconds = 0, version = version + 1 where id = '" + cup.id()
                        + "'");
        screen.sees(".live-card").hasCount(Math.min(6, entrants / 2));
        fits(screen, "screen-" + entrants + "-live");
        BrowserUser phone = browsers.phone(server).open("/tournaments/" + cup.id());
        phone.sees(".match.open").hasCount(entrants / 2);
        phone.inspect("tournament-" + entrants);
        phone.page.close();

        Set<String> closed = new HashSet<>();
        Eventually.holds(() -> {
            gamesOf(cup).stream()
                    .filter(closed::add)
                    .forEach(game -> server.admin()
                            .finish(game, Map.of("winner", "host"))
                            .expect(200));
            assertThat(cup.read().text("/status")).isEqualTo("finished");
        });
        screen.sees(".podium").isVisible();
        fits(screen, "screen-" + entrants + "-podium");
    }

    @Test
    void aVenuesScreenMovesOnFromAFinishedGameAndRanksGuests() {
        String lobby = "Çınaraltı " + Ids.id().substring(0, 4);
        User ada = server.guest("Ada");
        Map<String, Object> room = Duel.room();
        room.put("lobby", lobby);
        String id = ada.create(room);
        BrowserUser screen = television("en-GB").open("/screen?lobby=" + lobby);
        server.guest("Ece").join(id).expect(200);
        screen.sees(".fit .tube").hasCount(8);
        ada.move(id, Duel.WIN).expect(200);
        server.guest("Can")
                .join(ada.create(Map.of("gameType", "chess", "lobby", lobby)))
                .expect(200);

        screen.sees(".today tr").containsText(new String[] {"Ada", "Ece"});
        screen.sees(".fit").containsText("Can");
        fits(screen, "screen-venue");
    }

    private BrowserUser television(String locale) {
        return browsers.open(
                server,
                new Browser.NewContextOptions().setViewportSize(1920, 1080).setLocale(locale));
    }

    private static List<String> gamesOf(Cup cup) {
        return cup.read().at("/matches").findValues("gameIds").stream()
                .flatMap(JsonNode::valueStream)
                .map(JsonNode::asString)
                .toList();
    }

    private static void fits(BrowserUser screen, String name) {
        screen.picture(name);
        assertThat((List<?>) screen.find(".screen :is(h1, .qr, .crowd li, .match, .live-card, tr, .step, .fit > div)")
                        .evaluateAll("""
                parts => parts.filter(part => {
                  const box = part.getBoundingClientRect();
                  return box.top < 0 || box.left < 0 || box.bottom > innerHeight || box.right > innerWidth;
                }).map(part => part.textContent)"""))
                .as("what is off " + name)
                .isEmpty();
    }
}
