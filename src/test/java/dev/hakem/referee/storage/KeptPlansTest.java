package dev.hakem.referee.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Databases;
import dev.hakem.testing.Postgres;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** PostgreSQL keeps a statement's plan. One that a quiet server made must still serve when the tables have filled. */
class KeptPlansTest {
    static final List<String> WRITES =
            List.of(BatchWrites.APPEND, BatchWrites.CHANGE_STATUS, BatchWrites.PUT_AWAY, BatchWrites.SEAT);

    private static Postgres database;

    @BeforeAll
    static void emptyTables() {
        database = Postgres.newDatabase();
        Databases.migrate(database.settings());
        database.execute("vacuum analyze");
    }

    @ParameterizedTest
    @FieldSource("WRITES")
    void aBatchLooksUpEachOfItsGamesByKey(String statement) throws SQLException {
        AtomicInteger parameters = new AtomicInteger();
        String numbered =
                Pattern.compile("\\?").matcher(statement).replaceAll(mark -> "\\$" + parameters.incrementAndGet());
        try (Connection connection = database.connect()) {
            JdbcClient sql = client(connection);
            BatchReads.PLANNER.forEach(
                    (name, value) -> sql.sql("set " + name + " = " + value).update());
            sql.sql("prepare it as " + numbered).update();
            List<String> plan = sql.sql("explain execute it (null" + ", null".repeat(parameters.get() - 1) + ")")
                    .query(String.class)
                    .list();

            assertThat(String.join("\n", plan))
                    .contains("Index Cond")
                    .doesNotContainPattern("Scan.* on (games|positions) .*+(?!\\s+Index Cond)");
        }
    }

    @Test
    void aGamesNewsIsReadByKey() throws SQLException {
        try (Connection connection = database.connect()) {
            connection.setAutoCommit(false);
            JdbcClient sql = client(connection);
            sql.sql("select * from events_after('any', 0, 1)").query().listOfRows();

            assertThat(sql.sql("select seq_scan, idx_scan from pg_stat_xact_user_tables where relname = 'events'")
                            .query()
                            .singleRow()
                            .values())
                    .containsExactly(0L, 1L);
        }
    }

    private static JdbcClient client(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }
}
