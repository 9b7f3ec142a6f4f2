package dev.hakem.engine.queries;

import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.read.ListAppender;
import dev.hakem.engine.types.PluginJars;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/** Games that one build of a plugin stored, read by a node whose build has other rules under the same rulesVersion. */
class ChangedRulesTest {
    private static Server edited;

    @BeforeAll
    static void start(@TempDir Path work) throws IOException {
        Path main = work.resolve("main");
        FileSystemUtils.copyRecursively(Path.of("src/test/resources/sealed-bids"), main);
        Path source = main.resolve("java/example/SealedBids.java");
        Files.writeString(
                source,
                Files.readString(source)
                        .replace("rangeClosed(1, 9)", "rangeClosed(1, 8)")
                        .replace("- bid.coins()", "- (bid.coins() == 5 ? 6 : bid.coins())")
                        .replace("board.lead() > 0", "board.lead() >= 0")
                        .replace("Board(bid.coins(),", "Board(bid.coins() + 0 / (bid.coins() - 4),")
                        .replace(
                                "int rounds) {}",
                                "int rounds, String added) { Board(Integer s, int l, int r) { this(s, l, r, \"new\"); } }"));
        Path jar = PluginJars.pack(PluginJars.build(work, main), work.resolve("plugins/sealed-bids.jar"));
        edited = Server.start(Examples.server().database(), "hakem.plugins-dir=" + jar.getParent());
    }

    @AfterAll
    static void stop() {
        edited.close();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "9 2 3, a move is refused",
        "4 2 3, the rules throw",
        "7 5 3, only the state differs",
        "3 2 7 5, only the last state differs",
        "3 2 2 3, another seat wins"
    })
    void noVersionOfAnotherHistoryIsShown(String bids, String how) {
        String id = played(bids);

        for (int version : List.of(3, 4)) {
            edited.nobody().get("/api/games/" + id + "?version=" + version).expect(409, "rules_changed");
            Examples.server()
                    .nobody()
                    .get("/api/games/" + id + "?version=" + version)
                    .expect(200);
        }
        edited.nobody().game(id).expect(200);
        edited.nobody().events(id).expect(200);
    }

    @Test
    void aGameThatTheChangeDoesNotTouchStillReplaysThoughTheBoardHasGainedAField() {
        assertThat(edited.nobody()
                        .get("/api/games/" + played("7 2 3 1") + "?version=4")
                        .expect(200)
                        .number("/state/board/lead"))
                .isEqualTo(5);
    }

    @Test
    void theLogNamesTheTypeAndTheCureOnce() {
        ListAppender<ILoggingEvent> lines = new ListAppender<>();
        Logger logger = (Logger) LoggerFactory.getLogger(Replays.class);
        lines.start();
        logger.addAppender(lines);
        String path = "/api/games/" + played("7 5 3") + "?version=3";

        edited.nobody().get(path).expect(409);
        edited.nobody().get(path).expect(409);

        logger.detachAppender(lines);
        assertThat(lines.list)
                .singleElement()
                .extracting(ILoggingEvent::getFormattedMessage)
                .asString()
                .contains("sealed-bids", "rulesVersion", "olderRules");
    }

    private static String played(String bids) {
        List<User> players =
                List.of(Examples.server().guest("Ada"), Examples.server().guest("Ece"));
        String id = players.get(0).create(Map.of("gameType", "sealed-bids", "options", Map.of("turnSeconds", 86_400)));
        players.get(1).join(id).expect(200);
        int turn = 0;
        for (String coins : bids.split(" ", -1)) {
            players.get(turn++ % 2)
                    .move(id, Map.of("coins", Integer.valueOf(coins)))
                    .expect(200);
        }
        return id;
    }
}
