package dev.hakem.platform.database;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.testing.Databases;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.ServerProcess;
import dev.hakem.testing.Socket;
import dev.hakem.testing.User;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.configuration.FluentConfiguration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.SingleConnectionDataSource;

/** What an operator's database may have that the embedded one never does. */
class OutsideDatabaseTest {
    private static final String POOLED = "hakem.database.transaction-pooling=true";

    private final Postgres database = Postgres.newDatabase();

    @ParameterizedTest
    @CsvSource({"LATIN1", "SQL_ASCII"})
    void anotherEncodingIsRefusedAndItsDataCanBeMoved(String encoding, @TempDir Path folder) {
        Postgres other = database.sibling("encoding " + encoding + " locale 'C' template template0");
        assertRefused(other, encoding);
        assertThat(other.count("select count(*) from pg_tables where schemaname = 'public'"))
                .isZero();

        FluentConfiguration releaseTwo = Flyway.configure().target("15");
        Databases.open(other.settings()).customize(releaseTwo);
        releaseTwo.load().migrate();
        other.execute("update players set name = 'Zoë' where id = (select min(id) from players)");
        assertRefused(other, encoding);

        Path file = folder.resolve("backup.zip");
        Databases.run("backup", file, other.settings());
        Postgres asBad = database.sibling("encoding " + encoding + " locale 'C' template template0");
        assertThatThrownBy(() -> Databases.run("restore", file, asBad.settings()))
                .isInstanceOf(AssertionError.class);
        Databases.run("restore", file, database.settings());
        assertThat(database.count("select count(*) from players where name = 'Zoë'"))
                .isOne();
    }

    @ParameterizedTest
    @CsvSource({"off, on", "local, on", "remote_write, on", "on, on", "remote_apply, remote_apply"})
    void aCommitWaitsAtLeastForTheStandbysDisk(String set, String used) throws SQLException {
        database.execute("alter database " + database.database() + " set synchronous_commit = " + set);

        assertThat(setting(Databases.open(database.settings()), "synchronous_commit"))
                .isEqualTo(used);
        if (set.equals(used)) {
            Databases.open(database.settings(), POOLED);
        } else {
            assertThatThrownBy(() -> Databases.open(database.settings(), POOLED))
                    .hasMessageContaining("synchronous_commit to be on");
        }
    }

    @Test
    void thePoolsDriverOptionsReachEveryConnection() throws SQLException {
        String options = "spring.datasource.hikari.data-source-properties.";

        assertThat(setting(Databases.open(database.settings(), options + "options=-c work_mem=77kB"), "work_mem"))
                .isEqualTo("77kB");
        assertThatThrownBy(() -> Databases.open(database.settings(), options + "sslmode=require"))
                .hasMessageContaining("SSL");
    }

    /** A Turkish database's capital i has a dot, and a Persian machine has digits of its own. */
    @Test
    void theLanguagesOfTheDatabaseAndOfTheMachineChangeNothing() {
        Postgres turkish = database.sibling("locale_provider icu icu_locale 'tr' template template0");
        List<String> inPersian = List.of("env", "JAVA_TOOL_OPTIONS=-Duser.language=fa");
        try (ServerProcess server =
                        ServerProcess.launch(inPersian, turkish.settings()).awaitReady();
                Socket lobby = Socket.open(server)) {
            lobby.ask(Map.of("type", "subscribe_lobby"));
            User host = server.guest("Ada");

            // The node can learn of this one only from the database.
            String found = host.create(Map.of("gameType", "chess", "visibility", "private"));
            turkish.execute("update games set invite = null, status_at = now() where id = ?", found);
            lobby.await(frame -> frame.at("/game/id").asString("").equals(found));

            host.create(Map.of("gameType", "chess", "expiresInSeconds", 1));
            lobby.await(frame -> frame.at("/game/result/reason").asString("").equals("expired"));
        }
    }

    private static void assertRefused(Postgres database, String encoding) {
        assertThatThrownBy(() -> Databases.migrate(database.settings()))
                .hasMessageContaining(encoding)
                .isInstanceOfSatisfying(
                        StartupFailure.class,
                        failure -> assertThat(failure.action()).contains("encoding 'UTF8'", "backup FILE"));
    }

    private static String setting(Database database, String name) throws SQLException {
        try (Connection connection = database.connect("test")) {
            return JdbcClient.create(new SingleConnectionDataSource(connection, true))
                    .sql("show " + name)
                    .query(String.class)
                    .single();
        }
    }
}
