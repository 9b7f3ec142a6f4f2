package dev.hakem.platform.database;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.net.URLEncoder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.stream.IntStream;
import org.postgresql.Driver;
import org.postgresql.PGProperty;

/**
 * Connects to whichever of a URL's hosts takes writes. A connection to a standby would stay in the pool, refusing writes
 * and giving old reads. The driver's own search believes the {@code in_hot_standby} that comes with a login, and
 * PgBouncer repeats that from its first connection, even after a promotion.
 */
final class PrimaryFinder {
    private final List<String> urls;
    private volatile int lastFound;

    /** From what the driver has made of a URL. */
    PrimaryFinder(Properties parsed) {
        String[] hosts = requireNonNull(PGProperty.PG_HOST.getOrDefault(parsed)).split(",", -1);
        String[] ports = requireNonNull(PGProperty.PG_PORT.getOrDefault(parsed)).split(",", -1);
        String database = URLEncoder.encode(parsed.getProperty(PGProperty.PG_DBNAME.getName(), ""), UTF_8);
        urls = IntStream.range(0, hosts.length)
                .mapToObj(i ->
                        "jdbc:postgresql://" + hosts[i] + ":" + ports[i] + "/" + database + "?targetServerType=any")
                .toList();
    }

    /** Throws what the last host that it tried was refused for. */
    Connection connect(Properties options) throws SQLException {
        int first = lastFound;
        for (int tried = 0; ; tried++) {
            int host = (first + tried) % urls.size();
            try {
                Connection connection = writable(urls.get(host), options);
                lastFound = host;
                return connection;
            } catch (SQLException e) {
                if (tried == urls.size() - 1) {
                    throw e;
                }
            }
        }
    }

    private static Connection writable(String url, Properties options) throws SQLException {
        Connection connection = requireNonNull(new Driver().connect(url, options));
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("show transaction_read_only")) {
            if (!row.next() || row.getBoolean(1)) {
                throw new SQLException("The server is a standby, or read-only.", "08001");
            }
            return connection;
        } catch (SQLException e) {
            connection.close();
            throw e;
        }
    }
}
