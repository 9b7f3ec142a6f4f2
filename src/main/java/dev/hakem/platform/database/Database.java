package dev.hakem.platform.database;

import com.zaxxer.hikari.HikariDataSource;
import dev.hakem.platform.settings.Settings;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.factory.DisposableBean;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.boot.context.properties.bind.Bindable;
import org.springframework.boot.context.properties.bind.Binder;
import org.springframework.boot.flyway.autoconfigure.FlywayConfigurationCustomizer;
import org.springframework.boot.jdbc.autoconfigure.JdbcConnectionDetails;
import org.springframework.core.env.Environment;
import org.springframework.stereotype.Component;

/**
 * The PostgreSQL that this node uses: the one in {@code spring.datasource.url}, or else the embedded one. Spring's pool
 * is built on this bean, so the pool closes before the embedded database stops.
 */
@Component
public class Database implements JdbcConnectionDetails, FlywayConfigurationCustomizer, DisposableBean {
    /** How far a poll for changes must look back: past any transaction, since a change shows only when it commits. */
    public static final long OVERLAP_MILLIS = 8_000;

    private final Settings.Database options;
    private final @Nullable EmbeddedPostgres embedded;
    private final Connector connector;

    @Autowired
    public Database(Environment environment, Settings settings) {
        options = settings.database();
        embedded = embeddedFolder(environment, settings)
                .map(EmbeddedPostgres::start)
                .orElse(null);
        if (embedded != null) {
            connector = new Connector(embedded.url(), EmbeddedPostgres.USER, embedded.password(), options, Map.of());
        } else {
            String url = environment.getRequiredProperty("spring.datasource.url");
            Connector.checkUrl("spring.datasource.url", url, "leave it out to use the embedded database.");
            connector = new Connector(
                    url,
                    environment.getProperty("spring.datasource.username"),
                    environment.getProperty("spring.datasource.password"),
                    options,
                    Binder.get(environment)
                            .bind(
                                    "spring.datasource.hikari.data-source-properties",
                                    Bindable.mapOf(String.class, String.class))
                            .orElseGet(Map::of));
            OutsideCheck.run(connector, options);
        }
    }

    private Database(EmbeddedPostgres.Running running, Settings.Database options) {
        this.options = options;
        embedded = null;
        connector = new Connector(running.url(), EmbeddedPostgres.USER, running.password(), options, Map.of());
    }

    /** Empty where an outside database is set. */
    public static Optional<Path> embeddedFolder(Environment environment, Settings settings) {
        return environment.getProperty("spring.datasource.url", "").isBlank()
                ? Optional.of(Path.of(settings.dataDir()).toAbsolutePath().normalize())
                : Optional.empty();
    }

    /** For a command that may run beside a server: an embedded database that is running is used, and left running. */
    public static Database shared(Environment environment, Settings settings) {
        return embeddedFolder(environment, settings)
                .flatMap(EmbeddedPostgres::runningIn)
                .map(running -> new Database(running, settings.database()))
                .orElseGet(() -> new Database(environment, settings));
    }

    /** A connection outside the pool, so that busy readers can't starve its owner. */
    public Connection connect(String purpose) throws SQLException {
        return connect(purpose, Map.of());
    }

    /** The same, under more of PostgreSQL's settings. Behind a pooler they hold only inside transactions. */
    public Connection connect(String purpose, Map<String, String> settings) throws SQLException {
        return connector.open(purpose, settings);
    }

    /** Connects to the same database by an address that bypasses the pooler. */
    public Connection connectDirectly(String url, String purpose) throws SQLException {
        return connector.direct(url).open(purpose, Map.of());
    }

    public static void checkDirectUrl(String setting, String url) {
        Connector.checkUrl(setting, url, "leave it out.");
    }

    /** A connection with no timeouts, for work on the whole database. */
    public Connection connectUntimed(String purpose) throws SQLException {
        return connector.untimed(purpose).getConnection();
    }

    /** Migrations that are part of this connection's transaction. */
    public Migrations migrationsWithin(Connection transaction) {
        return Migrations.within(transaction, options.schema());
    }

    /** Gives a pool's connections the same limits as those of {@link #connect}, together with {@link #lent}. */
    void limit(HikariDataSource pool, Map<String, String> settings) {
        pool.setDataSource(connector.source(null));
        if (!options.transactionPooling()) {
            pool.setConnectionInitSql(SessionLimits.forSession(settings));
        }
    }

    Connection lent(Connection fromPool) throws SQLException {
        return options.transactionPooling() ? SessionLimits.inEachTransaction(fromPool, Map.of()) : fromPool;
    }

    /** Migrations may take long, so they run on connections with no timeouts. */
    @Override
    public void customize(FluentConfiguration flyway) {
        Migrations.configure(flyway, connector.untimed("migration"), options.schema());
    }

    @Override
    public String getJdbcUrl() {
        return connector.url;
    }

    @Override
    public @Nullable String getUsername() {
        return connector.username;
    }

    @Override
    public @Nullable String getPassword() {
        return connector.password;
    }

    @Override
    public void destroy() {
        if (embedded != null) {
            embedded.close();
        }
    }
}
