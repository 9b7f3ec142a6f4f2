package dev.hakem.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.features.webhooks.RecordingReceiver;
import dev.hakem.testing.Examples;
import dev.hakem.testing.Server;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;

/** A studio's strict TypeScript project, outside the checkout, that installs the package which the build has packed. */
class TypedLibraryTest {
    @TempDir
    static Path project;

    private static Path node;
    private static Path tsc;
    private static Path nodeTypes;

    @BeforeAll
    static void installAndCompile() throws Exception {
        node = Programs.require("node");
        tsc = Programs.requireInstalled(".bin/tsc");
        nodeTypes = Programs.requireInstalled("@types/node").getParent();
        FileSystemUtils.copyRecursively(Path.of("src/test/js/typed"), project);
        HakemCommand.installIn(project);
        compile().expectSuccess();
    }

    @Test
    void aCompiledProgramPlaysAGame() throws Exception {
        assertThat(runScript("play.js", Map.of("HAKEM_URL", Server.shared().url())))
                .contains("solved true");
    }

    @Test
    void aBackEndArrangesARatedGamePlaysItAndVerifiesItsWebhook() throws Exception {
        Server server = Examples.server();

        assertThat(runScript(
                        "arrange.js",
                        Map.of(
                                "HAKEM_URL",
                                server.url(),
                                "HAKEM_KEY",
                                server.key().token(),
                                "REPORTS_URL",
                                Examples.receiver().reportsUrl(),
                                "WEBHOOK_SECRET",
                                RecordingReceiver.SECRET)))
                .contains("true true 4 typed-black");
    }

    @Test
    void aWrongMoveFailsToCompile() throws Exception {
        Path wrong = Files.writeString(project.resolve("wrong.ts"), """
                import { Hakem } from 'hakem';
                await new Hakem().move('an id', { frm: 'x' });
                """);

        Programs.Run compiler = compile();
        Files.delete(wrong);

        assertThat(compiler.status()).isNotZero();
        assertThat(compiler.output()).contains("wrong.ts(2,", "'frm' does not exist");
    }

    private static Programs.Run compile() throws Exception {
        return run(Map.of(), tsc.toString(), "--typeRoots", nodeTypes.toString());
    }

    private static String runScript(String script, Map<String, String> environment) throws Exception {
        return run(environment, node.toString(), "--experimental-websocket", script)
                .expectSuccess();
    }

    private static Programs.Run run(Map<String, String> environment, String... words) throws Exception {
        ProcessBuilder command = new ProcessBuilder(words).directory(project.toFile());
        command.environment().putAll(environment);
        return Programs.run(command);
    }
}
