package dev.hakem.web;

import dev.hakem.testing.Server;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.springframework.util.FileSystemUtils;

/** A copy of src/test/js/boardgame.io, outside the checkout, with its packages and Hakem's own installed. */
final class BoardgameIoProject {

    private static Path folder;

    private BoardgameIoProject() {}

    static synchronized Path folder() throws IOException, InterruptedException {
        if (folder == null) {
            Path copy = Files.createTempDirectory("hakem-boardgame-io");
            Runtime.getRuntime().addShutdownHook(new Thread(() -> FileSystemUtils.deleteRecursively(copy.toFile())));
            FileSystemUtils.copyRecursively(Path.of("src/test/js/boardgame.io"), copy);
            HakemCommand.installIn(copy);
            folder = copy;
        }
        return folder;
    }

    /** Runs a script there, with the server's address and a key, and gives what it printed. */
    static String run(Server server, String... words) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(Programs.require("node").toString(), "--experimental-websocket"));
        line.addAll(List.of(words));
        ProcessBuilder command = new ProcessBuilder(line).directory(folder().toFile());
        command.environment().put("HAKEM_URL", server.url());
        command.environment().put("HAKEM_KEY", server.admin().token());
        return Programs.run(command).expectSuccess();
    }
}
