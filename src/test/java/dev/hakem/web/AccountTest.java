package dev.hakem.web;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Node;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class AccountTest {
    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void aGuestRegistersKeepsTheirGamesChangesThePasswordAndDeletesTheAccount() {
        Duel duel = Duel.finished(server);
        BrowserUser ada = browsers.phone(server).as(duel.host()).open("/account");
        ada.field("Choose a name").fill("Nehir");
        ada.field("Choose a password").fill("first password");
        ada.inspect("register");
        ada.press("Register");
        ada.sees("[aria-label='Your history'] .row").containsText("Nehir – Ece");

        ada.follow("Account: Nehir");
        ada.field("Current password").fill("first password");
        ada.field("New password").fill("second password");
        ada.press("Change the password");
        ada.reads("Password changed");
        ada.inspect("account");
        ada.press("Sign out");
        ada.follow("Sign in");
        ada.expectError("401");
        ada.signIn("Nehir", "first password");
        ada.sees(".form-error").isVisible();
        ada.signIn("Nehir", "second password");

        ada.follow("Account: Nehir");
        ada.press("Delete the account");
        ada.press("Delete the account");
        ada.sees(".top").containsText("Sign in");
        ada.open("/games/" + duel.id()).reads("Deleted player won");
    }

    @Test
    void aGuestKeepsTheAccountThroughABanAndIsWarnedBeforeSigningOut() {
        User guest = server.guest("Ada");
        String player = "/api/admin/players/" + guest.id();
        BrowserUser ada = browsers.phone(server).as(guest).open("/");
        ada.expectError("403");
        ada.sees(".connection").hasAttribute("data-state", "open");

        server.admin().post(player + "/ban").expect(200);
        ada.sees(".notices").containsText("The account Ada is banned");
        ada.page.reload();
        ada.sees(".notices").containsText("The account Ada is banned");
        ada.press("Forget it");
        ada.sees("dialog").containsText("lost for good, even if the ban is lifted");
        ada.press("Back");
        ada.press("Quick match");
        ada.sees(".toasts").containsText("You can’t play while your account is banned");

        server.admin().post(player + "/unban").expect(200);
        ada.page.reload();
        ada.reads("The ban is lifted");
        ada.follow("Account: Ada");
        ada.press("Sign out");
        ada.sees("dialog").containsText("for good");
        ada.press("Back");
        guest.get("/api/me").expect(200);
        ada.press("Sign out");
        ada.press("Sign out and lose it");
        ada.sees(".top").containsText("Sign in");
        guest.get("/api/me").expect(401);
    }

    @Test
    void theAdminIsToldWhereTheirPasswordIsSet() {
        BrowserUser admin = browsers.desktop(server).as(server.admin()).open("/account");
        admin.expectError("409");
        admin.field("Current password").fill(Node.ADMIN_PASSWORD);
        admin.field("New password").fill("another password");
        admin.press("Change the password");
        admin.sees(".form-error").containsText("the setting hakem.admin.password. Change it there");
        admin.picture("admin-password");
    }

    @Test
    void theLanguageAndThemeAreRemembered() {
        BrowserUser visitor = browsers.desktop(server).open("/account");
        visitor.press("Dark theme");
        visitor.press("TR: Türkçe");
        visitor.page.reload();

        visitor.sees("h1").hasText("Hoş geldiniz");
        visitor.sees("html").hasCSS("color-scheme", "dark");
        visitor.inspect("sign-in");
    }

    @Test
    void registeringAndChangingThePasswordSucceedAgainWhenTheReplyIsLost() {
        BrowserUser ada = browsers.phone(server).open("/account");
        ada.expectError("net::ERR_FAILED");
        ada.expectError("status of 40");
        ada.field("Choose a name").fill("Yankı");
        ada.field("Choose a password").fill("first password");
        pressAndLoseTheReply(ada, "Register");
        ada.press("Register");
        ada.follow("Account: Yankı");

        ada.field("Current password").fill("first password");
        ada.field("New password").fill("second password");
        pressAndLoseTheReply(ada, "Change the password");
        ada.press("Change the password");

        ada.reads("Password changed");
        server.login("Yankı", "second password");
    }

    private static void pressAndLoseTheReply(BrowserUser user, String button) {
        user.page.route("**/api/auth/*", route -> {
            route.fetch();
            route.abort();
        });
        user.press(button);
        user.sees(".form-error").hasText("The server cannot be reached");
        user.page.unrouteAll();
    }
}
