package dev.hakem.platform.backup;

import dev.hakem.platform.database.Database;
import dev.hakem.platform.database.Migrations;
import dev.hakem.platform.errors.StartupFailure;
import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;
import org.postgresql.copy.CopyManager;

/**
 * Makes the schema as it was at a backup, loads the rows, and migrates on. It is all one transaction, so that however
 * it ends early, even by a kill, the database is as it was.
 */
final class Restore {
    private Restore() {}

    static void run(
            Database database, @Nullable String schema, BackupFile file, boolean migrateOn, Consumer<String> lines)
            throws SQLException, IOException {
        try (Connection connection = database.connectUntimed("restore")) {
            SchemaTables catalogue = new SchemaTables(connection);
            if (catalogue.isInstalled(schema)) {
                throw new StartupFailure(
                        "The database already has Hakem's data, and a restore replaces nothing.",
                        "Restore into a new hakem.data-dir, an empty database or a new hakem.database.schema.");
            }
            Migrations migrations = database.migrationsWithin(connection);
            int version = file.manifest.schemaVersion();
            int latest = migrations.latest();
            if (version > latest) {
                throw file.fromLaterRelease();
            }
            migrations.migrateTo(version);
            catalogue.execute("set local maintenance_work_mem = '128MB'");

            List<SchemaTables.Suspension> suspensions = catalogue.suspensions();
            for (SchemaTables.Suspension each : suspensions) {
                catalogue.execute(each.remove());
            }
            load(connection, catalogue, file, lines);
            Progress progress = new Progress(lines, "Building indexes", suspensions.size());
            for (int i = suspensions.size() - 1; i >= 0; i--) {
                catalogue.execute(suspensions.get(i).restore());
                progress.add(1);
            }
            file.manifest.sequences().forEach(catalogue::setSequence);
            catalogue.execute("analyze " + SchemaTables.names(catalogue.tables()));

            if (migrateOn && version < latest) {
                lines.accept("Migrating from schema " + version + " to " + latest);
                migrations.migrateTo(latest);
            }
            connection.commit();
        }
    }

    private static void load(Connection connection, SchemaTables catalogue, BackupFile file, Consumer<String> lines)
            throws SQLException, IOException {
        List<Manifest.Table> tables = catalogue.tables();
        Set<String> unfilled = tables.stream().map(Manifest.Table::name).collect(Collectors.toCollection(HashSet::new));
        // Migrations put in some rows, which the file has too.
        catalogue.execute("truncate " + SchemaTables.names(tables) + " cascade");
        CopyManager copier = connection.unwrap(PGConnection.class).getCopyAPI();
        Progress progress = new Progress(lines, "Loading rows", file.bytes());
        for (Manifest.Table table : file.manifest.tables()) {
            if (!unfilled.remove(table.name())) {
                lines.accept("Leaving out the table " + table.name()
                        + ", which is not Hakem's. Its rows are in the file's " + table.entry());
                continue;
            }
            // Frozen rows spare the first readers, and the first vacuum, from writing every page again.
            CopyIn rows = copier.copyIn("copy " + table.withColumns() + " from stdin (freeze)");
            file.read(table.entry(), (bytes, length) -> {
                rows.writeToCopy(bytes, 0, length);
                progress.add(length);
            });
            if (rows.endCopy() != table.rows()) {
                throw file.damaged(table.entry() + " should have " + table.rows() + " rows");
            }
        }
        if (!unfilled.isEmpty()) {
            throw file.damaged("it lacks the tables " + unfilled);
        }
    }
}
