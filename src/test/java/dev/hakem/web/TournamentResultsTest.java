package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Cup;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TournamentResultsTest {

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();
    private final User admin = server.admin();

    @Test
    void twoGuestsOfOneNameAreToldApartAndABannedChampionLeavesThePodium() {
        Cup empty = Cup.waiting(admin, 0);
        List<User> alis = List.of(server.guest("Ali"), server.guest("Ali"), server.guest("Ali"));
        List<String> tags =
                alis.stream().map(ali -> "#" + ali.id().substring(0, 4)).toList();
        Cup cup = new Cup(empty.id(), admin, alis);
        alis.forEach(ali -> ali.post(cup.path("/join")).expect(200));
        String path = "/tournaments/" + cup.id();
        BrowserUser organiser = browsers.desktop(server).as(admin).open(path);
        BrowserUser screen = browsers.desktop(server).open(path + "/screen");
        BrowserUser first = browsers.phone(server).as(alis.get(0)).open(path);

        first.reads("You are in as \u2068Ali " + tags.get(0));
        first.inspect("tournament-namesakes");
        first.page.close();
        screen.sees(".crowd .name-tag").hasCount(3);
        organiser.sees(".room-seats li").containsText(tags.toArray(String[]::new));
        organiser.press("Remove an entrant");
        organiser.field("Entrant").selectOption("Ali " + tags.get(2));
        organiser.press("Remove");
        organiser.sees(".room-seats li").hasCount(2);
        organiser.press("Start");
        screen.sees(".live-card .name-tag").hasText(new String[] {tags.get(0), tags.get(1)});
        organiser.find("a.match").click();
        organiser.press("Rule on this game");
        organiser.sees("option").containsText(new String[] {tags.get(0), tags.get(1)});

        alis.get(0).move(cup.game(1, 1, 1), Duel.WIN).expect(200);
        screen.sees(".step[data-rank='1']").containsText(tags.get(0));
        admin.post("/api/admin/players/" + alis.get(0).id() + "/ban").expect(200);
        screen.sees(".step[data-rank='1']").containsText(tags.get(1));
        screen.sees(".step").hasCount(1);
        screen.sees("tbody tr:last-child").containsText("disqualified");
        screen.picture("screen-disqualified");
        organiser.open(path).sees("tbody tr:last-child").containsText("disqualified");
        organiser.inspect("tournament-disqualified");
    }

    @Test
    void aStartThatHasPassedIsRefusedAndOneThatFindsTooFewSaysSo() {
        BrowserUser organiser = browsers.desktop(server).as(admin).open("/tournaments");
        organiser.press("New tournament");
        organiser.field("Name").fill("Too late");
        organiser.field("Start by itself at").fill("2020-01-01T19:00");
        organiser.press("Create it");
        organiser.sees(".form-error").containsText("That time has passed");

        Cup cup =
                Cup.waiting(admin, 1, "startsAt", Instant.now().plusSeconds(600).toString());
        organiser.open("/tournaments/" + cup.id()).reads("It is cancelled unless two have joined by then");
        server.database()
                .execute("update tournaments set starts_at = now(), wake_at = now() where id = '" + cup.id() + "'");
        organiser.reads("Too few had joined when it was due to start");
        organiser.inspect("tournament-cancelled");
        organiser.open("/tournaments/" + cup.id() + "/screen").reads("Too few had joined");
        assertThat(cup.read().text("/status")).isEqualTo("cancelled");
    }
}
