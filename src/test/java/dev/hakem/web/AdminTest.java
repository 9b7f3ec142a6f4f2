package dev.hakem.web;

import com.microsoft.playwright.options.SelectOption;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Node;
import dev.hakem.testing.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AdminTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void anAdminForceClosesAGameAndItsPlayersSeeIt() {
        Visitor admin = browsers.desktop(server).open("/admin");
        admin.inspect("admin-sign-in");
        admin.signIn("admin", Node.ADMIN_PASSWORD);
        admin.field("Status").selectOption("active");
        Duel duel = Duel.active(server);
        Visitor ada = browsers.phone(server).as(duel.host()).open("/games/" + duel.id());
        Visitor ece = browsers.phone(server).as(duel.guest()).open("/games/" + duel.id());
        String row = "tr[data-id='" + duel.id() + "']";
        admin.sees(row).containsText("Ada – Ece");
        admin.inspect("admin-games");

        admin.find(row + " button").click();
        admin.field("Winner").selectOption(new SelectOption().setLabel("Ece"));
        admin.field("Note for the audit log").fill("<script>left</script> the table");
        admin.inspect("admin-close");
        admin.press("Close the game");

        ada.sees(".outcome").containsText("Ece wonClosed by an administrator");
        ece.reads("You won!");
        admin.sees(row).hasCount(0);
        admin.follow("Audit log");
        admin.page.reload();
        admin.sees("tr:has-text('" + duel.id() + "')").containsText("<script>left</script> the table");
        admin.inspect("admin-audit");
    }
}
