package dev.hakem.platform.database;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.settings.Settings;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** Tries an operator's database before anything uses it, so that what is wrong with it is told plainly. */
final class OutsideCheck {
    private static final int OLDEST_MAJOR_VERSION = 15;

    private OutsideCheck() {}

    static void run(Connector connector, Settings.Database options) {
        try {
            if (!options.transactionPooling()) {
                checkSessionsAreOwn(connector);
            }
            checkServer(connector, options);
        } catch (SQLException e) {
            throw new StartupFailure(
                    "Can't connect to " + connector.printableUrl() + ": " + e.getMessage(),
                    String.valueOf(e.getMessage()).contains("unsupported startup parameter")
                            ? "The pooler doesn't pass that on. Take it out of spring.datasource.url, and make it the user's default with `alter role`."
                            : "Check that PostgreSQL is running and takes writes, and check spring.datasource.url, .username and .password.",
                    e);
        }
    }

    /**
     * What is set on a borrowed session reaches strangers, and misses Hakem's next statement. Whether a pooler lends
     * the last session again or the next in turn, two clients that alternate will see it.
     */
    private static void checkSessionsAreOwn(Connector connector) throws SQLException {
        try (Connection one = connector.untouched("check");
                Connection other = connector.untouched("check")) {
            int first = session(one);
            if (session(other) == first || session(one) != first || session(one) != first) {
                throw new StartupFailure(
                        "The database is behind a pooler that gives each transaction another session.",
                        "Set hakem.database.transaction-pooling=true. See docs/operators/database.md.");
            }
        }
    }

    private static int session(Connection connection) {
        return jdbc(connection)
                .sql("select pg_backend_pid()")
                .query(Integer.class)
                .single();
    }

    private static JdbcClient jdbc(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }

    private static void checkServer(Connector connector, Settings.Database options) throws SQLException {
        try (Connection connection = connector.open("check", Map.of())) {
            int major = connection.getMetaData().getDatabaseMajorVersion();
            if (major < OLDEST_MAJOR_VERSION) {
                throw new StartupFailure(
                        "The database is PostgreSQL " + major + ".",
                        "Use PostgreSQL " + OLDEST_MAJOR_VERSION + " or later.");
            }
            JdbcClient jdbc = jdbc(connection);
            if (options.transactionPooling()) {
                checkRoleDefaults(jdbc, options.schema());
            }
            checkSchema(jdbc, options.schema());
        }
    }

    /** Flyway would try for ten seconds before it found this out. */
    private static void checkSchema(JdbcClient jdbc, @Nullable String named) {
        String schema = jdbc.sql("select coalesce(?, current_schema())")
                .param(named)
                .query(String.class)
                .optional()
                .orElseThrow(() -> new StartupFailure(
                        "The database user's search_path has no schema that it may use.", Migrations.OWN_SCHEMA));
        boolean usable = jdbc.sql("""
                        select coalesce(
                            (select has_schema_privilege(oid, 'usage') and (has_schema_privilege(oid, 'create')
                                or exists (select from pg_tables where schemaname = nspname and tablename = ?))
                            from pg_namespace where nspname = ?),
                            has_database_privilege(current_database(), 'create'))""")
                .params(Migrations.HISTORY, schema)
                .query(Boolean.class)
                .single();
        if (!usable) {
            throw new StartupFailure(
                    "The database user may not create tables in the schema " + schema + ".", Migrations.OWN_SCHEMA);
        }
    }

    private static void checkRoleDefaults(JdbcClient jdbc, @Nullable String schema) {
        SessionLimits.ESSENTIAL.forEach((name, wanted) -> {
            String found = setting(jdbc, name);
            if (!found.equals(wanted) && !found.equals(SessionLimits.STRICTER_COMMIT)) {
                throw needsDefault(jdbc, name, wanted);
            }
        });
        if (schema != null) {
            String user = setting(jdbc, "session_authorization");
            String first = setting(jdbc, "search_path")
                    .split(",", -1)[0]
                    .replace("\"", "")
                    .strip();
            if (!schema.equals(first.equals("$user") ? user : first)) {
                throw needsDefault(jdbc, "search_path", schema);
            }
        }
    }

    private static String setting(JdbcClient jdbc, String name) {
        return jdbc.sql("select current_setting(?)")
                .param(name)
                .query(String.class)
                .single();
    }

    private static StartupFailure needsDefault(JdbcClient jdbc, String name, String wanted) {
        String command = jdbc.sql(
                        "select format('alter role %I in database %I set %s = %L', session_user, current_database(), ?, ?)")
                .params(name, wanted)
                .query(String.class)
                .single();
        return new StartupFailure(
                "Hakem needs " + name + " to be " + wanted + ", and can't set it through a transaction pooler.",
                "Run this, and then have the pooler reconnect: " + command);
    }
}
