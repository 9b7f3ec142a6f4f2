package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.args.AxeRunOptions;
import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.BoundingBox;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.ViewportSize;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.User;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** One person's browser. */
final class BrowserUser {
    static final ViewportSize PHONE = new ViewportSize(360, 740);
    static final ViewportSize DESKTOP = new ViewportSize(1280, 800);

    final Page page;
    private final List<String> errors = new ArrayList<>();
    private final List<String> expected = new ArrayList<>();

    BrowserUser(BrowserContext context) {
        page = context.newPage();
        if (Browsers.FIREFOX) {
            // The policy refuses "body {}", a style that Playwright adds for a screenshot.
            expectError("sha256-YjaKGiklmzC6wjXA513HAMmzus8VE61XCOT+SmwNZWA=");
            // Axe calls out to a board's frame as if that had the page's origin.
            expectError("does not match the recipient window’s origin");
        }
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (message.type().equals("error")) {
                errors.add(message.text() + " at " + message.location());
            }
        });
        // Animations are over too soon to catch by looking, so their names are noted as they start.
        page.addInitScript("""
                window.animations = [];
                const animate = Element.prototype.animate;
                Element.prototype.animate = function (frames, timing) {
                  animations.push(timing.id ?? this.parentElement?.className);
                  return animate.call(this, frames, timing);
                };""");
        // A test taps faster than a hand can, and means each tap. With no time, no tap is the second half of another.
        page.addInitScript(
                "Object.defineProperty(Event.prototype, 'timeStamp', { get: () => window.tappedAt ?? NaN })");
    }

    /** Starts out signed in, as after an earlier visit. */
    BrowserUser as(User user) {
        String session = Json.write(Map.of(
                "token", user.token(), "player", user.get("/api/me").json(), "keptAt", System.currentTimeMillis()));
        page.addInitScript(
                "if (window === top && location.host && !localStorage['hakem.session']) localStorage['hakem.session'] = "
                        + Json.write(session));
        return this;
    }

    /** The socket answers every move with a 503, so moves go over HTTP, where a test can hold or drop them. */
    BrowserUser movingOverHttp() {
        page.addInitScript("""
                const sendFrame = WebSocket.prototype.send;
                WebSocket.prototype.send = function (text) {
                  const { type, id } = JSON.parse(text);
                  if (type !== 'move') return sendFrame.call(this, text);
                  const data = JSON.stringify({ type: 'error', id, httpStatus: 503, code: 'unavailable' });
                  setTimeout(() => this.dispatchEvent(new MessageEvent('message', { data })));
                };""");
        return this;
    }

    BrowserUser open(String address) {
        page.navigate(address);
        return this;
    }

    Locator find(String selector) {
        return page.locator(selector);
    }

    /** Inside a plugin's board. */
    Locator onBoard(String selector) {
        return page.frameLocator(".plugin-board").locator(selector);
    }

    /** Waits until the pointer gets to it. Until Chromium has painted a new frame, a click goes to the page around it. */
    Locator reach(Locator inFrame) {
        Eventually.holds(() -> {
            inFrame.hover();
            assertThat(inFrame.evaluate("element => element.matches(':hover')")).isEqualTo(true);
        });
        return inFrame;
    }

    LocatorAssertions sees(String selector) {
        return PlaywrightAssertions.assertThat(find(selector));
    }

    void reads(String text) {
        sees("body").containsText(text);
    }

    /** A button of the open dialog if there is one, since the page behind it can't be reached. */
    void press(String button) {
        find("dialog[open], body:not(:has(dialog[open]))")
                .locator(role("button", button))
                .click();
    }

    void follow(String link) {
        find(role("link", link)).first().click();
    }

    void choose(String radio) {
        find(role("radio", radio)).check();
    }

    Locator field(String label) {
        return page.getByLabel(label, new Page.GetByLabelOptions().setExact(true));
    }

    void signIn(String name, String password) {
        field("Name").fill(name);
        field("Password").fill(password);
        press("Sign in");
    }

    /** Taps tubes of one's own board, counted from 0: by touch on a phone. */
    void tap(int... tubes) {
        for (int tube : tubes) {
            tap(find("button[data-tube='" + tube + "']"));
        }
    }

    void tap(Locator button) {
        // Playwright can't touch an ordinary Firefox.
        if (page.viewportSize().width == PHONE.width && !Browsers.FIREFOX) {
            button.tap();
        } else {
            button.click();
        }
    }

    /** Whatever is tapped or pressed meanwhile happens at one moment, however busy the machine is. */
    void inAnInstant(Runnable taps) {
        // It comes a second after whatever went before.
        inEveryFrame("""
                () => {
                  const now = performance.now.bind(performance);
                  performance.now = () => now() + 1000;
                  window.tappedAt = performance.now();
                }""");
        taps.run();
        inEveryFrame("delete window.tappedAt");
    }

    /** Within an instant, moves it on. */
    void letPass(int millis) {
        inEveryFrame("window.tappedAt += " + millis);
    }

    private void inEveryFrame(String script) {
        page.frames().forEach(frame -> frame.evaluate(script));
    }

    /** Touches one spot twice, whatever is there by the second time. */
    void tapTwice(Locator target, Runnable between) {
        target.scrollIntoViewIfNeeded();
        BoundingBox box = target.boundingBox();
        inAnInstant(() -> {
            tapMiddle(box);
            between.run();
            tapMiddle(box);
        });
    }

    void tapTwice(Locator target) {
        tapTwice(target, () -> {});
    }

    void tapMiddle(BoundingBox box) {
        page.touchscreen().tap(box.x + box.width / 2, box.y + box.height / 2);
    }

    /** Waits until a board shows these pieces, written as {@code [8,4] [2] []}. */
    void seesTubes(String board, String tubes) {
        String read =
                "tubes => tubes.map(tube => `[${[...tube.querySelectorAll('.piece')].map(piece => piece.textContent)}]`).join(' ')";
        Eventually.holds(
                () -> assertThat(find(board + " .tube").evaluateAll(read)).isEqualTo(tubes));
    }

    /** The id of the game on show. */
    String gameId() {
        sees(".game").isVisible();
        return URI.create(page.url()).getPath().replaceFirst(".*/games/", "");
    }

    /** Hands a push to a service worker's script. A headless browser shows no notifications, so the call is caught. */
    Object shownByTheWorker(String script, Object notice) {
        return page.evaluate("""
                async ([script, notice]) => {
                  const listeners = {};
                  const self = {
                    addEventListener: (name, listener) => (listeners[name] = listener),
                    registration: { showNotification: (title, { body, data }) => `${body} → ${data}` },
                  };
                  new Function('self', 'location', await (await fetch(script)).text())(self, new URL(script, location));
                  return new Promise((waitUntil) => listeners.push({ data: { json: () => JSON.parse(notice) }, waitUntil }));
                }""", List.of(script, Json.write(notice)));
    }

    String animations() {
        return (String) page.evaluate("animations.join(' ')");
    }

    /** Chromium logs every refused or failed request as an error, even when the page handles it. */
    void expectError(String part) {
        expected.add(part);
    }

    /** Checks that the page as it stands is accessible and fits its window. */
    void inspect(String name) {
        sees(".state[role=status]").hasCount(0);
        finishAnimations();
        screenshots(name);
        List<String> serious = new AxeBuilder(page)
                .options(violationsOnly()).setLegacyMode(true).analyze().getViolations().stream()
                        .filter(rule -> Set.of("serious", "critical").contains(rule.getImpact()))
                        .flatMap(rule -> rule.getNodes().stream()
                                .map(node -> rule.getId() + ": " + node.getHtml() + " " + node.getFailureSummary()))
                        .toList();
        assertThat(serious).as("accessibility of " + name).isEmpty();
        assertThat(page.evaluate("document.documentElement.scrollWidth - document.documentElement.clientWidth"))
                .as("sideways scroll of " + name)
                .isEqualTo(0);
    }

    /** Saves the window as it is, where screenshots are asked for. */
    void picture(String name) {
        String folder = System.getProperty("hakem.screenshots");
        if (folder != null) {
            finishAnimations();
            page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + ".png")));
        }
    }

    void goDark() {
        page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    }

    /** Closes the browser, and returns the errors that were not expected. */
    List<String> leave() {
        // Any round trip brings in the console's latest messages.
        page.context().cookies();
        List<String> unexpected = errors.stream()
                .filter(error -> expected.stream().noneMatch(error::contains))
                .toList();
        // Playwright throws if a request meets a route while its page is closing.
        if (!page.isClosed()) {
            page.unrouteAll();
        }
        page.context().close();
        return unexpected;
    }

    /** Describing each node that passes takes axe longer than checking it. */
    private static AxeRunOptions violationsOnly() {
        AxeRunOptions options = new AxeRunOptions();
        options.setResultTypes(List.of("violations"));
        return options;
    }

    /** Not getByRole: under the tests' Turkish locale, Playwright lower-cases LINK with a dotless i. */
    private static String role(String role, String name) {
        return "role=" + role + "[name=" + Json.write(name) + "]";
    }

    private void screenshots(String name) {
        String folder = System.getProperty("hakem.screenshots");
        if (folder == null) {
            return;
        }
        ViewportSize own = page.viewportSize();
        for (ViewportSize size : List.of(PHONE, DESKTOP)) {
            page.setViewportSize(size.width, size.height);
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of(folder, name + "-" + size.width + ".png")));
        }
        page.setViewportSize(own.width, own.height);
    }

    private void finishAnimations() {
        page.evaluate(
                "document.getAnimations().filter(each => each.effect.getTiming().iterations === 1).forEach(each => each.finish())");
    }
}
