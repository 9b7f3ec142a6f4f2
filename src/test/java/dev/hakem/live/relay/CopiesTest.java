package dev.hakem.live.relay;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.faults.Redis;
import dev.hakem.platform.database.EmbeddedPostgres;
import dev.hakem.players.names.TakenNames;
import dev.hakem.testing.DataFolderTemplate;
import dev.hakem.testing.Databases;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.datasource.DriverManagerDataSource;
import org.springframework.transaction.support.TransactionTemplate;

/** A copy has the same games as its original, under the same ids, and nothing that happens in it is the original's. */
class CopiesTest {
    private static final String COPY = "hakem.database.schema=copy";

    @TempDir
    Path folder;

    @Test
    void onPostgres() {
        playInACopy("hakem.relay.redis-url=");
    }

    @Test
    void onRedis() {
        try (Redis redis = Redis.start()) {
            playInACopy("hakem.relay.redis-url=redis://127.0.0.1:" + redis.port());
        }
    }

    @Test
    void aCloneADumpAndACopyOfTheFilesEachHaveAChannelOfTheirOwn(@TempDir Path other) throws IOException {
        List<String> channels = new ArrayList<>();
        try (EmbeddedPostgres running = DataFolderTemplate.startIn(folder)) {
            Postgres original = Postgres.of(running);
            Databases.migrate(original.settings());
            channels.add(channel(original));
            assertThat(channel(original)).as("another node's").isEqualTo(channels.get(0));
            channels.add(channel(original.sibling("template postgres")));
            // pg_dump keeps an unlogged table's rows.
            original.execute("create schema dumped; create table dumped.relay_secret as table relay_secret");
            Postgres dumped = original.withNewUser();
            original.execute("alter role " + dumped.user() + " superuser; alter role " + dumped.user()
                    + " set search_path = dumped");
            channels.add(channel(dumped));
        }
        DataFolderTemplate.copy(folder, other);
        try (EmbeddedPostgres running = EmbeddedPostgres.start(folder);
                EmbeddedPostgres copied = EmbeddedPostgres.start(other)) {
            assertThat(channel(Postgres.of(copied))).isNotEqualTo(channel(Postgres.of(running)));
        }
        assertThat(channels).doesNotContainNull().doesNotHaveDuplicates();
    }

    private static String channel(Postgres database) {
        Channel channel = new Channel(
                JdbcClient.create(new DriverManagerDataSource(database.url(), database.user(), database.password())));
        while (channel.name() == null) {
            channel.round();
        }
        return channel.name();
    }

    private void playInACopy(String relay) {
        try (Server original = Server.start(relay)) {
            Postgres database = original.database();
            Duel duel = Duel.active(original);
            Path file = folder.resolve("backup.zip");
            Databases.run("backup", file, database.settings());
            Databases.run("restore", file, database.settings(), COPY);
            try (Server copy = Server.start(database, COPY, relay);
                    Server copysOther = Server.start(database, COPY, relay);
                    Socket watcher = duel.guest().socket()) {
                watcher.subscribe(duel.id());
                Duel there = Duel.active(copy);
                awaitRelay(there, copysOther);
                duel.host().on(copy).move(duel.id(), Duel.THERE).expect(200);
                awaitRelay(there, copysOther);

                Response real = duel.guest().move(duel.id(), Duel.THERE).expect(200);

                assertThat(watcher.awaitVersion(3).get("event")).isEqualTo(real.at("/event"));
                assertThat(real.number("/event/version")).isEqualTo(3);
                assertNoLockIsShared(original, copy);
            }
        }
    }

    private static void assertNoLockIsShared(Server original, Server copy) {
        String id = copy.guest("Ece").id();
        copy.bean(TransactionTemplate.class).executeWithoutResult(status -> {
            copy.bean(TakenNames.class).reserve("Ayla", id);
            original.register("Ayla", "a long password");
        });
    }

    /** Returns once the listener has heard of a move that was made after this call began. */
    private static void awaitRelay(Duel duel, Server listener) {
        AtomicInteger heard = new AtomicInteger();
        Relay relay = listener.bean(Relay.class);
        relay.onHint(hint -> heard.accumulateAndGet(hint.gameId().equals(duel.id()) ? hint.version() : 0, Math::max));
        relay.watch(duel.id(), true);
        int before = duel.game().number("/version");
        Eventually.holds(() -> {
            duel.host().move(duel.id(), Duel.RESTART).expect(200);
            assertThat(heard).hasValueGreaterThan(before);
        });
    }
}
