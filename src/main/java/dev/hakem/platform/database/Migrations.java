package dev.hakem.platform.database;

import dev.hakem.platform.errors.StartupFailure;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationVersion;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.core.io.ClassPathResource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;
import org.springframework.jdbc.datasource.init.ScriptUtils;

/** Runs the scripts of {@code db}, and says plainly why a schema can't take them. */
public final class Migrations {
    /** Flyway's record of the scripts that have run. */
    public static final String HISTORY = "flyway_schema_history";

    static final String OWN_SCHEMA =
            "Give Hakem a schema of its own with hakem.database.schema=hakem. If its user may not create schemas,"
                    + " have an administrator run: create schema hakem authorization USER";

    private final FluentConfiguration configuration;

    Migrations(DataSource source, @Nullable String schema) {
        configuration = configure(Flyway.configure(), source, schema);
    }

    /** Migrations that commit nothing, so that the connection's transaction can still take them all back. */
    static Migrations within(Connection transaction, @Nullable String schema) {
        Set<String> leftOut = Set.of("commit", "setAutoCommit");
        Connection held = InterceptedConnection.of(transaction, method -> !leftOut.contains(method));
        return new Migrations(new SingleConnectionDataSource(held, true), schema);
    }

    static FluentConfiguration configure(FluentConfiguration flyway, DataSource source, @Nullable String schema) {
        flyway.dataSource(source).callbacks(new BeforeV10());
        return schema == null ? flyway : flyway.schemas(schema);
    }

    /** The last version that this release has a script for. */
    public int latest() {
        return explained(
                () -> Stream.of(configuration.target("latest").load().info().all())
                        .filter(script -> script.getState().isResolved() && script.getVersion() != null)
                        .mapToInt(script -> script.getVersion().getMajor().intValue())
                        .max()
                        .orElseThrow());
    }

    public void migrateTo(int version) {
        migrate(configuration.target(Integer.toString(version)).load());
    }

    public static void migrate(Flyway flyway) {
        checkEncoding(flyway.getConfiguration().getDataSource());
        explained(flyway::migrate);
    }

    /** Here rather than on connecting, so that such a database can still be backed up. */
    private static void checkEncoding(DataSource source) {
        String encoding = JdbcClient.create(source)
                .sql("show server_encoding")
                .query(String.class)
                .single();
        if (!encoding.equals("UTF8")) {
            throw new StartupFailure(
                    "The database's encoding is " + encoding
                            + ", and players' names need UTF8. It has not been touched.",
                    "Make another with: create database NAME encoding 'UTF8' locale 'C' template template0. To move"
                            + " Hakem's data there, run `backup FILE` with this one's URL, and `restore FILE` with the new one's.");
        }
    }

    /** The schema's version, if it has one and a migration would change it. */
    public static Optional<String> outdatedVersion(Flyway flyway) {
        MigrationInfoService info = explained(flyway::info);
        return Optional.ofNullable(info.current())
                .filter(current -> info.pending().length > 0)
                .map(MigrationInfo::getVersion)
                .map(Object::toString);
    }

    private static <T> T explained(Supplier<T> work) {
        try {
            return work.get();
        } catch (FlywayException e) {
            if (e.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
                throw new StartupFailure("The database's schema has tables that are not Hakem's.", OWN_SCHEMA, e);
            }
            if (e.getErrorCode() == CoreErrorCode.VALIDATE_ERROR) {
                throw new StartupFailure(
                        "The migrations in the table " + HISTORY
                                + " are not this Hakem's. Another program may keep its own there.",
                        OWN_SCHEMA,
                        e);
            }
            if (NestedExceptionUtils.getMostSpecificCause(e) instanceof SQLException sql
                    && "42501".equals(sql.getSQLState())) {
                throw new StartupFailure(
                        "The database user may not read or change Hakem's tables: "
                                + String.valueOf(sql.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""),
                        "Connect as the user who owns them, or use another hakem.database.schema.",
                        e);
            }
            throw e;
        }
    }

    /** A released script can't be edited, and a current PostgreSQL refuses V10 until V16 has run. */
    private static final class BeforeV10 extends BaseCallback {
        @Override
        public boolean supports(Event event, @Nullable Context context) {
            return event == Event.BEFORE_EACH_MIGRATE;
        }

        @Override
        public void handle(Event event, Context context) {
            if (MigrationVersion.fromVersion("10")
                    .equals(context.getMigrationInfo().getVersion())) {
                ScriptUtils.executeSqlScript(
                        context.getConnection(), new ClassPathResource("db/migration/V16__alterable_heartbeat.sql"));
            }
        }
    }
}
