package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import dev.hakem.platform.json.Json;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The interface between the client and a plugin's board, tried with boards made for the purpose. */
class PluginBoardTest {

    private static final String INFO = """
            {"picture": "ace.svg", "options": [{"name": "turnSeconds", "min": 2, "max": 600}], "words": {
              "en": {"name": "Aces", "rules": "Higher wins.", "help": "Lead.\\nAnswer.", "hello": "Hello, {who}",
                "only": "English", "option.turnSeconds": "Turn", "summary": "{turnSeconds} s a turn",
                "refusal.not_in_hand": "No such card of yours", "ending.resigned": "Cards thrown in"},
              "tr": {"name": "Aslar", "hello": "Merhaba, {who}"},
              "de": {"name": "Asse", "hello": "Hallo, {who}"}}}""";

    /** Shows what it is given, and plays a card that nobody holds. */
    private static final String MIRROR = """
            let mostPending = 0;
            export function render(view) {
              mostPending = Math.max(mostPending, view.pending.length);
              view.root.innerHTML = '<p></p><button>Joker</button><pre hidden></pre>';
              const [words, joker, all] = view.root.children;
              words.textContent = `${view.t('hello', {who: view.seat ?? 'nobody'})} ${view.t('only')} ${view.language} ${view.theme}`;
              joker.onclick = () => view.play({card: 'joker'});
              all.textContent = JSON.stringify({...view, names: Object.keys(view), mostPending});
            }""";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    private final Server server = Examples.server();
    private final User host = server.guest("Ada");
    private final User guest = server.guest("Ece");

    @AfterEach
    void takeTheBoardAway() throws IOException {
        Examples.giveHighCard(Map.of());
    }

    @Test
    void aBoardGetsTheViewThemeLanguageAndPendingMovesAndThePagesGetItsWords() throws IOException {
        install(MIRROR);
        BrowserUser ada = browsers.phone(server).as(host).open("/");
        ada.choose("Aces");
        ada.reads("Higher wins.");
        ada.sees(".shelf img[src='/plugins/high-card@1/ace.svg']").isVisible();
        ada.press("Create a room");
        assertThat(ada.field("Turn")).hasValue("30");
        ada.field("Turn").fill("500");
        ada.press("Open the room");
        String id = ada.gameId();
        ada.reads("500 s a turn");
        guest.join(id).expect(200);

        assertThat(ada.onBoard("p")).hasText("Hello, host English en light");
        JsonNode view = viewOf(ada);
        assertThat(view.at("/game/state")).isEqualTo(host.game(id).at("/state"));
        assertThat(view.get("playing").asBoolean()).isTrue();
        String types = Files.readString(Path.of("src/main/npm/board.d.ts"));
        assertThat(view.get("names").valueStream().map(JsonNode::asString))
                .containsExactlyInAnyOrder(
                        "root",
                        "game",
                        "events",
                        "seat",
                        "playing",
                        "live",
                        "pending",
                        "theme",
                        "language",
                        "play",
                        "t",
                        "now")
                .allSatisfy(name -> assertThat(types).containsPattern("\n  " + name + "[:(]"));

        if (host.game(id).text("/state/turn").equals("guest")) {
            guest.move(id, Map.of("card", guest.game(id).text("/state/hand/0"))).expect(200);
        }
        ada.expectError("422");
        ada.reach(ada.onBoard("button")).tap();
        ada.reads("No such card of yours");
        Eventually.holds(() -> assertThat(viewOf(ada).get("pending")).isEmpty());
        assertThat(viewOf(ada).get("mostPending").asInt()).isOne();

        ada.find(".help summary").click();
        ada.sees(".help p").hasText(new String[] {"Lead.", "Answer."});
        ada.goDark();
        assertThat(ada.onBoard("p")).hasText("Hello, host English en dark");
        guest.resign(id).expect(200);
        ada.reads("Cards thrown in");
        ada.press("TR: Türkçe");
        assertThat(ada.onBoard("p")).hasText("Merhaba, host English tr dark");

        BrowserUser watcher = browsers.open(server, new Browser.NewContextOptions().setLocale("de-AT"))
                .open("/games/" + id + "/replay");
        watcher.sees("h1").hasText("Asse");
        assertThat(watcher.onBoard("p")).hasText("Hallo, nobody English de light");
        assertThat(viewOf(watcher).at("/game/version").asInt()).isEqualTo(2);
        assertThat(viewOf(watcher).get("live").asBoolean()).isFalse();

        install("export const render = ({root}) => root.innerHTML = '<p>Changed</p>';");
        ada.page.reload();
        assertThat(ada.onBoard("p")).hasText("Changed");
    }

