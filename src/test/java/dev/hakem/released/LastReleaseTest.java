package dev.hakem.released;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.OpenApi;
import dev.hakem.testing.Server;
import dev.hakem.web.Programs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What the last release's docs name is still there, but for the breaks that CHANGELOG.md explains. */
class LastReleaseTest {
    private static final Path RELEASE = Recorder.folder(2);
    private static final String IN_THE_CHANGELOG =
            "public .*\\b(GameType|GameContract|Seat|Verdict|Result|Viewer|Shapes|Transcript|Bot(?!\\$))\\b.*|.*(heldFor|parameter all|LevelFile.levels)";

    @Test
    void everyNameIsKept() throws IOException {
        assertKept(lines("interface.txt"), Names.ofInterface());
        assertKept(lines("settings.txt"), Names.ofSettings());
        assertKept(lines("library.txt"), Names.ofLibrary());
        assertKept(lines("board.txt"), Names.ofBoard());
        assertKept(Names.ofApi(OpenApi.read("/released/2/openapi.yaml")), Names.ofApi(OpenApi.CURRENT));
    }

    @Test
    void noPluginLacksAMethod() throws IOException {
        assertThat(Names.ofInterface())
                .filteredOn(line -> line.startsWith("public abstract") && line.contains("("))
                .isSubsetOf(lines("interface.txt"));
    }

    @Test
    void itsLibraryStillPlays() throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                Programs.require("node").toString(), "--experimental-websocket", "src/test/js/released-library.mjs");
        command.environment().put("HAKEM_URL", Server.shared().url());

        assertThat(Programs.run(command).expectSuccess()).contains("win resigned");
    }

    private static void assertKept(Collection<String> released, Collection<String> current) {
        assertThat(current)
                .containsAll(released.stream()
                        .filter(name -> !name.matches(IN_THE_CHANGELOG))
                        // What may now be overridden is still there.
                        .filter(name -> !current.contains(name.replace("public final ", "public ")))
                        .toList());
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(RELEASE.resolve(file));
    }
}
