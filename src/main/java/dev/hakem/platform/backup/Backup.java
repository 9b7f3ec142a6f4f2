package dev.hakem.platform.backup;

import dev.hakem.platform.database.Database;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.json.Json;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyManager;
import org.postgresql.copy.CopyOut;

/** Writes one moment of the database to a zip file, a row at a time. */
final class Backup {
    private static final int BUFFER = 1 << 16;

    private Backup() {}

    /** The file appears whole or not at all, and only its owner can read it. */
    static Manifest write(Database database, @Nullable String schema, Path file, Consumer<String> lines)
            throws SQLException, IOException {
        try (PartialFile partial = PartialFile.beside(file);
                Connection connection = database.connectUntimed("backup");
                ZipOutputStream zip = new ZipOutputStream(
                        new BufferedOutputStream(Channels.newOutputStream(partial.channel()), BUFFER))) {
            zip.setLevel(Deflater.BEST_SPEED);
            Manifest manifest = copy(connection, schema, zip, lines);
            zip.putNextEntry(new ZipEntry(Manifest.ENTRY));
            zip.write(Json.bytes(manifest));
            zip.finish();
            zip.flush();
            partial.channel().force(true);
            // While it is open, and so locked.
            Files.move(partial.path(), file, StandardCopyOption.ATOMIC_MOVE);
            return manifest;
        }
    }

    private static Manifest copy(
            Connection connection, @Nullable String schema, ZipOutputStream zip, Consumer<String> lines)
            throws SQLException, IOException {
        SchemaTables catalogue = new SchemaTables(connection);
        if (!catalogue.isInstalled(schema)) {
            throw new StartupFailure(
                    "The database has none of Hakem's tables.",
                    "Give this command the server's own settings: spring.datasource.url and hakem.database.schema.");
        }
        int version = catalogue.schemaVersion();
        String names = SchemaTables.names(catalogue.tables());
        connection.commit();

        // The locks come before the snapshot, to which a table that a migration rewrote afterwards would look empty.
        catalogue = new SchemaTables(connection);
        catalogue.execute("set transaction isolation level repeatable read, read only; lock table " + names
                + " in access share mode");
        if (catalogue.schemaVersion() != version) {
            throw new StartupFailure("The database is being migrated.", "Try again when the new server is ready.");
        }
        String takenAt = Instant.now().truncatedTo(ChronoUnit.SECONDS).toString();
        List<Manifest.Table> tables = catalogue.tables();
        Progress progress = new Progress(
                lines,
                "Copying rows",
                tables.stream().mapToLong(Manifest.Table::rows).sum());
        CopyManager copier = connection.unwrap(PGConnection.class).getCopyAPI();
        OutputStream out = new BufferedOutputStream(zip, BUFFER);
        List<Manifest.Table> copied = new ArrayList<>();
        for (Manifest.Table table : tables) {
            zip.putNextEntry(new ZipEntry(table.entry()));
            CopyOut rows = copier.copyOut("copy " + table.withColumns() + " to stdout");
            for (byte[] row = rows.readFromCopy(); row != null; row = rows.readFromCopy()) {
                out.write(row);
                progress.add(1);
            }
            out.flush();
            copied.add(new Manifest.Table(table.name(), table.columns(), rows.getHandledRowCount()));
        }
        Manifest manifest = new Manifest(Manifest.FORMAT, version, takenAt, copied, catalogue.sequences());
        connection.commit();
        return manifest;
    }
}
