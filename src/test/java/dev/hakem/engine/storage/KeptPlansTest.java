package dev.hakem.engine.storage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Databases;
import dev.hakem.testing.Fields;
import dev.hakem.testing.Postgres;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.springframework.jdbc.core.namedparam.NamedParameterUtils;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** PostgreSQL keeps a statement's plan. One that a quiet server made must still serve when the tables have filled. */
class KeptPlansTest {
    static final List<String> WRITES =
            List.of(BatchWrites.SAVE_POSITIONS, BatchWrites.CHANGE_STATUS, BatchWrites.PUT_AWAY, BatchWrites.SEAT);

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
        assertLooksUp("games|positions|seats", statement, BatchReads.PLANNER);
    }

    @ParameterizedTest
    @CsvSource({
        "live.presence.PresenceWriter, WRITE, games|positions",
        "live.presence.PresenceWriter, TIDY, positions",
        "features.notices.LiveTurns, SEATS, positions",
        "features.notices.Notices, ADD, push_subscriptions",
        "engine.timers.Sweeper, PUT_BACK, positions",
        "engine.queries.EventLog, NEWS, positions"
    })
    void aJobLooksUpEachOfItsGamesByKey(String job, String statement, String tables) throws Exception {
        assertLooksUp(
                tables, NamedParameterUtils.parseSqlStatementIntoString((String) constant(job, statement)), (Map<?, ?>)
                        constant("platform.database.ConnectionPools", "JOBS_PLANNER"));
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

    private static void assertLooksUp(String tables, String statement, Map<?, ?> planner) throws SQLException {
        AtomicInteger parameters = new AtomicInteger();
        String numbered =
                Pattern.compile("\\?").matcher(statement).replaceAll(mark -> "\\$" + parameters.incrementAndGet());
        try (Connection connection = database.connect()) {
            JdbcClient sql = client(connection);
            planner.forEach(
                    (name, value) -> sql.sql("set " + name + " = " + value).update());
            sql.sql("set plan_cache_mode = force_generic_plan").update();
            sql.sql("prepare it as " + numbered).update();
            String nulls = parameters.get() == 0 ? "" : "(null" + ", null".repeat(parameters.get() - 1) + ")";
            List<String> plan =
                    sql.sql("explain execute it" + nulls).query(String.class).list();

            assertThat(String.join("\n", plan))
                    .contains("Index Cond")
                    .doesNotContainPattern("(Seq|Index|Index Only) Scan.* on (" + tables + ") .*+(?!\\s+Index Cond)");
        }
    }

    private static Object constant(String type, String name) throws ReflectiveOperationException {
        return Fields.read(Class.forName("dev.hakem." + type), name, null);
    }

    private static JdbcClient client(Connection connection) {
        return JdbcClient.create(new SingleConnectionDataSource(connection, true));
    }
}
