package dev.hakem.features.friends;

import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who has a signed-in socket on any node. Each node writes what has changed once a second, and a silent node has nobody. */
@Component
class OnlinePlayers extends BackgroundJob {
    private static final String FRESH = "player_id = '' and as_of > now() - interval '5 seconds'";

    private static final String WRITE = """
            with gone as (delete from online_players where node = :node and player_id = any(:gone)),
            come as (insert into online_players select unnest(:come::text[]), :node on conflict do nothing)
            update online_players set as_of = now() where node = :node and %s""".formatted(FRESH);

    private final JdbcClient jdbc;
    private final PlayerFeed sockets;
    private final Heartbeat heartbeat;

    /** Empty too while what is stored is in doubt. */
    private Set<String> written = Set.of();

    OnlinePlayers(JdbcClient jdbc, PlayerFeed sockets, Heartbeat heartbeat) {
        super("online", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.sockets = sockets;
        this.heartbeat = heartbeat;
    }

    Set<String> among(List<String> playerIds) {
        Set<String> online = new HashSet<>(jdbc.sql("""
                        select player_id from online_players
                        where player_id = any(?) and node <> ? and node in (select node from online_players where %s)""".formatted(FRESH))
                .params(playerIds.toArray(String[]::new), heartbeat.node())
                .query((row, number) -> row.getString(1))
                .list());
        playerIds.stream().filter(sockets.players()::contains).forEach(online::add);
        return online;
    }

    @Override
    protected void round() {
        Set<String> now = Set.copyOf(sockets.players());
        Set<String> before = written;
        if (now.isEmpty() && before.isEmpty()) {
            return;
        }
        written = Set.of();
        if (before.isEmpty()) {
            jdbc.sql("delete from online_players where node = ? or node not in (select node from online_players where "
                            + FRESH + ")")
                    .param(heartbeat.node())
                    .update();
            jdbc.sql("insert into online_players values ('', ?)")
                    .param(heartbeat.node())
                    .update();
        }
        int vouched = jdbc.sql(WRITE)
                .param("node", heartbeat.node())
                .param("gone", before.stream().filter(id -> !now.contains(id)).toArray(String[]::new))
                .param("come", now.stream().filter(id -> !before.contains(id)).toArray(String[]::new))
                .update();
        // None means that this node was silent for too long, or that the database has restarted and emptied the table.
        written = vouched == 0 ? Set.of() : now;
    }
}
