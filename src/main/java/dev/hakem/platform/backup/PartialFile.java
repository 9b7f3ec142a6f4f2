package dev.hakem.platform.backup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.regex.Pattern;

/** Where a backup is written until it is whole. Its writer holds a lock on it, which ends with the process. */
record PartialFile(Path path, FileChannel channel) implements AutoCloseable {
    /** The backup's name, and the random number that the JDK adds. */
    private static final Pattern NAME = Pattern.compile(".+\\.\\d{10,20}\\.partial");

    /** First deletes what killed backups have left in that folder, whatever their names. */
    static PartialFile beside(Path file) throws IOException {
        Path folder = requireNonNull(file.toAbsolutePath().getParent());
        deleteAbandoned(folder);
        while (true) {
            Path path = Files.createTempFile(folder, file.getFileName() + ".", ".partial");
            path.toFile().deleteOnExit();
            FileChannel channel = FileChannel.open(path, StandardOpenOption.WRITE);
            try {
                channel.lock();
            } catch (IOException noLocks) {
                // On such a file system no other backup gets the lock either, and so none deletes the file.
            }
            // Another backup may have taken it for abandoned just before it was locked.
            if (Files.exists(path)) {
                return new PartialFile(path, channel);
            }
            channel.close();
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
        Files.deleteIfExists(path);
    }

    private static void deleteAbandoned(Path folder) {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(
                folder, each -> NAME.matcher(each.getFileName().toString()).matches())) {
            files.forEach(PartialFile::deleteUnlessLocked);
        } catch (IOException unlisted) {
            // A folder that may only be written to still takes a backup.
        }
    }

    private static void deleteUnlessLocked(Path file) {
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            if (channel.tryLock() != null) {
                Files.delete(file);
            }
        } catch (IOException | OverlappingFileLockException notOurs) {
            // It is another user's, or is being written.
        }
    }
}
