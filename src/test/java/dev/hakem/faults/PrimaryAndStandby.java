package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.database.EmbeddedPostgres;
import dev.hakem.testing.DataFolderTemplate;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/** Two embedded databases that take turns as the primary. No commit ends before the other has it. */
final class PrimaryAndStandby implements DatabaseServers {
    private final List<DataFolder> folders = List.of(DataFolder.create(), DataFolder.create());
    private final List<List<Proxy>> proxies = new CopyOnWriteArrayList<>();

    /** Each starts its PostgreSQL again within a second of its end. */
    private final EmbeddedPostgres[] servers = new EmbeddedPostgres[2];

    private volatile int primary;

    PrimaryAndStandby() {
        folders.forEach(folder -> DataFolderTemplate.copyTo(folder.path()));
        append(folders.get(0), "postgresql.conf", """
                synchronous_standby_names = '*'
                wal_keep_size = 256MB
                wal_retrieve_retry_interval = 200ms
                """);
        servers[0] = EmbeddedPostgres.start(folders.get(0).path());
        rebuildStandby();
    }

    @Override
    public List<Proxy> newProxies(InetAddress at) {
        List<Proxy> pair =
                folders.stream().map(folder -> Proxy.to(folder.database(), at)).toList();
        proxies.add(pair);
        return pair;
    }

    @Override
    public Postgres primary() {
        return folder().database();
    }

    Postgres standby() {
        return folders.get(1 - primary).database();
    }

    @Override
    public DataFolder folder() {
        Eventually.within(FaultRun.PATIENCE).until(folders.get(primary)::isReady);
        return folders.get(primary);
    }

    @Override
    public void failOver() {
        killPrimary();
        promote();
    }

    void killPrimary() {
        awaitStandby();
        servers[primary].stop();
        folders.get(primary).crash();
        proxies.forEach(pair -> pair.get(primary).pointNowhere());
        servers[primary].close();
    }

    void promote() {
        assertThat(standby().value("select pg_promote()")).isEqualTo("t");
        int standby = 1 - primary;
        primary = standby;
        rebuildStandby();
    }

    @Override
    public List<String> log() {
        return folders.stream()
                .flatMap(folder -> folder.lines("postgres.log").stream())
                .sorted()
                .toList();
    }

    @Override
    public void close() {
        Stream.of(servers).forEach(EmbeddedPostgres::close);
        folders.forEach(DataFolder::close);
    }

    /** The embedded programs have no pg_basebackup, so this takes the same steps through SQL. */
    private void rebuildStandby() {
        int standby = 1 - primary;
        DataFolder folder = folders.get(standby);
        Postgres source = primary();
        try (Connection connection = source.connect();
                Statement statement = connection.createStatement()) {
            FileSystemUtils.deleteRecursively(folder.path().resolve("data"));
            statement.execute("select pg_backup_start('standby', fast => true)");
            copy(folder().path().resolve("data"), folder.path().resolve("data"));
            try (ResultSet row =
                    statement.executeQuery("select labelfile from pg_backup_stop(wait_for_archive => false)")) {
                row.next();
                append(folder, "backup_label", row.getString(1));
            }
        } catch (SQLException | IOException e) {
            throw new IllegalStateException("Can't copy the primary", e);
        }
        append(folder, "standby.signal", "");
        append(
                folder,
                "postgresql.conf",
                "primary_conninfo = 'host=127.0.0.1 port=" + source.port() + " user=" + source.user() + " password="
                        + source.password() + "'\n");
        servers[standby] = EmbeddedPostgres.start(folder.path());
        proxies.forEach(pair -> pair.get(standby).pointAt(folder.database().port()));
        awaitStandby();
    }

    private void awaitStandby() {
        Eventually.within(FaultRun.PATIENCE)
                .ignoreExceptions()
                .until(() -> primary()
                                .count(
                                        "select count(*) from pg_stat_replication where sync_state = 'sync' and state = 'streaming'")
                        == 1);
    }

    private static void copy(Path from, Path to) throws IOException {
        try {
            Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
            if (Files.isDirectory(from) && !from.endsWith("pg_wal")) {
                try (Stream<Path> files = Files.list(from)) {
                    for (Path each : files.filter(file -> !file.endsWith("postmaster.pid"))
                            .toList()) {
                        copy(each, to.resolve(each.getFileName()));
                    }
                }
            }
        } catch (NoSuchFileException removedMeanwhile) {
            // Replaying the log would remove it anyway.
        }
    }

    private static void append(DataFolder folder, String file, String text) {
        try {
            Files.writeString(
                    folder.path().resolve("data").resolve(file),
                    text,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.APPEND);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
