package dev.hakem.platform.backup;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Json;
import dev.hakem.rules.InvalidInput;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.function.Consumer;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A backup that is being read. Every entry is held to its checksum. */
final class BackupFile implements AutoCloseable {
    private static final int MAX_MANIFEST_BYTES = 1 << 20;

    interface Sink {
        void write(byte[] bytes, int length) throws SQLException;
    }

    final Manifest manifest;

    private final Path path;
    private final ZipFile zip;

    private BackupFile(Path path, ZipFile zip) throws IOException, SQLException {
        this.path = path;
        this.zip = zip;
        ByteArrayOutputStream json = new ByteArrayOutputStream();
        read(Manifest.ENTRY, (bytes, length) -> {
            json.write(bytes, 0, length);
            if (json.size() > MAX_MANIFEST_BYTES) {
                throw damaged(path, Manifest.ENTRY + " is too large");
            }
        });
        try {
            JsonNode tree = Json.parse(json.toByteArray(), Json.DEFAULT_DEPTH);
            if (tree.path("format").asInt(0) > Manifest.FORMAT) {
                throw fromLaterRelease();
            }
            manifest = Json.bind(tree, Manifest.class);
        } catch (InvalidInput | JacksonException e) {
            throw damaged(path, Manifest.ENTRY + " is not Hakem's");
        }
    }

    static BackupFile open(Path path) throws IOException, SQLException {
        if (!Files.isRegularFile(path)) {
            throw new StartupFailure("There is no file " + path + ".", "Name a file that the backup command wrote.");
        }
        ZipFile zip;
        try {
            zip = new ZipFile(path.toFile());
        } catch (ZipException | EOFException e) {
            throw damaged(path, e.getMessage());
        }
        try {
            return new BackupFile(path, zip);
        } catch (IOException | RuntimeException e) {
            zip.close();
            throw e;
        }
    }

    /** Reads it all, so that damage is found before any database is made or touched. */
    void verify(Consumer<String> lines) throws IOException, SQLException {
        Progress progress = new Progress(lines, "Checking the file", bytes());
        for (Manifest.Table table : manifest.tables()) {
            read(table.entry(), (bytes, length) -> progress.add(length));
        }
    }

    /** Of all its entries, unpacked. */
    long bytes() {
        return zip.stream().mapToLong(ZipEntry::getSize).sum();
    }

    void read(String name, Sink sink) throws IOException, SQLException {
        ZipEntry entry = zip.getEntry(name);
        if (entry == null) {
            throw damaged(path, "it has no " + name);
        }
        CRC32 checksum = new CRC32();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = zip.getInputStream(entry)) {
            for (int length = in.read(buffer); length >= 0; length = in.read(buffer)) {
                checksum.update(buffer, 0, length);
                sink.write(buffer, length);
            }
        } catch (ZipException | EOFException e) {
            throw damaged(path, name + ": " + e.getMessage());
        }
        if (checksum.getValue() != entry.getCrc()) {
            throw damaged(path, name + " fails its checksum");
        }
    }

    StartupFailure fromLaterRelease() {
        return new StartupFailure(
                path + " is from a later release of Hakem.", "Restore it with that release, or a later one.");
    }

    StartupFailure damaged(String how) {
        return damaged(path, how);
    }

    private static StartupFailure damaged(Path path, @Nullable String how) {
        return new StartupFailure(
                path + " is cut short, damaged or no backup of Hakem's (" + how + ").",
                "Nothing has been restored. Copy the file again, or use another backup.");
    }

    @Override
    public void close() throws IOException {
        zip.close();
    }
}
