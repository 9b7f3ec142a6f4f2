package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.hakem.testing.Packaged.NIM;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.options.FilePayload;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Server;
import dev.hakem.testing.Table;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Packages and their versions, as an admin and a player meet them. */
class PackagePagesTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Packaged.server();

    @Test
    void anAdminPublishesMendsAndWithdrawsAGameWhileItIsPlayed() {
        Packaged nim = new Packaged(server.admin(), "a-nim");
        BrowserUser ada = browsers.phone(server).as(server.guest("Ada")).open("/");
        ada.reads("Number Sort");
        BrowserUser admin = browsers.phone(server).as(server.admin()).open("/admin/packages");
        admin.expectError("422");
        publish(admin, nim.source(NIM + "setUp() { return dice.roll(); },").getBytes(UTF_8));
        admin.sees(".package-problem").containsText("dice is not defined");
        admin.inspect("admin-package-refused");

        publish(admin, version(nim, "First"));
        admin.reads("a-nim is at version 1.");
        Table table = nim.table(2);
        BrowserUser player = browsers.phone(server).as(table.seat(1)).open("/games/" + table.id());
        assertThat(player.onBoard("button")).hasText("First: 7");
        publish(admin, version(nim, "Second"));
        admin.reads("a-nim is at version 2.");
        player.page.reload();
        player.reach(player.onBoard("button")).click();
        assertThat(player.onBoard("button")).hasText("First: 6");
        admin.inspect("admin-packages");

        String card = "section:has(h2:has-text('a-nim')) ";
        admin.find(card + "tr[data-id='2'] button").click();
        admin.find("dialog form button:not([type=button])").click();
        admin.reads("Moved: 1. Left as they were: 0.");
        assertThat(player.onBoard("button")).hasText("Second: 6");

        admin.find(card + ".section-top button").click();
        admin.find("dialog form button:not([type=button])").click();
        admin.sees(card).containsText("Withdrawn");
        // Her page was loaded before the game existed.
        ada.page.evaluate(
                "id => { history.pushState(null, '', '/games/' + id); dispatchEvent(new PopStateEvent('popstate')); }",
                table.id());
        assertThat(ada.onBoard("button")).hasText("Second: 6");
        admin.follow("Audit log");
        admin.reads("Withdrew a package");
    }

    @Test
    void thePlayersOfAGameWhoseRulesFailAreToldAndMayEndIt() {
        Table table = Packaged.of(NIM + "standIn({ board }) { if (board.stones === 50) throw new Error('a slip'); },")
                .table(2, "stones", 50, "turnSeconds", 2);
        BrowserUser guest = browsers.phone(server).as(table.seat(2)).open("/games/" + table.id());
        guest.reads("It waits up to a day for a fix");
        guest.inspect("stalled");

        guest.press("End it with no result");

        guest.sees(".outcome").containsText("The game failed on the server");
    }

    private static byte[] version(Packaged nim, String label) {
        return Packaged.zip(Map.of("rules.js", nim.source(NIM), "board.js", """
                export function render({ root, game, play }) {
                  if (!root.firstChild) root.append(document.createElement('button'));
                  root.firstChild.textContent = '%s: ' + game.state.board.stones;
                  root.firstChild.onclick = () => play({ take: 1 });
                }""".formatted(label)));
    }

    private static void publish(BrowserUser admin, byte[] file) {
        admin.field("Package").setInputFiles(new FilePayload("game.zip", "application/zip", file));
        admin.press("Publish");
    }
}
