package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.assertions.PlaywrightAssertions;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A site that adds languages, and rewords the two that come with it. */
class LanguagesTest {
    private static Server server;

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @BeforeAll
    static void open(@TempDir Path folder) throws IOException {
        // As Notepad saves it.
        Files.writeString(folder.resolve("de.json"), "\uFEFF" + """
                {"There is no such game": "Dieses Spiel gibt es nicht",
                 "the JSON must be an object": "das JSON muss ein Objekt sein",
                 "a value is required": "ein Wert fehlt",
                 "Invalid game status transition": "Ungültiger Übergang",
                 "the game has not started yet": "das Spiel hat noch nicht begonnen",
                 "field {1} ({2}): {3}": "{2} (Feld {1}): {3}",
                 "side to move": "Zugrecht",
                 "Play, watch and replay.": "Spielen und zuschauen.",
                 "Rankings": "<i>Ranglisten</i> $& mehr",
                 "Language": "Sprache",
                 "Edit": "Bearbeiten", "Solution": "Lösungsweg", "Solo": "Einzelspielerkatalog",
                 "Round {round} of your tournament is paired": "Runde {round} steht",
                 "Two and Two [level]": "Zwei und zwei"}
                """.replace("\n", "\r\n"));
        Files.writeString(folder.resolve("de-CH.json"), """
                {"a value is required": "da fehlt öppis"}""");
        Files.writeString(folder.resolve("pl.json"), """
                {"must be from {1} to {2}": "od {1} {1|one:sztuki|sztuk} do {2} {2|one:x|few:y|many:sztuk|z}",
                 "par {par}": "{par} {par|one:ruch|few:ruchy|many:ruchów|other:ruchu}"}""");
        Files.writeString(folder.resolve("ar.json"), "{}");
        Files.writeString(folder.resolve("en.json"), """
                {"There is no such game": "No such table", "Tournaments": "Cups"}""");
        Files.writeString(folder.resolve("tr.json"), """
                {"the game has not started yet": "masa kurulmadı"}""");
        Files.writeString(folder.resolve("notes.txt"), "Not a language");
        server = Server.start("hakem.languages-dir=" + folder);
    }

