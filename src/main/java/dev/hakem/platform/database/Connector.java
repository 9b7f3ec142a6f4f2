package dev.hakem.platform.database;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.platform.settings.Settings;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import java.util.Properties;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.postgresql.Driver;
import org.springframework.jdbc.datasource.AbstractDataSource;
import org.springframework.jdbc.datasource.DelegatingDataSource;

/** Opens connections to one address. Driver options in its URL overrule those given here. */
final class Connector {
    final String url;
    final @Nullable String username;
    final @Nullable String password;

    private final Settings.Database options;
    private final Map<String, String> driverOptions;
    private final PrimaryFinder primary;

    Connector(
            String url,
            @Nullable String username,
            @Nullable String password,
            Settings.Database options,
            Map<String, String> driverOptions) {
        this.url = url;
        this.username = username;
        this.password = password;
        this.options = options;
        this.driverOptions = driverOptions;
        primary = new PrimaryFinder(properties(null));
    }

    static void checkUrl(String setting, String url, String otherwise) {
        if (!new Driver().acceptsURL(url)) {
            throw new StartupFailure(
                    setting + " is not a PostgreSQL address.",
                    "Write it as jdbc:postgresql://HOST:5432/DATABASE, with commas between several hosts, or "
                            + otherwise);
        }
    }

    /** The same account at an address with no pooler. */
    Connector direct(String directUrl) {
        return new Connector(directUrl, username, password, new Settings.Database(null, false, false), driverOptions);
    }

    /** The query of a URL may hold a password. */
    String printableUrl() {
        return url.replaceFirst("\\?.*", "");
    }

    /** A connection with {@link SessionLimits}, and with these settings of PostgreSQL's besides. */
    Connection open(String purpose, Map<String, String> settings) throws SQLException {
        Connection connection = source(purpose).getConnection();
        if (options.transactionPooling()) {
            return SessionLimits.inEachTransaction(connection, settings);
        }
        try (Statement statement = connection.createStatement()) {
            statement.execute(SessionLimits.forSession(settings));
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
        return connection;
    }

    /** Connections that, once made, wait for as long as a statement takes. */
    DataSource untimed(String purpose) {
        return new DelegatingDataSource(source(purpose)) {
            @Override
            public Connection getConnection() throws SQLException {
                Connection connection = super.getConnection();
                connection.setNetworkTimeout(Runnable::run, 0);
                return connection;
            }
        };
    }

    /** Connections in Hakem's schema, with no limits set. */
    DataSource source(@Nullable String purpose) {
        return new AbstractDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                return connect(purpose, !options.transactionPooling());
            }

            @Override
            public Connection getConnection(String sameUser, String samePassword) throws SQLException {
                return getConnection();
            }

            /** The pool would set its own, and each host has one already. */
            @Override
            public void setLoginTimeout(int seconds) {}
        };
    }

    /** A connection that leaves its session as it finds it. */
    Connection untouched(String purpose) throws SQLException {
        return connect(purpose, false);
    }

    private Connection connect(@Nullable String purpose, boolean inSchema) throws SQLException {
        Properties properties = properties(purpose);
        // The driver would send it with the login, which PgBouncer refuses.
        Object path = options.transactionPooling() ? null : properties.remove("currentSchema");
        Connection connection = primary.connect(properties);
        if (inSchema && path != null) {
            try (PreparedStatement statement =
                    connection.prepareStatement("select set_config('search_path', ?, false)")) {
                statement.setObject(1, path);
                statement.execute();
            } catch (SQLException e) {
                connection.close();
                throw e;
            }
        }
        return connection;
    }

    private Properties properties(@Nullable String purpose) {
        Properties all = new Properties();
        // The driver waits for ever by default, and one dead connection would hang its thread. Only the third is in
        // milliseconds.
        all.setProperty("connectTimeout", "2");
        all.setProperty("socketTimeout", "4");
        all.setProperty("sslResponseTimeout", "2000");
        all.setProperty("loginTimeout", "3");
        // An error's detail quotes whole rows, secrets included, and errors are logged.
        all.setProperty("logServerErrorDetail", "false");
        if (options.transactionPooling()) {
            // A prepared statement belongs to a session, and the next transaction may get another.
            all.setProperty("prepareThreshold", "0");
        } else if (options.schema() != null) {
            all.setProperty("currentSchema", options.schema());
        }
        all.putAll(driverOptions);
        if (purpose != null) {
            all.setProperty("ApplicationName", "hakem-" + purpose);
        }
        if (username != null) {
            all.setProperty("user", username);
        }
        if (password != null) {
            all.setProperty("password", password);
        }
        return requireNonNull(Driver.parseURL(url, all));
    }
}