    @Test
    void aBoardHasNeitherTheTokenNorTheInvite() throws IOException {
        install("""
                const attempt = (read) => { try { return read(); } catch (error) { return error.name; } };
                export function render(view) {
                  view.root.innerHTML = '<p></p><pre></pre>';
                  view.root.firstChild.textContent = [() => localStorage.length, () => parent.localStorage.length,
                    () => parent.document.title, () => parent.location.href].map(attempt).join(' ');
                  view.root.lastChild.textContent = JSON.stringify([view, document.referrer, location.href]);
                }""");
        Response room = host.post("/api/games", Map.of("gameType", "high-card", "visibility", "private"));
        String invite = room.text("/invite");
        guest.post("/api/games/" + room.text("/id") + "/join", Map.of("invite", invite))
                .expect(200);

        BrowserUser ada = browsers.desktop(server).as(host).open("/games/" + room.text("/id") + "?invite=" + invite);
        assertThat(ada.onBoard("p")).hasText("SecurityError SecurityError SecurityError SecurityError");
        assertThat(ada.onBoard("pre").textContent()).contains(room.text("/id")).doesNotContain(host.token(), invite);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "export function render() { throw new Error('Faulty board'); }             | Faulty board",
                "export function render( {                                                 | SyntaxError",
                "export const draw = 1;                                                    | function named render",
                "export const render = ({play}) => play('ace');                            | must be an object",
                "export const render = () => setTimeout(() => { for (;;); }, 100);         | It stopped answering."
            })
    void aBoardThatFailsGivesWayToThePlainOne(String board, String why) throws IOException {
        install(board);
        String id = host.create(Map.of("gameType", "high-card", "options", Map.of("turnSeconds", 600)));
        guest.join(id).expect(200);
        BrowserUser ada = browsers.phone(server).as(host);
        ada.expectError(why);
        ada.open("/games/" + id);

        ada.sees(".board-failed").containsText(why);
        ada.sees(".tree").containsText(host.game(id).text("/state/hand/0"));
        ada.press("Resign");
        ada.press("Resign");
        ada.sees(".outcome").containsText("Ece won");
    }

    @Test
    void aReloadDoesNotWalkIntoAHangAgainUntilItIsAskedTo() throws IOException {
        install("export const render = () => new Promise(() => {});");
        String id = host.create(Map.of("gameType", "high-card", "options", Map.of("turnSeconds", 600)));
        guest.join(id).expect(200);
        BrowserUser ada = browsers.desktop(server).as(host);
        // A page that has hung never hears that it is being left.
        ada.page.addInitScript("addEventListener('pagehide', (event) => event.stopImmediatePropagation())");
        ada.open("/games/" + id);
        Eventually.holds(() -> assertThat((String) ada.page.evaluate("sessionStorage['hakem.drawing']"))
                .contains(id));

        install(MIRROR);
        ada.page.reload();
        ada.sees(".board-failed").containsText("It stopped answering.");
        ada.inspect("board-failed");
        ada.press("Try again");
        assertThat(ada.onBoard("p")).hasText(Pattern.compile("^Hello"));
    }

    private static void install(String board) throws IOException {
        String picture = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 2 2'><circle r='2'/></svg>";
        Examples.giveHighCard(Map.of("board.js", board, "board.json", INFO, "ace.svg", picture));
    }

    private static JsonNode viewOf(BrowserUser user) {
        Locator all = user.onBoard("pre");
        return Json.read(all.textContent(), JsonNode.class);
    }
}
