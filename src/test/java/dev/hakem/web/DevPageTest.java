package dev.hakem.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Packaged;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.UUID;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** {@code hakem dev} on a project that {@code hakem create} has made, with an author who edits it meanwhile. */
class DevPageTest {

    private static final String MARK = "board.rows[row][column] = seat;";

    @RegisterExtension
    final Browsers browsers = new Browsers();

    @TempDir
    Path work;

    private final Server server = Packaged.server();
    private final User key = server.key();
    private final String id = "dev-" + UUID.randomUUID();
    private AuthorsFolder project;
    private Process dev;
    private int port;
    private BrowserUser author;

    @BeforeEach
    void create() throws Exception {
        HakemCommand.run(work, "create", id).expectSuccess();
        project = new AuthorsFolder(work.resolve(id));
    }

    @AfterEach
    void stop() {
        if (dev != null) {
            dev.destroy();
            dev.onExit().join();
        }
    }

    @Test
    void everySeatIsPlayedAndTheMovesAreReplayedAfterASave() throws Exception {
        open();
        take("host", 0);
        take("guest", 4);
        take("host", 1);
        assertThat(onBoard("spectator", ".host")).hasCount(2);
        author.press("Step back");
        assertThat(onBoard("spectator", ".host")).hasCount(1);
        author.press("Step forward");
        assertThat(onBoard("guest", ".host")).hasCount(2);

        edit("rules.ts", "SIZE = 3", "SIZE = 4");
        assertThat(onBoard("spectator", "button")).hasCount(16);
        assertThat(onBoard("spectator", ".host")).hasCount(2);
        edit("rules.ts", MARK, MARK + " console.log('marked', row, column);");
        author.sees("#console li").hasCount(3);
        author.sees("#console li:last-child").hasText("step 3 marked 0 1");
        author.page.reload();
        author.sees("#position").hasText("Step 3 of 3");
        author.find("#language").selectOption("tr");
        assertThat(onBoard("host", "[aria-label='Satır 1, sütun 1: X']")).isVisible();
        author.inspect("dev");

        author.press("Let time run out");
        author.sees("#position").containsText("host wins (timeout)");

        author.press("New deal");
        // The last deal's boards stay until the server has dealt.
        author.sees("#position").hasText("Step 0 of 0");
        author.field("Who plays guest").selectOption("easy");
        take("host", 0);
        assertThat(onBoard("host", ".guest")).hasCount(1);
        author.field("Who plays host").selectOption("hard");
        author.sees("#position").containsText(Pattern.compile("\\((line|full)\\)"));
    }

    @Test
    void eachKindOfErrorIsShownAtTheAuthorsLineUntilItIsMended() throws Exception {
        edit("rules.ts", "SIZE = 3", "SIZE = ");
        open();
        author.sees("#faults").containsText("src/rules.ts:3:");
        edit("rules.ts", "SIZE = ", "SIZE = 3");
        take("host", 8);
        author.sees("#faults").isEmpty();

        edit("rules.ts", "SIZE = 3", "SIZE = 2");
        author.sees("#faults").containsText("Step 1 failed");
        edit("rules.ts", "SIZE = 2", "SIZE = 3");
        assertThat(onBoard("guest", ".host")).hasCount(1);

        edit("rules.ts", MARK, "if (row === 1) throw new Error('Not the middle'); " + MARK);
        author.sees("#faults")
                .containsText(Pattern.compile("not published.*Not the middle.*src/rules.ts:13:", Pattern.DOTALL));
        assertThat(onBoard("guest", ".host")).hasCount(1);
        author.inspect("dev-failure");
        author.find("#faults button").click();
        edit("rules.ts", "row === 1", "row === 9");
        author.sees("#faults").isEmpty();

        author.expectError("No such cell");
        edit("board.ts", "const myTurn", "if (seat === 'guest') throw new Error('No such cell');\nconst myTurn");
        author.sees("#guest .fault").containsText(Pattern.compile("No such cell.*src/board.ts:8:", Pattern.DOTALL));
        author.sees("#host .fault").isHidden();

        Files.delete(project.path().resolve("src/board.ts"));
        author.sees("iframe").hasCount(0);
        author.press("New deal");
        author.find("#host .moves button").first().click();
        author.sees("#position").hasText("Step 1 of 1");
    }

