package dev.hakem.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.database.Database;
import dev.hakem.testing.Databases;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Postgres;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import java.net.InetAddress;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "It needs signals")
class FailoverTest {
    @Test
    void theServerKeepsOffAStandbyAndFollowsAPromotion() {
        try (PrimaryAndStandby databases = new PrimaryAndStandby()) {
            List<Proxy> hosts = databases.newProxies(InetAddress.getLoopbackAddress());
            Postgres primary = databases.primary();
            List<String> settings =
                    primary.settingsVia(hosts.stream().map(Proxy::port).toList());
            try (Server server = Server.start(primary, settings.toArray(String[]::new))) {
                Duel duel = Duel.active(server);
                Socket watcher = duel.guest().socket();
                watcher.subscribe(duel.id());
                long began = System.currentTimeMillis();

                // Every address leads to the standby for a while, as a stale name in DNS would.
                hosts.get(0).pointAt(databases.standby().port()).cut(Proxy.ALL).close();
                Probes.awaitReadiness(server, 503);
                server.nobody().post("/api/auth/guest").expect(503, "unavailable");
                hosts.get(0).pointAt(primary.port());
                awaitSignUp(server);
                int version = Probes.insist(duel.host(), duel.id(), Duel.THERE, "before")
                        .number("/event/version");

                databases.killPrimary();
                Probes.awaitReadiness(server, 503);
                duel.host().move(duel.id(), Duel.BACK, "during").expect(503, "unavailable");
                Eventually.within(Eventually.PATIENCE)
                        .until(() -> databases
                                        .standby()
                                        .count(
                                                "select count(*) from heartbeat where beat_at < now() - interval '3 seconds'")
                                == 1);
                databases.promote();

                Response retry = Probes.insist(duel.host(), duel.id(), Duel.THERE, "before");
                assertThat(retry.header("Idempotent-Replayed")).isEqualTo("true");
                assertThat(retry.number("/event/version")).isEqualTo(version);
                Response next = Probes.insist(duel.host(), duel.id(), Duel.BACK, "during");
                Probes.assertCaughtUpOrResumes(duel.guest(), watcher, next.number("/event/version"));
                awaitSignUp(server);
                // The outage goes on until there is a new standby, so it may be credited in parts.
                assertThat(String.join(" ", duel.kinds())).matches(".* move( time_credited)+ move");
                long credited = duel.host()
                        .events(duel.id())
                        .at("/items")
                        .valueStream()
                        .mapToLong(event -> event.path("millis").asLong(0))
                        .sum();
                assertThat(credited).isBetween(3000L, System.currentTimeMillis() - began);
            } finally {
                hosts.forEach(Proxy::close);
            }
        }
    }

    @Test
    void aFrozenHostIsPassedOver() throws SQLException {
        Postgres database = Postgres.newDatabase();
        try (Proxy frozen = Proxy.to(database);
                Proxy sound = Proxy.to(database);
                Proxy.Repair stall = frozen.stall(Proxy.ALL)) {
            Database reached = Databases.open(database.settingsVia(List.of(frozen.port(), sound.port())));

            try (Connection connection = reached.connect("test")) {
                assertThat(connection.getCatalog()).isEqualTo(database.database());
            }
        }
    }

    private static void awaitSignUp(Server server) {
        Eventually.holds(() -> server.nobody().post("/api/auth/guest").expect(201));
    }
}
