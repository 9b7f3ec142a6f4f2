package dev.hakem.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The server in a JVM of its own, for tests that kill it or read what it prints. */
public final class ServerProcess implements Node, AutoCloseable {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    /** To see whether an earlier release passes a test. */
    private static final String OTHER_BUILD = System.getProperty("hakem.server-jar");

    private static final Pattern READY = Pattern.compile("Hakem is ready: open https?://localhost:(\\d+)/");

    private final Process process;
    private final Path log;
    private int port;

    private ServerProcess(List<String> launcher, List<String> settings) {
        try {
            List<String> command = new ArrayList<>(launcher);
            command.addAll(List.of(
                    JAVA,
                    "-XX:TieredStopAtLevel=1",
                    // The same classes are verified when they load in the tests' own JVM.
                    "-XX:+UnlockDiagnosticVMOptions",
                    "-XX:-BytecodeVerificationRemote",
                    "-XX:+UseSerialGC",
                    "-Xmx300m",
                    "-Dspring.backgroundpreinitializer.ignore=true"));
            if (OTHER_BUILD == null) {
                command.addAll(ClassArchive.arguments());
                command.add("dev.hakem.Hakem");
            } else {
                command.addAll(List.of("-jar", OTHER_BUILD));
            }
            command.addAll(Server.arguments(settings));
            log = Files.createTempFile("hakem-server", ".log");
            log.toFile().deleteOnExit();
            process = new ProcessBuilder(command)
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Starts it and returns at once. With no database among the settings, it runs the embedded one. */
    public static ServerProcess launch(List<String> settings) {
        return launch(List.of(), settings);
    }

    /** The same, through a program that becomes the server, as {@code nsenter} does. */
    public static ServerProcess launch(List<String> launcher, List<String> settings) {
        return new ServerProcess(launcher, settings);
    }

    public static ServerProcess start(Postgres database, String... settings) {
        return launch(Stream.concat(database.settings().stream(), Stream.of(settings))
                        .toList())
                .awaitReady();
    }

    public ServerProcess awaitReady() {
        Eventually.within(Duration.ofMinutes(2))
                .until(() -> !process.isAlive() || READY.matcher(output()).find());
        Matcher ready = READY.matcher(output());
        assertThat(ready.find()).as("started, having printed:%n%s", output()).isTrue();
        port = Integer.parseInt(ready.group(1));
        if (OTHER_BUILD == null) {
            ClassArchive.dumpIfMissing(pid());
        }
        return this;
    }

    public int awaitExit() {
        return process.onExit().orTimeout(2, TimeUnit.MINUTES).join().exitValue();
    }

    @Override
    public int port() {
        return port;
    }

    public boolean isAlive() {
        return process.isAlive();
    }

    public long pid() {
        return process.pid();
    }

    public String output() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** {@code kill -9}. */
    public void kill() {
        process.destroyForcibly();
        awaitExit();
    }

    /** SIGTERM, without waiting. */
    public void terminate() {
        process.destroy();
    }

    @Override
    public void close() {
        terminate();
        awaitExit();
    }
}
