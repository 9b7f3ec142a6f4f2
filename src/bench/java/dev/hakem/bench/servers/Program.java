package dev.hakem.bench.servers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A process that the benchmark started, with its output in a log file. */
public final class Program {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);

    private final Process process;
    private final Path log;

    Program(String name, List<String> command, Map<String, String> environment) throws IOException {
        log = unusedLog(name);
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
        builder.environment().putAll(environment);
        process = builder.start();
    }

    /** A server is started again after a failure, which its earlier log has to explain. */
    private static Path unusedLog(String name) {
        Path log = Processes.LOGS.resolve(name + ".log");
        for (int start = 2; Files.exists(log); start++) {
            log = Processes.LOGS.resolve(name + "." + start + ".log");
        }
        return log;
    }

    public static int freePort() throws IOException {
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return free.getLocalPort();
        }
    }

    public static boolean installed(String name) {
        return Pattern.compile(File.pathSeparator)
                .splitAsStream(System.getenv().getOrDefault("PATH", ""))
                .anyMatch(folder -> Files.isExecutable(Path.of(folder, name)));
    }

    /** With a larger young generation: fewer collections, for a few megabytes. */
    static List<String> nodeServer(Path script) {
        return List.of("node", "--min-semi-space-size=64", "--max-semi-space-size=64", script.toString());
    }

    /** Installs what a folder's lock file names, unless that has been done. */
    static void installPackages(Path folder) throws IOException {
        Path installed = folder.resolve("node_modules/.package-lock.json");
        if (!Files.exists(installed)
                || Files.getLastModifiedTime(installed)
                                .compareTo(Files.getLastModifiedTime(folder.resolve("package-lock.json")))
                        < 0) {
            new Program("npm", List.of("npm", "ci", "--prefix", folder.toString(), "--no-audit", "--no-fund"), Map.of())
                    .output();
        }
    }

    public static void pause(Duration time) {
        try {
            Thread.sleep(time.toMillis());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    public long pid() {
        return process.pid();
    }

    /** Its own, and those of the workers that it has started. */
    Stream<Long> pids() {
        return Stream.concat(Stream.of(process.toHandle()), process.descendants())
                .map(ProcessHandle::pid);
    }

    void await(BooleanSupplier ready) {
        long limit = System.nanoTime() + START_LIMIT.toNanos();
        while (!ready.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() > limit) {
                throw new IllegalStateException("It did not start. See " + log + "\n" + printed());
            }
            pause(Duration.ofMillis(25));
        }
    }

    public void awaitPrinted(String text) {
        await(() -> printed().contains(text));
    }

    /** Waits for a successful end, and gives what it printed. */
    public String output() {
        if (process.onExit().join().exitValue() != 0) {
            throw new IllegalStateException("It failed. See " + log + "\n" + printed());
        }
        return printed();
    }

    /** Politely first, so that a profiler can write its recording. */
    public void stop() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 30, TimeUnit.SECONDS).join();
        process.destroyForcibly().onExit().join();
    }

    private String printed() {
        try {
            return new String(Files.readAllBytes(log), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
