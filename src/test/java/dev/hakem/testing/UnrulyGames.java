package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.rules.table.TableGame;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Packs {@link Unruly} as a plugin, and starts its games. */
public final class UnrulyGames {
    /** The result of a game that its type has failed. */
    public static final String VOID = "{\"outcome\":\"void\",\"winner\":null,\"reason\":\"error\"}";

    /** The body that creates a game of {@link Unruly.Twin}. */
    public static final Map<String, Object> TWIN = Map.of("gameType", "unruly-twin", "opponent", "none");

    private UnrulyGames() {}

    /** The setting that loads these of its types. */
    public static String plugin(Class<?>... types) {
        try {
            Path folder =
                    Files.createTempDirectory(Path.of("target"), "plugins").toAbsolutePath();
            Path classes = Path.of("target/test-classes");
            try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(folder.resolve("unruly.jar")));
                    DirectoryStream<Path> files =
                            Files.newDirectoryStream(classes.resolve("dev/hakem/testing"), "Unruly{.class,$*}")) {
                for (Path file : files) {
                    jar.putNextEntry(new JarEntry("dev/hakem/testing/" + file.getFileName()));
                    Files.copy(file, jar);
                }
                jar.putNextEntry(new JarEntry("META-INF/services/" + TableGame.class.getName()));
                jar.write(Stream.of(types)
                        .map(Class::getName)
                        .collect(Collectors.joining("\n"))
                        .getBytes(UTF_8));
            }
            return "hakem.plugins-dir=" + folder;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The body that creates a game whose call {@code in} misbehaves {@code by} doing so. */
    public static Map<String, Object> game(String opponent, String in, String by, int millis) {
        return Map.of(
                "gameType", "unruly", "opponent", opponent, "options", Map.of("in", in, "by", by, "millis", millis));
    }

    public static Map<String, Object> solo(String in, String by) {
        return game("none", in, by, 600_000);
    }
}
