package dev.hakem.bench.servers;

import dev.hakem.platform.database.EmbeddedPostgres;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

/** The one PostgreSQL of a benchmark, set up as Hakem's embedded one is. Each server gets a database of its own. */
public final class Postgres {
    private static final Path FOLDER = Processes.HOME.resolve("postgres");

    private final EmbeddedPostgres server;

    Postgres() {
        EmbeddedPostgres first = EmbeddedPostgres.start(FOLDER);
        JdbcClient sql = connect(first, "postgres");
        if (sql.sql("show shared_preload_libraries")
                .query(String.class)
                .single()
                .isEmpty()) {
            sql.sql("create extension if not exists pg_stat_statements").update();
            sql.sql("alter system set max_connections = 200").update();
            sql.sql("alter system set shared_preload_libraries = pg_stat_statements")
                    .update();
            first.close();
            server = EmbeddedPostgres.start(FOLDER);
        } else {
            server = first;
        }
        if (!setting("fsync").equals("on") || !setting("synchronous_commit").equals("on")) {
            server.close();
            throw new IllegalStateException("Commits are not durable");
        }
        dropDatabases();
    }

    public JdbcClient in(String database) {
        return connect(server, database);
    }

    public void create(String database) {
        in("postgres")
                .sql("drop database if exists " + database + " with (force)")
                .update();
        in("postgres").sql("create database " + database).update();
    }

    String url(String database) {
        return url(server, database);
    }

    /** The variables by which libpq and node-postgres find a database. */
    public Map<String, String> environment(String database) {
        int port = URI.create(server.url().substring("jdbc:".length())).getPort();
        return Map.of(
                "PGHOST",
                "127.0.0.1",
                "PGPORT",
                Integer.toString(port),
                "PGDATABASE",
                database,
                "PGUSER",
                EmbeddedPostgres.USER,
                "PGPASSWORD",
                server.password());
    }

    /** So that a run doesn't pay for cleaning up after the one before it. */
    public void tidy(String database) {
        in(database).sql("vacuum").update();
        in(database).sql("checkpoint").update();
    }

    public long cpuMicros() {
        return ProcessUsage.postgresProcesses(FOLDER).stream()
                .mapToLong(ProcessUsage::cpuMicrosWithEnded)
                .sum();
    }

    String setting(String name) {
        return in("postgres").sql("show " + name).query(String.class).single();
    }

    public void resetStatements() {
        in("postgres").sql("select pg_stat_statements_reset()").query().listOfRows();
    }

    public void printStatements(String database) {
        System.out.println("   total ms    calls  mean ms      rows   WAL KiB  statement");
        in("postgres").sql("""
                select format('%11s %8s %8s %9s %9s  %s', round(total_exec_time), calls, round(mean_exec_time::numeric, 3),
                    rows, round(wal_bytes / 1024), left(regexp_replace(query, '\\s+', ' ', 'g'), 150))
                from pg_stat_statements join pg_database d on d.oid = dbid
                where datname = ? order by total_exec_time desc limit 25""").param(database).query(String.class).list().forEach(System.out::println);
    }

    void stop() {
        try (server) {
            dropDatabases();
        }
    }

    private void dropDatabases() {
        JdbcClient sql = in("postgres");
        sql.sql("select datname from pg_database where not datistemplate and datname <> 'postgres'")
                .query(String.class)
                .list()
                .forEach(name ->
                        sql.sql("drop database " + name + " with (force)").update());
    }

    private static JdbcClient connect(EmbeddedPostgres server, String database) {
        return JdbcClient.create(
                new DriverManagerDataSource(url(server, database), EmbeddedPostgres.USER, server.password()));
    }

    private static String url(EmbeddedPostgres server, String database) {
        return server.url().substring(0, server.url().lastIndexOf('/') + 1) + database;
    }
}