    @Test
    void timeRunsOutForEverySeatThatIsAwaited() throws Exception {
        FileSystemUtils.copyRecursively(
                Path.of("src/examples/fish-market/src"), project.path().resolve("src"));
        edit("rules.ts", "'fish-market'", "'" + id + "'");
        edit("board.json", "Fish Market", "Another Market");
        open();
        author.field("Options").fill("{days");
        author.field("Options").press("Enter");
        author.sees("#faults").containsText("The options are not JSON");
        author.field("Options").fill("{\"days\": 2}");
        author.field("Options").press("Enter");
        author.find("#players").selectOption("4");
        author.find("#seat4 button:text('Bot’s move')").click();
        author.sees(".awaited").hasCount(3);

        author.press("Let time run out");

        assertThat(onBoard("spectator", ".progress")).hasText("Day 1 of 2 · Round 2 of 3");
        author.sees("#position").hasText("Step 2 of 2");
        author.inspect("dev-fish-market");
    }

    @Test
    void aBuiltPageIsShownAgainAfterEachBuildAndABotThatWaitsHoldsUpNoOther() throws Exception {
        project.write("src/rules.ts", AuthorsFolder.nim(id, """
                toAct: ({ seats }: any) => seats, canChoose: ({ seat }: any) => seat === 'guest'"""));
        String page = """
                <!doctype html><p>%s <b></b></p>
                <script>hakemBoard.watch(({ game }) => (document.querySelector('b').textContent = game.state.board.stones));</script>""";
        project.write("dist/index.html", page.formatted("First"));
        open("--board", "dist");
        assertThat(onBoard("host", "p")).hasText("First 7");

        for (String build : List.of("Second", "Third")) {
            FileSystemUtils.deleteRecursively(project.path().resolve("dist"));
            project.write("dist/index.html", page.formatted(build));
            assertThat(onBoard("host", "p")).hasText(build + " 7");
        }

        author.field("Who plays guest").selectOption("easy");
        author.field("Who plays host").selectOption("easy");
        author.sees("#position").containsText("guest wins");
    }

    @Test
    void nothingButItsOwnPageIsAnsweredAndTheKeyStaysBehind() throws Exception {
        start();
        String own = "127.0.0.1:" + port;
        String deal = "{\"players\": 2, \"seed\": 1, \"steps\": []}";

        assertThat(ask("POST /rehearse", own, "http://" + own, deal))
                .startsWith("HTTP/1.1 200")
                .contains("spectator")
                .doesNotContain(key.token());
        for (String origin : List.of("null", server.url(), "http://localhost:" + port)) {
            assertThat(ask("POST /rehearse", own, origin, deal)).startsWith("HTTP/1.1 403");
            assertThat(ask("GET /status", own, origin, "")).startsWith("HTTP/1.1 403");
        }
        assertThat(ask("POST /rehearse", "rebound.test:" + port, "http://rebound.test:" + port, deal))
                .startsWith("HTTP/1.1 403");
        for (String path : List.of("/api/admin/keys", "/plugins/" + id + "@1/../../api/admin/games", "/../key.js")) {
            assertThat(ask("GET " + path, own, "http://" + own, "")).startsWith("HTTP/1.1 404");
        }
        assertThat(ask("GET /plugins/" + id + "@1/rules.js", own, "null", "")).startsWith("HTTP/1.1 404");
        assertThat(ask("GET /plugins/" + id + "@1/", own, "null", "")).contains("sandbox allow-scripts");
    }

    private void start(String... more) throws Exception {
        Path output = work.resolve("output.txt");
        ProcessBuilder command = project.hakem(server, key.token(), "dev", "src/rules.ts", "--port", "0");
        command.command().addAll(List.of(more));
        dev = command.redirectErrorStream(true).redirectOutput(output.toFile()).start();
        Eventually.holds(() -> assertThat(output).content(UTF_8).contains("Real games"));
        port = Integer.parseInt(Files.readString(output).replaceFirst("(?s).*seat is at [^ ]+?:(\\d+)/.*", "$1"));
    }

    private void open(String... more) throws Exception {
        start(more);
        author = browsers.desktop(() -> port).open("/");
        // The command ends before the browser does.
        author.expectError("/status");
    }

    /** As editors save: by putting a new file in the old one's place. */
    private void edit(String name, String from, String to) throws IOException {
        Path file = project.path().resolve("src").resolve(name);
        assertThat(file).content(UTF_8).contains(from);
        Path draft =
                Files.writeString(work.resolve("draft"), Files.readString(file).replace(from, to));
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    }

    private Locator onBoard(String viewer, String selector) {
        return author.find("#" + viewer + " iframe").last().contentFrame().locator(selector);
    }

    private void take(String seat, int cell) {
        author.reach(onBoard(seat, "button").nth(cell)).click();
    }

    /** Java's own client won't send another Host, or a path as it is given. */
    private String ask(String request, String host, String origin, String body) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
            socket.setSoTimeout((int) Eventually.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write("%s HTTP/1.1\r\nHost: %s\r\nOrigin: %s\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s"
                            .formatted(request, host, origin, body.length(), body)
                            .getBytes(UTF_8));
            return new String(socket.getInputStream().readAllBytes(), UTF_8);
        }
    }
}
