package dev.hakem.testing;

import dev.hakem.platform.database.EmbeddedPostgres;
import dev.hakem.platform.database.PostgresPrograms;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.stream.Stream;

/** A new embedded database, made once and copied, since unpacking and initialising one takes seconds. */
public final class DataFolderTemplate {
    private static final Path TEMPLATE =
            Path.of("target", "postgres-template-" + PostgresPrograms.VERSION).toAbsolutePath();

    private DataFolderTemplate() {}

    /** Starts a database of its own in an empty folder. */
    public static EmbeddedPostgres startIn(Path folder) {
        copyTo(folder);
        return EmbeddedPostgres.start(folder);
    }

    public static synchronized void copyTo(Path folder) {
        // The lock is against the tests' other JVMs.
        try (FileChannel file = FileChannel.open(
                        Path.of(TEMPLATE + ".lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                FileLock lock = file.lock()) {
            if (!Files.exists(TEMPLATE.resolve("whole"))) {
                make();
            }
            copy(TEMPLATE, folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static void copy(Path from, Path to) throws IOException {
        try (Stream<Path> files = Files.walk(from)) {
            for (Path each : files.skip(1).toList()) {
                Files.copy(
                        each,
                        to.resolve(from.relativize(each)),
                        StandardCopyOption.COPY_ATTRIBUTES,
                        LinkOption.NOFOLLOW_LINKS);
            }
        }
    }

    private static void make() throws IOException {
        try (EmbeddedPostgres embedded = EmbeddedPostgres.start(TEMPLATE)) {
            // Each connection would otherwise stretch the password 4,096 times.
            Postgres.of(embedded)
                    .execute(
                            "set scram_iterations = 1; alter role current_user password '" + embedded.password() + "'");
        }
        Files.createFile(TEMPLATE.resolve("whole"));
    }
}
