package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class BigScreenTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void aFinalFillsItAndItSaysWhoIsAwaited() {
        Cup cup = Cup.active(admin, 2, "gameType", "chess", "options", Map.of());
        BrowserUser screen = television("/tournaments/" + cup.id() + "/screen");

        Eventually.holds(
                () -> assertThat(screen.find(".squares").boundingBox().width).isGreaterThan(750));
        assertThat(screen.find(".chess-side .name").first().boundingBox().height)
                .isGreaterThan(30);
        screen.sees(".caption").containsText("Waiting for P1");
        try (Socket white = cup.seed(1).socket()) {
            white.subscribe(cup.game(1, 1, 1));
            screen.sees(".caption").not().containsText("P1");
        }
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void itShowsWholeNamesAndEachTablesScore() {
        Cup cup = Cup.waiting(admin, 3, "format", "swiss", "gameType", "score-duel", "options", Map.of());
        User longest = server.guest("Abdurrahman K.");
        longest.post(cup.path("/join")).expect(200);
        admin.post(cup.path("/start")).expect(200);
        BrowserUser screen = television("/tournaments/" + cup.id() + "/screen");

        screen.sees(".live-card").hasCount(2);
        assertThat(screen.find(".name")
                        .evaluateAll("names => names.filter(name => name.scrollWidth > name.clientWidth).length"))
                .as("names that are cut")
                .isEqualTo(0);
        cup.seed(1)
                .move(cup.game(1, 1, 1), Map.of("liveSubmission", Map.of("score", 731)))
                .expect(200);
        screen.sees(".cards").containsText("731");
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void aRaceOfEightFillsIt() {
        String lobby = Ids.id();
        Map<String, Object> room = Duel.table(8);
        room.put("lobby", lobby);
        String id = server.guest("Ada").create(room);
        IntStream.range(1, 8)
                .forEach(seat -> server.guest("Racer " + seat).join(id).expect(200));
        BrowserUser screen = television("/screen?lobby=" + lobby);

        Eventually.holds(
                () -> assertThat(screen.find(".fit > div").boundingBox().width).isGreaterThan(1200));
    }

    @Test
    void itShowsABreakAndAWalkoverAndNoNameThatWasRemoved() {
        Cup cup = Cup.active(admin, 6, "format", "swiss", "breakSeconds", 600);
        BrowserUser screen = television("/tournaments/" + cup.id() + "/screen");
        BrowserUser organiser = browsers.phone(server).as(admin).open("/tournaments/" + cup.id());
        screen.reads("Phones ready");

        organiser.press("Pause");
        screen.reads("A short break");
        screen.sees(".big-countdown").hasCount(0);
        admin.delete(cup.path("/entrants/" + cup.seed(6).id())).expect(200);
        screen.sees(".match").containsText(new String[] {"walkover"});
        screen.sees("main").not().containsText("P6");

        server.database().execute("update tournaments set break_seconds = 0 where id = ?", cup.id());
        organiser.press("Go on");
        screen.sees(".live-card").hasCount(2);
        screen.sees(".live-card").containsText(new String[] {"not here"});
        screen.sees(".notes").containsText("Walkover: P3");
        screen.sees(".notes").containsText("Waiting for P1 – P4");
        screen.sees("main").not().containsText("P6");
        admin.post(cup.path("/cancel")).expect(200);
    }

    @Test
    void aLobbysSaysWhoWonHeadsItsColumnsAndLeavesOutGamesByTheDay() {
        String lobby = Ids.id();
        User ada = server.guest("Ada");
        server.guest("Slow")
                .join(ada.create(Map.of("gameType", "chess", "lobby", lobby, "options", Map.of("daysPerMove", 3))))
                .expect(200);
        Map<String, Object> room = Duel.room();
        room.put("lobby", lobby);
        String id = ada.create(room);
        server.guest("Ece").join(id).expect(200);
        BrowserUser screen = television("/screen?lobby=" + lobby);

        screen.sees("header b").hasText("1 live");
        screen.sees(".fit .tube").hasCount(8);
        ada.move(id, Duel.WIN).expect(200);
        screen.sees(".caption").containsText("Ada won");
        screen.sees(".today th").hasText(new String[] {"#", "Player", "W–D–L"});
        screen.picture("screen-venue-won");
        screen.sees(".fit").hasCount(0);
    }

    private BrowserUser television(String path) {
        return browsers.television(server).open(path);
    }
}
