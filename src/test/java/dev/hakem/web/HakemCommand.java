package dev.hakem.web;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** The {@code hakem} command, installed once from the tarball that the build has packed. It needs Node. */
public final class HakemCommand {

    private static Path script;

    private HakemCommand() {}

    /** Ready to be run in that folder, with no key and no server but those that the test gives it. */
    public static ProcessBuilder in(Path folder, String... arguments) throws IOException, InterruptedException {
        List<String> words = new ArrayList<>(
                List.of(Programs.require("node").toString(), installed().toString()));
        words.addAll(List.of(arguments));
        ProcessBuilder command = new ProcessBuilder(words).directory(folder.toFile());
        command.environment().keySet().removeIf(name -> name.startsWith("HAKEM_"));
        return command;
    }

    public static Programs.Run run(Path folder, String... arguments) throws IOException, InterruptedException {
        return Programs.run(in(folder, arguments));
    }

    /** Adds the package to a project. Its dependencies come from npm's cache where they can. */
    public static void installIn(Path project) throws IOException, InterruptedException {
        String npm = Programs.require("npm").toString();
        String packed = Path.of("target/hakem.tgz").toAbsolutePath().toString();
        Programs.run(new ProcessBuilder(npm, "install", "--prefix", ".", "--prefer-offline", "--no-audit", packed)
                        .directory(project.toFile()))
                .expectSuccess();
    }

    private static synchronized Path installed() throws IOException, InterruptedException {
        if (script == null) {
            Path folder = Files.createTempDirectory("hakem-command");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(folder.toFile())));
            installIn(folder);
            script = folder.resolve("node_modules/hakem/cli/main.js");
        }
        return script;
    }
}
