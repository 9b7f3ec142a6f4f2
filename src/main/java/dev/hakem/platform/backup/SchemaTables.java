package dev.hakem.platform.backup;

import dev.hakem.platform.database.Migrations;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What Hakem's schema has, as PostgreSQL tells it, so that a new migration needs no change to backups. */
final class SchemaTables {
    /** Another user's table may share the schema, and be unreadable. An unlogged one holds nothing that must last. */
    private static final String OURS = """
            c.relnamespace = (select oid from pg_namespace where nspname = current_schema()) and c.relpersistence = 'p'
                and c.relname <> '%1$s' and c.relowner = (select relowner from pg_class where oid = '%1$s'::regclass)""".formatted(Migrations.HISTORY);

    /** A statement that takes something away while rows are loaded, and the one that puts it back. */
    record Suspension(String remove, String restore) {}

    private final Connection connection;
    private final JdbcClient jdbc;

    /** Begins a transaction that no default of the server's or the user's can cut short, or make write values otherwise. */
    SchemaTables(Connection connection) throws SQLException {
        this.connection = connection;
        jdbc = JdbcClient.create(new SingleConnectionDataSource(connection, true));
        connection.setAutoCommit(false);
        execute("""
                set local statement_timeout = 0; set local lock_timeout = 0; set local idle_in_transaction_session_timeout = 0;
                set local extra_float_digits = 3; set local intervalstyle = postgres; set local synchronous_commit = on""");
        if (connection.getMetaData().getDatabaseMajorVersion() >= 17) {
            execute("set local transaction_timeout = 0");
        }
    }

    static String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    static String names(List<Manifest.Table> tables) {
        return tables.stream().map(table -> quote(table.name())).collect(Collectors.joining(", "));
    }

    void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    /** Whether Hakem has made its tables in this schema, or with null in the current one. */
    boolean isInstalled(@Nullable String schema) {
        return jdbc.sql(
                        "select count(*) = 2 from pg_tables where schemaname = coalesce(?, current_schema()) and tablename in (?, 'heartbeat')")
                .param(schema)
                .param(Migrations.HISTORY)
                .query(Boolean.class)
                .single();
    }

    int schemaVersion() {
        return jdbc.sql("select max(version::int) from " + Migrations.HISTORY + " where success")
                .query(Integer.class)
                .single();
    }

    /** Their counts of rows are the planner's estimates. */
    List<Manifest.Table> tables() {
        return jdbc.sql("""
                        select relname, greatest(reltuples, 0)::bigint, array(
                            select attname::text from pg_attribute
                            where attrelid = c.oid and attnum > 0 and not attisdropped and attgenerated = '' order by attnum)
                        from pg_class c where relkind = 'r' and %s order by relname""".formatted(OURS))
                .query((row, number) -> new Manifest.Table(
                        row.getString(1), List.of((String[]) row.getArray(3).getArray()), row.getLong(2)))
                .list();
    }

    Map<String, Long> sequences() {
        Map<String, Long> values = new TreeMap<>();
        jdbc.sql("""
                        select relname, last_value
                        from pg_class c join pg_sequences s on schemaname = current_schema() and sequencename = relname
                        where last_value is not null and %s""".formatted(OURS)).query(row -> {
            values.put(row.getString(1), row.getLong(2));
        });
        return values;
    }

    /** One that the schema lacks is passed over. */
    void setSequence(String name, long value) {
        jdbc.sql("select setval(oid, ?) from pg_class c where relkind = 'S' and relname = ? and " + OURS)
                .params(value, name)
                .query()
                .listOfRows();
    }

    /**
     * Triggers would change the rows, foreign keys would fix an order of loading, and old rows may break a constraint
     * that was never validated. Indexes are just quicker to build afterwards. In the order of their removal.
     */
    List<Suspension> suspensions() {
        return jdbc.sql("""
                        with ours as (select c.oid::regclass as name from pg_class c where relkind = 'r' and %s)
                        select 1, format('alter table %%s drop constraint %%I', name, conname),
                            format('alter table %%s add constraint %%I %%s', name, conname, pg_get_constraintdef(oid))
                        from ours join pg_constraint on conrelid = name where contype = 'f' or not convalidated
                        union all
                        select 2, format('drop index %%s', indexrelid::regclass), pg_get_indexdef(indexrelid)
                        from ours join pg_index on indrelid = name
                        where not exists (select from pg_constraint where conindid = indexrelid and contype <> 'f')
                        union all
                        select 3, format('alter table %%s disable trigger %%I', name, tgname),
                            format('alter table %%s enable trigger %%I', name, tgname)
                        from ours join pg_trigger on tgrelid = name where not tgisinternal and tgenabled = 'O'
                        order by 1, 2""".formatted(OURS))
                .query((row, number) -> new Suspension(row.getString(2), row.getString(3)))
                .list();
    }
}
