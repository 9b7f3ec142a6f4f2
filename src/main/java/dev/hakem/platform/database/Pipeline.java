package dev.hakem.platform.database;

import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A transaction whose writes wait, and then go to the database together, in order and in one round trip. Each sequence
 * of statements is prepared on its own, so add one for all of a batch's rows, and not one for each.
 */
public final class Pipeline {
    private final Connection connection;
    private final List<String> statements = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>();

    public Pipeline(Connection connection) {
        this.connection = connection;
    }

    public void add(String sql, @Nullable Object... parameters) {
        statements.add(sql);
        values.addAll(Arrays.asList(parameters));
    }

    /** Sends what is waiting, and gives the connection for a statement whose answer is needed. */
    public Connection sent() throws SQLException {
        if (!statements.isEmpty()) {
            Statements.execute(connection, String.join(";\n", statements), values.toArray());
            statements.clear();
            values.clear();
        }
        return connection;
    }

    public void commit() throws SQLException {
        if (statements.isEmpty()) {
            connection.commit();
        } else {
            add("commit");
            sent();
        }
    }
}
