package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the JavaScript library in Node, against a real server. */
class LibraryTest {
    private final Path node = Programs.require("node");
    private final Server server = Server.shared();

    @TempDir
    Path folder;

    @Test
    void theDocumentedExamplePlaysAWholeGame() throws Exception {
        Matcher example = Pattern.compile("(?s)```js\\R(.*?)```")
                .matcher(Files.readString(Path.of("docs/studios/javascript.md")));
        assertThat(example.find()).isTrue();
        Files.writeString(
                folder.resolve("hakem.mjs"),
                server.nobody().get("/hakem.js").expect(200).body());

        String output = run(Files.writeString(folder.resolve("play.mjs"), example.group(1)));

        assertThat(output).containsSubsequence("1 created", "2 started", "3 move", "finished", "win solved");
    }

    @Test
    void itsOwnTestsPass() throws Exception {
        assertThat(run(Path.of("src/test/js/library.test.mjs")))
                .containsPattern("pass [1-9]")
                .contains("fail 0");
    }

    private String run(Path script) throws Exception {
        ProcessBuilder command = new ProcessBuilder(node.toString(), "--experimental-websocket", script.toString());
        command.environment().put("HAKEM_URL", server.url());
        command.environment().put("HAKEM_ADMIN_PASSWORD", Server.ADMIN_PASSWORD);
        return Programs.run(command).expectSuccess();
    }
}
