package dev.hakem.engine.workers;

import static java.util.Objects.requireNonNull;

import com.caoccao.javet.enums.JSRuntimeType;
import com.caoccao.javet.exceptions.JavetException;
import com.caoccao.javet.interop.loader.JavetLibLoader;
import dev.hakem.engine.workers.v8.WorkerMain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** Starts workers from the server's own code, in a private folder that holds V8's library and their sockets. Not thread-safe. */
final class WorkerLauncher {
    private static final List<String> JVM = List.of(
            "-Xms8m",
            "-Xmx256m",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            // A crash is expected now and then, and its report would hold games' secrets.
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "-Djavet.lib.loading.type=custom",
            "-Djavet.lib.loading.path=.");

    private final Duration callTime;
    private @Nullable Path folder;
    private int started;

    WorkerLauncher(Duration callTime) {
        this.callTime = callTime;
    }

    /** V8's library for this platform, as a resource; null where the build has none. */
    static @Nullable String library() {
        try {
            return new JavetLibLoader(JSRuntimeType.V8).getResourceFileName();
        } catch (JavetException none) {
            return null;
        }
    }

    WorkerProcess start(String library) throws IOException {
        Path home = folder;
        // Some systems clear out old temporary files.
        if (home == null || !Files.exists(home.resolve(library.substring(1)))) {
            tidy();
            home = Files.createTempDirectory("hakem-workers");
            folder = home;
            try (InputStream packed = requireNonNull(JavetLibLoader.class.getResourceAsStream(library))) {
                Path partial = home.resolve("partial");
                Files.copy(packed, partial);
                Files.move(partial, home.resolve(library.substring(1)));
            }
        }
        String socket = Integer.toString(++started);
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(JVM);
        command.addAll(mainClass());
        command.addAll(List.of(socket, Long.toString(callTime.toMillis())));
        ProcessBuilder builder =
                new ProcessBuilder(command).directory(home.toFile()).redirectErrorStream(true);
        // Windows opens no socket without that one.
        builder.environment().keySet().removeIf(name -> !name.equalsIgnoreCase("SystemRoot"));
        builder.environment().put("TZ", "UTC");
        if (File.separatorChar == '/') {
            // Without it, a JVM can't open a jar whose path has letters beyond ASCII.
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
        return new WorkerProcess(builder.start(), home.resolve(socket), callTime);
    }

    /** Call it when no worker runs. */
    void tidy() {
        if (folder != null) {
            FileUtils.deleteQuietly(folder.toFile());
            folder = null;
        }
    }

    /** In the packaged server, only Spring Boot's launcher can reach the classes. */
    private static List<String> mainClass() {
        String path = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath())
                .collect(Collectors.joining(File.pathSeparator));
        String main = WorkerMain.class.getName();
        return WorkerMain.class.getClassLoader() == ClassLoader.getSystemClassLoader()
                ? List.of("-cp", path, main)
                : List.of(
                        "-cp",
                        path,
                        "-Dloader.main=" + main,
                        "org.springframework.boot.loader.launch.PropertiesLauncher");
    }
}
