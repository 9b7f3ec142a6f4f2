package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Route;
import dev.hakem.testing.CopiedHints;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Match;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class FairPlayTest {
    private static final String PASSWORD = "a long password";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aVictimReportsAndAnAdminReviewsBansAndGivesThePointsBack() {
        User cheat = server.guest("Kurnaz");
        User victim = server.guest("Defne");
        User third = server.guest("Can");
        String race = Match.table("number-sort", Map.of(), List.of(third, cheat, victim));
        List.of(third, cheat).forEach(player -> player.resign(race).expect(200));
        victim.awaitFinished(race);
        String id = CopiedHints.winIn775Millis(server, cheat, victim).id();

        BrowserUser defne = browsers.phone(server).as(victim).open("/games/" + race);
        defne.sees(".rating").hasText("Rating 1747 +247");
        defne.sees(".rating-changes").hasText("Kurnaz 1500 ±0Can 1253 −247");
        defne.inspect("race-ratings");
        defne.press("Report");
        defne.sees("dialog option").hasCount(3);
        assertThat(defne.page.locator("dialog option").allTextContents())
                .containsExactlyInAnyOrder("Choose…", "Can", "Kurnaz");
        defne.open("/games/" + id).press("Report");
        defne.field("What happened").fill("<b>Nobody</b> is that fast");
        defne.inspect("report");
        defne.expectError("ERR_INTERNET_DISCONNECTED");
        defne.page.context().setOffline(true);
        defne.press("Send the report");
        defne.sees("dialog .form-error").hasText("The server cannot be reached");
        defne.page.context().setOffline(false);
        defne.press("Send the report");
        defne.reads("An administrator will look at it");
        defne.open("/players/" + victim.id()).sees(".rows .gain").hasCount(2);
        defne.sees(".rating-plot").hasAttribute("aria-label", Pattern.compile("from 1500 to .* in 2 games"));
        defne.inspect("profile-ratings");

        BrowserUser admin = browsers.desktop(server).as(server.admin()).open("/admin/reports?player=" + cheat.id());
        admin.sees("tbody").containsText("The server + 1 player");
        admin.follow("Review");
        admin.sees(".filings").containsText("<b>Nobody</b> is that fast");
        admin.sees(".move-times").containsText("0.78\u00a0s in all");
        admin.press("To the end");
        admin.sees(".scrubber").containsText("Kurnaz won");
        admin.inspect("admin-report");
        admin.press("Ban");
        admin.sees("dialog").containsText("Annul 1 win of the last 30 days");
        admin.inspect("admin-ban");
        admin.press("Ban");
        admin.sees(".report-card").containsText("annulled this game");

        defne.page.reload();
        defne.sees(".rating-plot").hasAttribute("aria-label", "Rating from 1500 to 1747 in 1 game");
        defne.find(".row:has-text('Annulled')").click();
        defne.sees(".outcome").containsText("annulled this game");
        defne.sees(".rating").hasCount(0);
    }

    @Test
    void anAbusiveNameIsReportedReplacedAndBlockedAndItsOwnerGetsBackIn() {
        User owner = server.register("Snarfle", PASSWORD);
        BrowserUser reporter = browsers.phone(server).as(server.guest("Ada")).open("/players/" + owner.id());
        reporter.press("Report");
        reporter.press("Send the report");
        reporter.reads("An administrator will look at it");

        BrowserUser admin = browsers.phone(server).as(server.admin()).open("/admin/reports?player=" + owner.id());
        admin.follow("Review");
        admin.press("Rename");
        admin.field("New name").fill("Polite Pelin");
        admin.press("Rename");
        admin.sees(".report-top").containsText("Polite PelinRenamed");
        admin.follow("Blocked words");
        admin.expectError("400");
        admin.field("Words to block").fill("blorp, ???\nzorp");
        admin.press("Block");
        admin.sees(".form-error").containsText("Words to block: must have more than");
        admin.sees("textarea").hasValue("???\nzorp");
        admin.sees("tbody").containsText(Pattern.compile("blorp.*Snarfle"));
        admin.inspect("admin-words");
        admin.open("/admin/players?name=" + owner.id()).press("Password link");
        admin.press("Password link");
        String link = admin.field("One-time link").inputValue();
        admin.press("Show a QR code");
        admin.sees("dialog .qr").isVisible();

        BrowserUser pelin = browsers.phone(server).open(link);
        pelin.expectError("status of 40");
        pelin.page.reload();
        pelin.sees("input[readonly]").hasValue("Polite Pelin");
        pelin.field("New password").fill("another long password");
        pelin.inspect("reset-password");
        pelin.press("Set it and sign in");
        pelin.field("Display name").fill("5narf le");
        pelin.press("Change the name");
        pelin.sees(".form-error").hasText("Display name: has a word that is not allowed here");
        pelin.field("Display name").fill("Pelin the Second");
        pelin.press("Change the name");
        pelin.sees("h1").hasText("Pelin the Second");
        server.login("Pelin the Second", "another long password");
        pelin.open(link).reads("ask an admin for another");
        assertThat(pelin.find("main button").count()).isZero();
        pelin.picture("used-link");
        pelin.follow("Go to your account");
        pelin.sees("h1").hasText("Pelin the Second");
    }

    @Test
    void aBanWaitsForTheWinsThatItWouldAnnul() {
        Duel duel = Duel.finished(server);
        BrowserUser admin =
                review(duel.guest(), Map.of("playerId", duel.host().id(), "gameId", duel.id(), "reason", "cheating"));
        List<Route> held = new ArrayList<>();
        admin.page.route("**/recent-wins*", held::add);
        admin.expectError("net::ERR_FAILED");

        admin.press("Ban");
        admin.page.waitForCondition(() -> !held.isEmpty());
        admin.sees("dialog .danger").isDisabled();
        held.get(0).abort();
        admin.sees("dialog .failed").isVisible();
        admin.sees("dialog .danger").isDisabled();
        admin.page.unrouteAll();
        admin.press("Try again");
        admin.reads("Annul 1 win");
        duel.host().get("/api/me").expect(200);
        admin.press("Ban");

        admin.sees(".report-card").containsText("annulled this game");
    }

    @Test
    void aNameOfPunctuationIsReplacedWithoutAnError() {
        BrowserUser admin = renameFromAReport("(.)(.)");
        server.nobody().post("/api/auth/guest", Map.of("name", "( . )( . )")).expectInvalid("name");
        admin.sees(".toast").hasCount(0);

        renameFromAReport("....").sees(".toast:not(.bad)").containsText("Renamed, but the old name is not blocked");
    }

    @Test
    void adminIsOfferedNothingThatWouldBeRefused() {
        BrowserUser admin =
                review(server.guest("Ada"), Map.of("playerId", server.admin().id(), "reason", "other"));
        admin.sees(".report-card button").hasText(new String[] {"Dismiss"});

        admin.open("/account").reads("Sign out everywhere");
        admin.sees("button.warn").hasCount(0);
    }

    private BrowserUser renameFromAReport(String name) {
        BrowserUser admin = review(
                server.guest("Ada"), Map.of("playerId", server.guest(name).id(), "reason", "name"));
        admin.expectError("400");
        admin.press("Rename");
        admin.field("New name").fill("Polite Polat");
        admin.press("Rename");
        admin.sees("dialog").hasCount(0);
        return admin;
    }

    private BrowserUser review(User reporter, Map<String, String> report) {
        String id = reporter.post("/api/reports", report).expect(201).text("/id");
        BrowserUser admin = browsers.phone(server).as(server.admin()).open("/admin/reports?id=" + id);
        admin.sees(".connection").hasAttribute("data-state", "open");
        return admin;
    }
}
