package dev.hakem.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;

/** The settings of PostgreSQL's that Hakem's connections run under. */
final class SessionLimits {
    /** What the guarantees need. Behind a pooler, a statement outside a transaction can't be given them. */
    static final Map<String, String> ESSENTIAL =
            Map.of("synchronous_commit", "on", "default_transaction_isolation", "read committed");

    /** The one synchronous_commit above {@code on}. With remote_write, a standby may not have flushed a commit. */
    static final String STRICTER_COMMIT = "remote_apply";

    /**
     * A frozen node loses its locks after three seconds. PostgreSQL 17's transaction_timeout also covers one that froze
     * half-way through a message. None of these ends a commit's wait for a standby, which would pass for success.
     */
    private static final Map<String, String> TIMEOUTS = Map.of(
            "idle_in_transaction_session_timeout", "3s",
            "transaction_timeout", "6s",
            "statement_timeout", "3500ms",
            "lock_timeout", "3s",
            "jit", "off");

    /** These free the connection slots of a machine that has vanished, which would otherwise take two hours. */
    private static final Map<String, String> TCP =
            Map.of("tcp_keepalives_idle", "30", "tcp_keepalives_interval", "10", "tcp_user_timeout", "10000");

    private SessionLimits() {}

    static String forSession(Map<String, String> more) {
        return statement(List.of(ESSENTIAL, TIMEOUTS, TCP, more), false);
    }

    /** A pooler lends a session for one transaction, so each sets its own limits, and leaves none to the next borrower. */
    static Connection inEachTransaction(Connection connection, Map<String, String> more) throws SQLException {
        String limits = statement(List.of(TIMEOUTS, more), true);
        BaseConnection driver = connection.unwrap(BaseConnection.class);
        return InterceptedConnection.of(connection, method -> {
            if ((method.equals("prepareStatement") || method.equals("createStatement"))
                    && !connection.getAutoCommit()
                    && driver.getTransactionState() == TransactionState.IDLE) {
                try (Statement statement = connection.createStatement()) {
                    statement.execute(limits);
                }
            }
            return true;
        });
    }

    /** Passes over a setting that this version of PostgreSQL lacks, and leaves a stricter synchronous_commit alone. */
    private static String statement(List<Map<String, String>> groups, boolean local) {
        String rows = groups.stream()
                .flatMap(group -> group.entrySet().stream())
                .map(setting -> "('" + setting.getKey() + "', '" + setting.getValue() + "')")
                .collect(Collectors.joining(", "));
        return """
                select set_config(name, wanted, %s) from (values %s) as hakem (name, wanted)
                where current_setting(name, true) is not null
                    and (name <> 'synchronous_commit' or current_setting(name, true) <> '%s')""".formatted(local, rows, STRICTER_COMMIT);
    }
}