    @AfterAll
    static void close() {
        server.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            de-AT                  | Dieses Spiel gibt es nicht
            DE-ch                  | Dieses Spiel gibt es nicht
            fr, tr;q=0.5, de;q=0.8 | Dieses Spiel gibt es nicht
            de;q=0, tr;q=0.1       | Böyle bir oyun yok
            en-GB, de              | No such table
            pl                     | No such table
            fr                     | No such table
            *                      | No such table
            ;;q=,-                 | No such table
            """)
    void theCallersPreferencePicksTheLanguage(String preference, String error) {
        assertThat(error(server.nobody().get("/api/games/none", "Accept-Language", preference)))
                .isEqualTo(error);
    }

    @Test
    void anErrorIsTranslatedInAllItsParts() {
        User ada = server.guest("Ada");
        assertThat(error(ada.post("/api/games", "[]", "Accept-Language", "de")))
                .isEqualTo("Das JSON muss ein Objekt sein");
        assertThat(error(ada.post("/api/auth/login", Map.of("name", "Ada"), "Accept-Language", "de-CH")))
                .isEqualTo("password: da fehlt öppis");
        Object fen = Map.of("gameType", "chess", "options", Map.of("fen", "8/8/8/8/8/8/8/8 x - - 0 1"));
        assertThat(error(ada.post("/api/games", fen, "Accept-Language", "de")))
                .isEqualTo("options.fen: Zugrecht (Feld 2): it must be w or b");
        Object hurried = Map.of("options", Map.of("timeLimitSeconds", -1));
        assertThat(error(ada.post("/api/games", hurried, "Accept-Language", "pl")))
                .matches("options.timeLimitSeconds: od \\d+ sztuki? do \\d+ sztuk");
        String move = "/api/games/" + ada.create(Map.of()) + "/move";
        assertThat(error(ada.post(move, Map.of("from", 0, "to", 1), "Accept-Language", "tr")))
                .matches("Geçersiz oyun durumu geçişi .*: masa kurulmadı");
    }

    @Test
    void aSocketSpeaksItToo() {
        try (Socket socket = Socket.open(server, "Accept-Language", "de-AT")) {
            assertThat(socket.ask(Map.of("type", "subscribe", "gameId", "none"))
                            .path("error")
                            .asString())
                    .isEqualTo("Dieses Spiel gibt es nicht");
        }
    }

    @Test
    void theServerListsItsLanguagesAndItsKeys() {
        assertThat(server.nobody().get("/api/server").json().get("languages"))
                .map(tag -> tag.asString())
                .isEqualTo(List.of("en", "tr", "ar", "de", "de-CH", "pl"));
        assertThat(server.nobody().get("/languages/keys.json").json().propertyNames())
                .contains("must be from {1} to {2}", "that day is full", "its exp is {1}, and must be in the future");
    }

    @Test
    void thePageFollowsTheBrowserUntilOneIsChosen() {
        Response manifest = server.nobody().get("/brand/manifest.json", "Accept-Language", "de-AT");
        assertThat(manifest.text("/lang")).isEqualTo("de");
        assertThat(manifest.text("/description")).isEqualTo("Spielen und zuschauen.");
        BrowserUser phone = browsers.phone(server, "de-AT").open("/solo");
        phone.sees("html").hasAttribute("lang", "de");
        phone.sees("nav [href='/leaderboards']").hasText("<i>Ranglisten</i> $& mehr");
        phone.sees("nav [href='/tournaments']").hasText("Cups");
        phone.reads("Zwei und zwei");

        phone.field("Sprache").selectOption("pl");
        phone.reads("3 ruchy");
        phone.reads("5 ruchów");
        phone.field("Language").selectOption("ar");
        phone.sees("html").hasAttribute("dir", "rtl");
        phone.open("/").sees("html[lang=ar]").hasAttribute("dir", "rtl");
        phone.inspect("right-to-left");
    }

    @Test
    void aBoardFollowsThePageAndNotTheBrowser() {
        Packaged nim = Packaged.on(server);
        String board =
                "export const render = ({ root, t, language }) => (root.textContent = `${t('hello')} ${language}`);";
        String words = """
                {"words": {"en": {"hello": "Hello"}, "de": {"hello": "Hallo"}, "pl": {"hello": "Cześć"}}}""";
        nim.send(Packaged.zip(Map.of("rules.js", nim.source(Packaged.NIM), "board.js", board, "board.json", words)))
                .expect(201);
        BrowserUser phone =
                browsers.phone(server, "de-AT").open("/games/" + nim.table(2).id());
        PlaywrightAssertions.assertThat(phone.onBoard("#board")).hasText("Hallo de");
        phone.field("Sprache").selectOption("pl");
        PlaywrightAssertions.assertThat(phone.onBoard("#board")).hasText("Cześć pl");
        phone.field("Language").selectOption("en");
        PlaywrightAssertions.assertThat(phone.onBoard("#board")).hasText("Hello en");
    }

    @Test
    void longWordsFitAPhoneAndATablet() {
        BrowserUser visitor = browsers.phone(server, "de").open("/editor");
        visitor.reads("Lösungsweg");
        visitor.inspect("long-words");
        visitor.page.setViewportSize(840, 700);
        visitor.inspect("long-words-tablet");
    }

    @Test
    void aPushIsInThePagesLanguage() {
        BrowserUser phone = browsers.phone(server, "de").open("/app/icon.svg");
        Object notice = Map.of("kind", "tournament_round", "round", 2, "tournamentId", "t");
        assertThat(phone.shownByTheWorker("/app/service-worker.js?lang=de", notice))
                .isEqualTo("Runde 2 steht → /tournaments/t");
    }

    private static String error(Response reply) {
        return reply.text("/error");
    }
}
