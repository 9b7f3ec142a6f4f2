package dev.hakem.platform.database;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.util.FileSystemUtils;

/** A durable PostgreSQL in a folder of its own, on loopback and behind a password. It is restarted if it dies. */
public final class EmbeddedPostgres extends BackgroundJob implements AutoCloseable {
    public static final String USER = "hakem";

    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedPostgres.class);
    private static final int START_ATTEMPTS = 20;

    /** Closing any channel to a file drops the whole process's lock on it, so a held folder is never opened again. */
    private static final Set<Path> HELD = ConcurrentHashMap.newKeySet();

    private final Path folder;
    private final Path data;
    private final FileChannel lock;
    private final PostgresPrograms programs;
    private final String password;
    private final int port;

    private EmbeddedPostgres(Path folder, FileChannel lock) throws IOException {
        super("embedded-postgres", Duration.ofSeconds(1));
        this.folder = folder;
        this.lock = lock;
        data = folder.resolve("data");
        programs = new PostgresPrograms(folder);
        if (!Files.exists(data)) {
            initialise();
        }
        password = Files.readString(folder.resolve("password")).strip();
        // A server that was killed leaves its database running.
        shutDown();
        programs.deleteOtherVersions();
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        launch();
    }

    public static EmbeddedPostgres start(Path dataDir) {
        Path folder = dataDir.toAbsolutePath().normalize();
        if (!HELD.add(folder)) {
            throw inUse(folder);
        }
        FileChannel lock = null;
        try {
            refuseOtherMajorVersion(folder);
            Files.createDirectories(folder);
            lock = FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (lock.tryLock() == null) {
                throw inUse(folder);
            }
            EmbeddedPostgres postgres = new EmbeddedPostgres(folder, lock);
            postgres.start();
            return postgres;
        } catch (IOException | StartupFailure e) {
            release(folder, lock);
            throw e instanceof StartupFailure clear
                    ? clear
                    : new StartupFailure(
                            "The embedded database can't start in " + folder + ": " + e,
                            "Set hakem.data-dir to a folder that you can write to and run programs from, or "
                                    + PostgresPrograms.USE_OUTSIDE,
                            e);
        }
    }

    /** Whether a database has been made in this folder. */
    public static boolean existsIn(Path folder) {
        return Files.isDirectory(folder.resolve("data"));
    }

    /** How to reach a database that another process started. */
    record Running(String url, String password) {}

    static Optional<Running> runningIn(Path folder) {
        try {
            if (postmaster(folder).isEmpty()) {
                return Optional.empty();
            }
            // A server that is just starting has yet to write its port, which is the fourth line.
            String password = Files.readString(folder.resolve("password")).strip();
            return pidFile(folder).stream().skip(3).findFirst().map(port -> new Running(url(port.strip()), password));
        } catch (IOException e) {
            throw new StartupFailure(
                    "Can't read the data folder " + folder + ": " + e, "Run this as the user who runs the server.", e);
        }
    }

    public String url() {
        return url(Integer.toString(port));
    }

    private static String url(String port) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/postgres";
    }

    public String password() {
        return password;
    }

    @Override
    protected synchronized void round() throws IOException {
        if (isRunning() && postmaster(folder).isEmpty()) {
            LOG.warn("The embedded database has died, and is being started again");
            launch();
        }
    }

    @Override
    public void close() {
        stop();
        closeOnce();
    }

    /** The folder may be another process's by the time of a second call. */
    private synchronized void closeOnce() {
        if (!lock.isOpen()) {
            return;
        }
        try {
            shutDown();
        } catch (IOException e) {
            LOG.warn("The embedded database did not stop cleanly, and will recover at the next start", e);
        }
        release(folder, lock);
    }

    private static void refuseOtherMajorVersion(Path folder) throws IOException {
        Path marker = folder.resolve("data/PG_VERSION");
        String found = Files.exists(marker) ? Files.readString(marker).strip() : PostgresPrograms.MAJOR_VERSION;
        if (!found.equals(PostgresPrograms.MAJOR_VERSION)) {
            throw new StartupFailure(
                    "The database in " + folder + " is PostgreSQL " + found + "'s, and this Hakem embeds PostgreSQL "
                            + PostgresPrograms.MAJOR_VERSION + ". It has not been touched.",
                    "Run `backup FILE` with a Hakem that embeds PostgreSQL " + found
                            + ", and then `restore FILE` with this one and a new hakem.data-dir. See docs/operators/backups.md.");
        }
    }

    private void initialise() throws IOException {
        LOG.info("Creating the embedded database in {}", folder);
        Path passwordFile = folder.resolve("password");
        Files.deleteIfExists(passwordFile);
        if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.createFile(
                    passwordFile, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        Files.writeString(
                passwordFile,
                Ids.secret(),
                StandardOpenOption.CREATE,
                StandardOpenOption.WRITE,
                StandardOpenOption.SYNC);
        Path partial = folder.resolve("data.partial");
        FileSystemUtils.deleteRecursively(partial);
        programs.run(
                "initdb",
                "--pgdata=" + partial,
                "--username=" + USER,
                "--pwfile=" + passwordFile,
                "--auth=scram-sha-256",
                "--encoding=UTF8",
                "--locale=C");
        Files.writeString(partial.resolve("postgresql.conf"), """
                unix_socket_directories = ''
                log_checkpoints = off
                """, StandardOpenOption.APPEND, StandardOpenOption.SYNC);
        Files.move(partial, data);
    }

    /** After a crash the old backends take a moment to notice and let go of their shared memory, hence the retries. */
    private void launch() throws IOException {
        Path log = folder.resolve("postgres.log");
        String options = "-p " + port + " -c listen_addresses=127.0.0.1 -c fsync=on -c synchronous_commit=on";
        for (int attempt = 1; ; attempt++) {
            try {
                if (postmaster(folder).isEmpty()) {
                    // Its process id may have gone to another program since.
                    Files.deleteIfExists(data.resolve("postmaster.pid"));
                }
                programs.run(
                        "pg_ctl",
                        "start",
                        "--wait",
                        "--timeout=600",
                        "--pgdata=" + data,
                        "--log=" + log,
                        "-o",
                        options);
                return;
            } catch (IOException e) {
                if (attempt == START_ATTEMPTS) {
                    throw new IOException(e.getMessage() + " See " + log, e);
                }
                Threads.pause(Duration.ofMillis(250));
            }
        }
    }

    private synchronized void shutDown() throws IOException {
        if (postmaster(folder).isPresent()) {
            programs.run("pg_ctl", "stop", "--wait", "--mode=fast", "--pgdata=" + data);
        }
    }

    /** The server of this very folder. A copied folder's pid file names another's, which must be left alone. */
    private static Optional<ProcessHandle> postmaster(Path folder) throws IOException {
        List<String> lines = pidFile(folder);
        if (lines.isEmpty() || !lines.get(0).matches("[0-9]{1,10}")) {
            return Optional.empty();
        }
        Path real = folder.toRealPath();
        return ProcessHandle.of(Long.parseLong(lines.get(0)))
                .filter(process -> process.info()
                        .command()
                        .map(Path::of)
                        .filter(program -> program.startsWith(real) || program.startsWith(folder))
                        .isPresent());
    }

    private static List<String> pidFile(Path folder) throws IOException {
        Path file = folder.resolve("data/postmaster.pid");
        return Files.exists(file)
                ? new String(Files.readAllBytes(file), UTF_8).lines().toList()
                : List.of();
    }

    private static StartupFailure inUse(Path folder) {
        return new StartupFailure(
                "Another Hakem server is using the data folder " + folder + ".",
                "Stop it, or give this one another hakem.data-dir. To run several nodes, "
                        + PostgresPrograms.USE_OUTSIDE);
    }

    private static void release(Path folder, @Nullable FileChannel lock) {
        try {
            if (lock != null) {
                lock.close();
            }
        } catch (IOException e) {
            LOG.warn("Can't release the lock on {}", folder, e);
        }
        HELD.remove(folder);
    }
}
