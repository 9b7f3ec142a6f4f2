package dev.hakem.features.boards;

import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.PluginFolder;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.InvalidInput;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * The boards in the plugins' jars, read again whenever a jar has changed. They are kept in memory, so that a jar that is
 * half written or faulty leaves the last good boards on show.
 */
@Component
class BoardJars {

    private static final Logger LOG = LoggerFactory.getLogger(BoardJars.class);
    private static final int MAX_BYTES_IN_A_JAR = 32 * 1024 * 1024;

    private record Stamp(Path jar, FileTime modified, long size) {}

    private final @Nullable String folder;
    private final GameTypes types;
    private List<Stamp> stamps;
    private Map<String, PluginBoard> boards;

    BoardJars(Settings settings, GameTypes types) {
        this.folder = settings.pluginsDir();
        this.types = types;
        try {
            stamps = stamps();
            boards = read(stamps);
        } catch (IOException e) {
            throw new StartupFailure(
                    String.valueOf(e.getMessage()),
                    "Mend the jar, or take it out of hakem.plugins-dir. See docs/authors/boards.md.",
                    e);
        }
    }

    /** One with no files, if no jar has a folder for this type. */
    PluginBoard of(String type) {
        return current().getOrDefault(type, new PluginBoard(type, Map.of(), null));
    }

    private synchronized Map<String, PluginBoard> current() {
        List<Stamp> now;
        try {
            now = stamps();
        } catch (IOException beingRebuilt) {
            return boards;
        }
        if (!now.equals(stamps)) {
            stamps = now;
            try {
                boards = read(now);
            } catch (IOException e) {
                LOG.warn("{}. The boards stay as they were", e.getMessage());
            }
        }
        return boards;
    }

    private List<Stamp> stamps() throws IOException {
        List<Stamp> found = new ArrayList<>();
        for (Path jar : PluginFolder.jars(folder)) {
            BasicFileAttributes file = Files.readAttributes(jar, BasicFileAttributes.class);
            found.add(new Stamp(jar, file.lastModifiedTime(), file.size()));
        }
        return found;
    }

    /** Where several jars have a type's folder, the newest counts: it is the build that has just been added. */
    private Map<String, PluginBoard> read(List<Stamp> jars) throws IOException {
        List<Stamp> oldestFirst =
                jars.stream().sorted(Comparator.comparing(Stamp::modified)).toList();
        Map<String, PluginBoard> found = new HashMap<>();
        for (Stamp stamp : oldestFirst) {
            try (ZipFile jar = new ZipFile(stamp.jar.toFile())) {
                for (var type : filesIn(jar).entrySet()) {
                    InstalledType installed =
                            types.installed().contains(type.getKey()) ? types.find(type.getKey()) : null;
                    if (installed == null) {
                        LOG.warn("{} has a folder hakem/{}, but no game type has that id", stamp.jar, type.getKey());
                    } else {
                        found.put(installed.id(), boardOf(installed, type.getValue()));
                    }
                }
            } catch (IOException e) {
                throw new IOException("The board in " + stamp.jar + " can't be used: " + e.getMessage(), e);
            }
        }
        return found;
    }

    private static PluginBoard boardOf(InstalledType type, Map<String, PluginBoard.File> files) throws IOException {
        try {
            return PluginBoard.of(type, type.id(), files);
        } catch (InvalidInput fault) {
            throw new IOException("hakem/" + type.id() + "/board.json: " + fault.getMessage(), fault);
        }
    }

    /** By game type, then by path. */
    private static Map<String, Map<String, PluginBoard.File>> filesIn(ZipFile jar) throws IOException {
        Map<String, Map<String, PluginBoard.File>> files = new HashMap<>();
        int room = MAX_BYTES_IN_A_JAR;
        for (ZipEntry entry : Collections.list(jar.entries())) {
            String[] path = entry.getName().split("/", 3);
            if (entry.isDirectory() || path.length < 3 || !path[0].equals("hakem")) {
                continue;
            }
            try (InputStream in = jar.getInputStream(entry)) {
                byte[] content = in.readNBytes(room + 1);
                room -= content.length;
                if (room < 0) {
                    throw new IOException(
                            "the files under hakem/ are over the limit of " + MAX_BYTES_IN_A_JAR + " bytes");
                }
                files.computeIfAbsent(path[1], type -> new HashMap<>()).put(path[2], PluginBoard.File.of(content));
            }
        }
        return files;
    }
}
