package dev.hakem.live.relay;

import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * The name that nodes share when they store in the very same tables. A stored id would go with every copy, and a copy
 * of the files even keeps the system's identifier. So the name is of the running server, the database and the table.
 * A failover changes it, and every node follows within a second.
 */
@Component
public class Channel extends BackgroundJob {
    private static final String PARTS = """
            select concat_ws(' ', secret, extract(epoch from pg_postmaster_start_time()),
                (select oid from pg_database where datname = current_database()), tableoid)
            from relay_secret where one""";

    private final JdbcClient jdbc;
    private volatile @Nullable String name;

    Channel(JdbcClient jdbc) {
        super("relay-channel", Duration.ofSeconds(1));
        this.jdbc = jdbc;
    }

    /** Null until the database has first answered. */
    public @Nullable String name() {
        return name;
    }

    @Override
    protected void round() {
        String parts = jdbc.sql(PARTS).query(String.class).optional().orElse(null);
        if (parts == null) {
            jdbc.sql("insert into relay_secret default values on conflict do nothing")
                    .update();
            nudge();
        } else {
            name = "hakem:" + DigestUtils.sha256Hex(parts).substring(0, 24);
        }
    }
}
