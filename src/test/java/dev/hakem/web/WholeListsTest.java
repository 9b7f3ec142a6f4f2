package dev.hakem.web;

import dev.hakem.testing.Server;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class WholeListsTest {

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @Test
    void theLobbyOffersTheGameTypesOfEveryPage() {
        BrowserUser ada = browsers.phone(Server.shared());
        // With one type to a page, the server's four are as hard to read as hundreds.
        ada.page.addInitScript("""
                const plainFetch = fetch;
                window.fetch = (address, request) => {
                  const url = new URL(address, location.href);
                  if (url.pathname === '/api/game-types') url.searchParams.set('limit', 1);
                  return plainFetch(url, request);
                };""");
        ada.open("/");

        ada.reads("Chess");
        ada.reads("Trip Draft");
        ada.reads("Number Sort");
    }
}
