package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Node;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** Opens browsers for a test, and fails it if one of their consoles has an error that it didn't expect. */
final class Browsers implements BeforeEachCallback, AfterEachCallback {
    /** With {@code -Dhakem.browser=firefox}, an ordinary Firefox is driven over WebDriver BiDi. */
    static final boolean FIREFOX = "firefox".equals(System.getProperty("hakem.browser"));

    private final List<BrowserUser> visitors = new ArrayList<>();
    private Browser browser;

    /** The headless shell is the same engine without the browser's own windows, which cost more than the pages do. */
    static Path program() {
        return Programs.require("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome");
    }

    @Override
    public void beforeEach(ExtensionContext context) {
        Path program = FIREFOX ? Programs.require("firefox-esr", "firefox") : program();
        // One for the whole run; JUnit closes it at the end.
        browser = context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .computeIfAbsent(Running.class, key -> Running.launch(program), Running.class)
                .browser();
    }

    BrowserUser desktop(Node node) {
        return open(
                node,
                new Browser.NewContextOptions()
                        .setViewportSize(BrowserUser.DESKTOP)
                        .setLocale("en-GB"));
    }

    BrowserUser television(Node node) {
        return open(
                node,
                new Browser.NewContextOptions().setViewportSize(1920, 1080).setLocale("en-GB"));
    }

    BrowserUser phone(Node node) {
        return phone(node, "en-GB");
    }

    BrowserUser turkishPhone(Node node) {
        return phone(node, "tr-TR");
    }

    BrowserUser phone(Node node, String locale) {
        return open(
                node,
                new Browser.NewContextOptions()
                        .setViewportSize(BrowserUser.PHONE)
                        .setHasTouch(true)
                        .setLocale(locale));
    }

    BrowserUser open(Node node, Browser.NewContextOptions options) {
        BrowserUser visitor = new BrowserUser(browser.newContext(options.setBaseURL(node.url())));
        visitors.add(visitor);
        return visitor;
    }

    @Override
    public void afterEach(ExtensionContext context) {
        List<String> errors =
                visitors.stream().flatMap(visitor -> visitor.leave().stream()).toList();
        assertThat(errors).as("console errors").isEmpty();
    }

    private record Running(Playwright playwright, Browser browser) implements AutoCloseable {
        static Running launch(Path program) {
            Playwright playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            PlaywrightAssertions.setDefaultAssertionTimeout((double) Eventually.PATIENCE.toMillis());
            if (FIREFOX) {
                return new Running(
                        playwright,
                        playwright
                                .firefox()
                                .launch(new BrowserType.LaunchOptions()
                                        .setChannel("moz-firefox")
                                        .setFirefoxUserPrefs(Map.of("dom.events.testing.asyncClipboard", true))
                                        .setExecutablePath(program)));
            }
            return new Running(
                    playwright,
                    playwright
                            .chromium()
                            .launch(new BrowserType.LaunchOptions()
                                    .setExecutablePath(program)
                                    // A page lives for seconds, too short for optimised code to pay.
                                    .setArgs(List.of(
                                            "--disable-gpu",
                                            // As desktop Chrome has it: a sandboxed frame runs in a process of its own.
                                            "--site-per-process",
                                            "--disable-software-rasterizer",
                                            "--enable-features=NetworkServiceInProcess2",
                                            "--js-flags=--no-opt --no-maglev"))));
        }

        @Override
        public void close() {
            playwright.close();
        }
    }
}
