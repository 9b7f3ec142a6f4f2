package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import tools.jackson.databind.JsonNode;

/** The example in TypeScript, as the build has packed it. */
class FishMarketTest {

    private static final String DICE = ".hand button[aria-disabled=false]:visible";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Packaged.server();
    private final Packaged market = new Packaged(server.admin(), "fish-market");
    private byte[] zip;

    @BeforeEach
    void publish() throws IOException {
        zip = Files.readAllBytes(Path.of("target/packages/fish-market.zip"));
        assertThat(market.send(zip).status()).isIn(200, 201);
    }

    @Test
    void sixPlayADayByTouchInTurkishAndByKeyboardInEnglish() {
        Table table = market.table(6, "days", 1, "turnSeconds", 600);
        List<User> players = table.players();
        String id = table.id();
        BrowserUser ada = browsers.desktop(server).as(players.get(0)).open("/games/" + id);
        BrowserUser isil = browsers.turkishPhone(server).as(players.get(1)).open("/games/" + id);
        assertThat(isil.onBoard(".news")).hasText("Süreceğiniz zarı seçin.");
        var hand = isil.onBoard(".hand").boundingBox();
        assertThat(hand.y + hand.height).as("the hand is in sight").isLessThan(BrowserUser.PHONE.height);
        ada.onBoard(DICE).first().focus();

        for (int round = 1; round <= 3; round++) {
            assertThat(ada.onBoard(DICE)).hasCount(5 - round);
            for (String key : List.of("Enter", "ArrowRight", "Enter")) {
                ada.page.keyboard().press(key);
            }
            assertThat(ada.onBoard(".harbour .boat1 .die")).isVisible();
            assertThat(isil.onBoard(".ready")).hasCount(1);
            assertThat(isil.onBoard(".harbour .die")).hasCount(0);
            isil.tap(isil.onBoard(DICE).last());
            isil.inspect("fish-market-round-" + round);
            isil.tap(isil.onBoard(".harbour .boat1"));
            assertThat(ada.onBoard(".news")).containsText("Waiting for 4 more bids");
            players.stream()
                    .skip(2)
                    .forEach(player -> player.move(id, player.game(id).at("/state/legalMoves/0"))
                            .expect(200));
            assertThat(ada.onBoard(".sale.boat1 .offer")).hasCount(2);
        }

        Response end = players.get(0).awaitFinished(id);
        assertThat(isil.onBoard(".buyer .count"))
                .hasText(end.at("/state/board/buyers")
                        .valueStream()
                        .map(buyer -> buyer.get("fish").toString())
                        .toArray(String[]::new));
        isil.sees(".outcome").containsText("En çok balığı olan kazanır");
        ada.inspect("fish-market-end");
    }

    @Test
    void aBidIsSecretAndTheMarketGoesOnWithoutThoseWhoAreLateOrLeave() {
        Table table = market.table(4, "turnSeconds", 600);
        User host = table.players().get(0);
        User guest = table.players().get(1);
        JsonNode before = guest.game(table.id()).at("/state/board/buyers/0");

        host.move(table.id(), host.game(table.id()).at("/state/legalMoves/0")).expect(200);

        JsonNode after = guest.game(table.id()).at("/state/board/buyers/0");
        assertThat(after.toString()).isEqualTo(before.toString().replace("\"ready\":false", "\"ready\":true"));
        assertThat(after.get("dice").isNull()).isTrue();
        assertThat(guest.get("/api/games/" + table.id() + "/events").body()).doesNotContain("\"die\"");

        guest.post("/api/games/" + table.id() + "/finish", Map.of("reason", "resign"))
                .expect(200);
        while (host.game(table.id()).number("/state/board/round") == 0) {
            server.runOutOfTime(table.id());
        }

        Response next = host.game(table.id());
        assertThat(next.number("/state/board/round")).isEqualTo(1);
        assertThat(next.at("/toAct").valueStream().map(JsonNode::asString)).containsExactly("host", "seat3", "seat4");
    }

    @Test
    void randomGamesReplayAndLeakNothing() {
        Response trial = server.admin().post("/api/admin/trials?games=12", zip).expect(200);

        assertThat(trial.at("/problems")).isEmpty();
        assertThat(trial.number("/endings/most_fish")).isPositive();
    }

    @Test
    void theHardBotBeatsTwoEasyOnes() {
        int version = market.versions().number("/items/0/rulesVersion");
        List<Map<String, String>> steps = new ArrayList<>();
        for (int round = 0; round < 9; round++) {
            steps.add(Map.of("seat", "host", "bot", "hard"));
            steps.add(Map.of("seat", "guest", "bot", "easy"));
            steps.add(Map.of("seat", "seat3", "bot", "easy"));
        }
        int wins = 0;
        for (int seed = 1; seed <= 20; seed++) {
            Response game = server.admin()
                    .post(
                            "/api/admin/game-types/fish-market/rehearsals",
                            Map.of("rulesVersion", version, "players", 3, "seed", seed, "steps", steps))
                    .expect(200);
            wins += game.text("/views/spectator/game/result/winner").equals("host") ? 1 : 0;
        }

        assertThat(wins).isGreaterThan(10);
    }

    @Test
    void onePressPlaysAgainstBots() {
        BrowserUser ada = browsers.phone(server).open("/");
        ada.choose("Fish Market");
        ada.inspect("fish-market-lobby");
        ada.press("Play bots");

        ada.tap(ada.onBoard(DICE).last());
        ada.tap(ada.onBoard(".harbour .boat0"));

        assertThat(ada.onBoard(".progress")).hasText(Pattern.compile("Day 1 of 3 · Round 2"));
        assertThat(ada.onBoard(".offer")).hasCount(3);
        ada.inspect("fish-market-bots");
    }
}
