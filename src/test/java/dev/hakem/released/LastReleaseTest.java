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

/** What the last release's docs name is still there. */
class LastReleaseTest {
    private static final Path RELEASE = Recorder.folder(3);

    @Test
    void everyNameIsKept() throws IOException {
        assertKept(lines("interface.txt"), Names.ofInterface());
        assertKept(lines("settings.txt"), Names.ofSettings());
        assertKept(lines("library.txt"), Names.ofLibrary());
        assertKept(lines("board.txt"), Names.ofBoard());
        assertKept(Names.ofApi(OpenApi.read("/released/3/openapi.yaml")), Names.ofApi(OpenApi.CURRENT));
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
        assertThat(current).containsAll(released);
    }

    private static List<String> lines(String file) throws IOException {
        return Files.readAllLines(RELEASE.resolve(file));
    }
}
