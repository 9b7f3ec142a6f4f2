package dev.hakem.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.Duel;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class BusyPoolTest {
    @Test
    void aBusyPoolIsNoOutage() throws SQLException {
        Server server = Server.shared();
        Duel duel = Duel.active(server);
        List<Connection> all = new ArrayList<>();
        try {
            while (all.size() < 10) {
                all.add(server.bean(DataSource.class).getConnection());
            }

            Response read = duel.host().game(duel.id()).expect(429, "rate_limited");
            assertThat(read.header("Retry-After")).isNotNull();
            assertThat(read.text("/error")).contains("maximum-pool-size");
            server.nobody().post("/api/auth/guest").expect(429, "rate_limited");
            duel.host().move(duel.id(), Duel.RESTART).expect(200);
        } finally {
            for (Connection each : all) {
                each.close();
            }
        }
    }
}
