package dev.hakem.engine.types;

import java.io.IOException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files of {@code hakem.plugins-dir}. */
public final class PluginFolder {

    private PluginFolder() {}

    /** In the order of their names; none if there is no folder set. */
    public static List<Path> jars(@Nullable String folder) throws IOException {
        if (folder == null || folder.isBlank()) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(Path.of(folder))) {
            return files.filter(file -> file.toString().toLowerCase(Locale.ROOT).endsWith(".jar"))
                    .sorted()
                    .toList();
        }
    }

    /** Classes load when they are first used, and by then the jar may have been replaced to change its board. */
    static URL privateCopy(Path jar) throws IOException {
        Path folder = Files.createTempDirectory("hakem-plugin");
        Path copy = folder.resolve(jar.getFileName());
        folder.toFile().deleteOnExit();
        copy.toFile().deleteOnExit();
        return Files.copy(jar, copy, StandardCopyOption.REPLACE_EXISTING)
                .toUri()
                .toURL();
    }
}
