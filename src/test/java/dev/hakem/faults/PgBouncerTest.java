package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hakem.live.relay.Channel;
import dev.hakem.live.relay.Relay;
import dev.hakem.platform.errors.StartupFailure;
import dev.hakem.testing.Databases;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Match;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Server;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** Through the real PgBouncer, in transaction mode unless a test says otherwise, as a user who owns one schema and may do nothing else. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "PgBouncer is started as on Unix")
class PgBouncerTest {
    private static final String POOLED = "hakem.database.transaction-pooling=true";
    private static final String SCHEMA = "hakem.database.schema=arcade";
    private static final String LIMITS =
            "select current_setting('statement_timeout') || ' ' || current_setting('enable_seqscan')";

    @TempDir
    static Path folder;

    private static Postgres direct;
    private static Postgres pooled;
    private static PgBouncer bouncer;

    @BeforeAll
    static void start() throws IOException {
        Postgres admin = Postgres.newDatabase();
        direct = admin.withNewUser();
        admin.execute("create table someone_elses (id int); create schema arcade authorization " + direct.user());
        direct.execute("alter role current_user set search_path = arcade");
        bouncer = PgBouncer.start(folder, direct, "transaction", 4);
        pooled = bouncer.pooled();
    }

    @AfterAll
    static void stop() {
        if (bouncer != null) {
            bouncer.close();
        }
    }

    @Test
    void itMigratesPlaysListensAndIsBackedUp() {
        try (Server server = Server.start(pooled, POOLED, SCHEMA, "hakem.relay.postgres-url=" + direct.url())) {
            Duel duel = Duel.active(server);
            // The driver would prepare a statement at its fifth use.
            for (int i = 0; i < 12; i++) {
                duel.host().move(duel.id(), i % 2 == 0 ? Duel.THERE : Duel.BACK).expect(200);
                assertThat(duel.game().number("/version")).isEqualTo(3 + i);
            }
            duel.host().move(duel.id(), Duel.WIN).expect(200);
            duel.host().awaitFinished(duel.id());
            assertThat(Match.of("chess", server.register("Ayla", "a long password"), server.guest("Ece"))
                            .id())
                    .isNotNull();

            Set<String> hinted = ConcurrentHashMap.newKeySet();
            server.bean(Relay.class).onHint(hint -> hinted.add(hint.gameId()));
            Eventually.holds(() -> {
                pooled.execute(
                        "select pg_notify(?, ?)", server.bean(Channel.class).name(), "anotherNode\nsomeGame:7");
                assertThat(hinted).contains("someGame");
            });

            JdbcClient jdbc = server.bean(JdbcClient.class);
            String inTransaction = server.bean(TransactionTemplate.class)
                    .execute(status -> jdbc.sql(LIMITS).query(String.class).single());
            assertThat(inTransaction).isEqualTo("3500ms on");
            for (int session = 0; session < 8; session++) {
                assertThat(pooled.value(LIMITS))
                        .as("what the next borrower finds")
                        .isEqualTo("0 on");
            }
        }
        assertThat(direct.count("select count(*) from pg_tables where schemaname = 'public'"))
                .isEqualTo(1);
        Path file = folder.resolve("backup.zip");
        Databases.run("backup", file, pooled.settings(), POOLED, SCHEMA);
        assertThat(file).isNotEmptyFile();
    }

    @Test
    void aFrozenNodeStillLosesItsLocks() throws SQLException {
        try (Connection frozen = Databases.open(pooled.settings(), POOLED).connect("test")) {
            frozen.setAutoCommit(false);
            for (String sql : List.of("select 1; commit", "select pg_advisory_xact_lock(21)")) {
                try (Statement statement = frozen.createStatement()) {
                    statement.execute(sql);
                }
            }

            assertThat(direct.value("select pg_try_advisory_xact_lock(21)")).isEqualTo("f");
            Eventually.holds(() -> assertThat(direct.value("select pg_try_advisory_xact_lock(21)"))
                    .isEqualTo("t"));
        }
    }

    @Test
    void aSchemaThatThePoolerWouldNotReachIsRefused() {
        assertThatThrownBy(() -> Databases.open(pooled.settings(), POOLED, "hakem.database.schema=other"))
                .isInstanceOfSatisfying(
                        StartupFailure.class,
                        failure -> assertThat(failure.action())
                                .endsWith("alter role " + direct.user() + " in database " + direct.database()
                                        + " set search_path = 'other'"));
    }

    @Test
    void transactionModeIsRefusedUnlessHakemIsToldOfIt() {
        assertThatThrownBy(() -> Databases.open(pooled.settings(), "hakem.database.schema=other"))
                .isInstanceOfSatisfying(
                        StartupFailure.class,
                        failure -> assertThat(failure.action()).contains(POOLED));
        for (int session = 0; session < 8; session++) {
            assertThat(pooled.value("show search_path")).isEqualTo("arcade");
        }
    }

    @Test
    void aStartupParameterThatThePoolerRefusesIsNotBlamedOnThePassword() {
        String url = "spring.datasource.url=" + pooled.url() + "?options=-c%20work_mem=77kB";
        assertThatThrownBy(() -> Databases.open(pooled.settings(), POOLED, url))
                .isInstanceOfSatisfying(
                        StartupFailure.class,
                        failure ->
                                assertThat(failure.action()).contains("pooler").doesNotContain("password"));
    }

    @Test
    void inSessionModeASchemaNeedsNoOtherSetting() throws IOException {
        Postgres database = Postgres.newDatabase();
        try (PgBouncer sessions = PgBouncer.start(folder, database, "session", 25)) {
            try (Server server = Server.start(sessions.pooled(), SCHEMA)) {
                Duel.finished(server);
            }
            Path file = folder.resolve("session.zip");
            Databases.run("backup", file, sessions.pooled().settings(), SCHEMA);
            Databases.run("restore", file, sessions.pooled().settings(), "hakem.database.schema=copy");
        }
        assertThat(database.count("select count(*) from arcade.games join copy.games using (id)"))
                .isOne();
        assertThat(database.count("select count(*) from pg_tables where schemaname = 'public'"))
                .isZero();
    }

    @Test
    void aPoolerThatFirstMetAStandbyLeadsToThePrimaryOnceThatIsPromoted() throws IOException {
        try (PrimaryAndStandby databases = new PrimaryAndStandby();
                PgBouncer first = PgBouncer.start(folder, databases.primary(), "transaction", 20);
                PgBouncer second = PgBouncer.start(folder, databases.standby(), "transaction", 20)) {
            List<String> settings = new ArrayList<>(first.pooled()
                    .settingsVia(List.of(second.pooled().port(), first.pooled().port())));
            settings.add(POOLED);
            try (Server server = Server.start(first.pooled(), settings.toArray(String[]::new))) {
                Duel duel = Duel.active(server);

                databases.killPrimary();
                first.close();
                databases.promote();

                Probes.insist(duel.host(), duel.id(), Duel.THERE, "after");
                Eventually.holds(() -> server.nobody().post("/api/auth/guest").expect(201));
            }
        }
    }
}
