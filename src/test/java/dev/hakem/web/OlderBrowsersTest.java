package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The client keeps to what Safari 16.0 has. */
class OlderBrowsersTest {
    private static final Pattern NEWER_CSS = Pattern.compile("""
            light-dark\\( | color-mix\\( | \\(from\\s | @media[^{]*[<>] | @property | @scope | @starting-style
            | :popover-open | :user-(in)?valid | \\dr?lh\\b | ^\\s*&""", Pattern.COMMENTS | Pattern.MULTILINE);
    private static final Pattern NEWER_SCRIPT = Pattern.compile("""
            \\.(toSorted|toReversed|toSpliced|groupBy|withResolvers|fromAsync|canParse|checkVisibility|union|intersection)\\(
            | AbortSignal\\.any | URL\\.parse | requestIdleCallback | \\(\\?<[=!] | static\\s\\{
            | \\.(keys|values|entries)\\(\\)\\.(map|filter|find|some|every|forEach|toArray)\\(""", Pattern.COMMENTS);

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Server.shared();

    @Test
    void noSourceUsesWhatCameLater() throws IOException {
        List<String> found = new ArrayList<>();
        for (String folder : List.of("src/main/client", "src/main/js", "src/examples")) {
            try (Stream<Path> files = Files.walk(Path.of(folder))) {
                for (Path file : files.filter(each -> each.toString().matches(".*\\.(css|js)"))
                        .toList()) {
                    (file.toString().endsWith(".css") ? NEWER_CSS : NEWER_SCRIPT)
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(use -> found.add(file.getFileName() + ": " + use.group()));
                }
            }
        }

        assertThat(found).isEmpty();
    }

    @Test
    void theClientStartsWithoutImportMaps() {
        BrowserUser ada = browsers.phone(server).open("/solo");

        ada.sees("h1").isVisible();
        ada.sees("script[type=importmap]").hasCount(0);
    }

    @Test
    void coloursFollowTheSystemUntilAThemeIsChosen() {
        String light = "rgb(250, 243, 230)";
        String dark = "rgb(25, 20, 18)";
        BrowserUser ada = browsers.desktop(server).open("/solo");
        ada.sees("body").hasCSS("background-color", light);
        ada.goDark();
        ada.sees("body").hasCSS("background-color", dark);

        ada.press("Light theme");
        ada.sees("body").hasCSS("background-color", light);
        ada.press("Dark theme");
        ada.sees("body").hasCSS("background-color", dark);
    }

    @Test
    void aDialogWorksWithoutPopovers() {
        Duel duel = Duel.active(server);
        BrowserUser ada = browsers.phone(server).as(duel.host());
        ada.page.addInitScript("""
                for (const name of ['popover', 'showPopover', 'hidePopover', 'togglePopover']) delete HTMLElement.prototype[name];""");
        ada.open("/games/" + duel.id());

        ada.press("Resign");
        ada.sees("dialog").isVisible();
        ada.press("Resign");

        ada.sees(".outcome").containsText("By resignation");
    }

    @Test
    void theBigScreenAsksToStayAwakeEachTimeItComesBack() {
        BrowserUser screen = browsers.desktop(server);
        // A browser with no window has no screen to keep on.
        screen.page.addInitScript("""
                window.locks = 0;
                Object.defineProperty(navigator, 'wakeLock', {
                  value: { request: async () => ((document.body.dataset.locks = ++locks), { release: async () => {} }) },
                });""");
        screen.open("/screen").sees("body").hasAttribute("data-locks", "1");

        screen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))");

        screen.sees("body").hasAttribute("data-locks", "2");
    }
}
