package dev.hakem.testing;

import dev.hakem.engine.types.PluginJars;
import dev.hakem.features.webhooks.RecordingReceiver;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.springframework.util.FileSystemUtils;

/** One server for all tests that need the plugins of src/examples. It reports everything to a receiver, and two seconds make an absence. */
public final class Examples {

    private static Path work;
    private static Path plugins;
    private static Path highCard;
    private static RecordingReceiver receiver;
    private static Server server;

    private Examples() {}

    /** A plugins folder with every example and Sealed Bids, built once. High Card's board in it may change. */
    public static synchronized Path plugins() {
        if (plugins == null) {
            try {
                work = Files.createTempDirectory(Path.of("target").toAbsolutePath(), "examples");
                highCard = PluginJars.build(work, "high-card");
                PluginJars.pack(highCard, work.resolve("plugins/high-card.jar"));
                PluginJars.pack(
                        PluginJars.build(work, Path.of("src/test/resources/sealed-bids")),
                        work.resolve("plugins/sealed-bids.jar"));
                plugins = PluginJars.plugins(work, "pisti", "tic-tac-toe");
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return plugins;
    }

    /** Adds an example to the folder that a {@code hakem.plugins-dir=} setting names. */
    public static void copyTo(String setting, String example) {
        try {
            Files.copy(
                    plugins().resolve(example + ".jar"),
                    Path.of(setting.substring(setting.indexOf('=') + 1), example + ".jar"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static synchronized Server server() {
        if (server == null) {
            try {
                receiver = new RecordingReceiver();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            server = Server.start(settings());
        }
        return server;
    }

    /** A second node, for the caller to close. */
    public static synchronized Server another() {
        return Server.start(server().database(), settings());
    }

    private static String[] settings() {
        return new String[] {
            "hakem.plugins-dir=" + plugins(),
            "hakem.limits.absence=2s",
            "hakem.webhooks.events=game.started,game.turn,game.finished,tournament.finished",
            "hakem.webhooks.turn-after=2s",
            "hakem.webhooks.url=" + receiver.url(),
            "hakem.webhooks.secret=" + RecordingReceiver.SECRET
        };
    }

    public static synchronized RecordingReceiver receiver() {
        server();
        return receiver;
    }

    /** Overwrites High Card's jar under the running server, with these files as its board. */
    public static synchronized Path giveHighCard(Map<String, String> files) throws IOException {
        server();
        Path board = highCard.resolve("hakem/high-card");
        FileSystemUtils.deleteRecursively(board);
        for (var file : files.entrySet()) {
            Files.createDirectories(board.resolve(file.getKey()).getParent());
            Files.writeString(board.resolve(file.getKey()), file.getValue());
        }
        Path built = PluginJars.pack(highCard, work.resolve("high-card.jar"));
        return Files.write(plugins.resolve("high-card.jar"), Files.readAllBytes(built));
    }

    static synchronized void stop() {
        if (server != null) {
            server.close();
            receiver.close();
        }
    }
}
