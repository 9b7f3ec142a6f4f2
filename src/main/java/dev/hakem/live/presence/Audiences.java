package dev.hakem.live.presence;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.engine.lifecycle.decisions.Attendance;
import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.engine.storage.PresenceRows;
import dev.hakem.live.frames.Frames;
import dev.hakem.rules.table.Chair;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads who is subscribed to games: this node's sockets as they are, and other nodes' as those last wrote them. */
@Component
public class Audiences {

    /** Subscriptions by player, with {@link PresenceWriter#WATCHER} for those who have no seat. */
    public record Audience(Map<String, Integer> sockets) {
        public Frames.Presence at(Seats seats) {
            List<Chair> online = seats.taken().stream()
                    .filter(seat ->
                            sockets.containsKey(requireNonNull(seats.at(seat)).id()))
                    .toList();
            return new Frames.Presence(online, sockets.getOrDefault(PresenceWriter.WATCHER, 0));
        }
    }

    private final JdbcClient jdbc;
    private final JdbcTemplate template;
    private final PresenceWriter own;
    private final Heartbeat heartbeat;

    Audiences(JdbcClient jdbc, JdbcTemplate template, PresenceWriter own, Heartbeat heartbeat) {
        this.jdbc = jdbc;
        this.template = template;
        this.own = own;
        this.heartbeat = heartbeat;
    }

    public Frames.Presence of(Game game) {
        return requireNonNull(of(List.of(game.id())).get(game.id())).at(game.seats());
    }

    public Map<String, Audience> of(List<String> gameIds) {
        Map<String, Audience> found = new HashMap<>();
        gameIds.forEach(id -> found.put(id, new Audience(new HashMap<>())));
        jdbc.sql(
                        "select game_id, player_id, sockets from presence where game_id = any(?) and node <> ? and sockets > 0")
                .params(gameIds.toArray(String[]::new), heartbeat.node())
                .query(row -> {
                    requireNonNull(found.get(row.getString(1)))
                            .sockets()
                            .merge(row.getString(2), row.getInt(3), Integer::sum);
                });
        found.forEach((id, audience) ->
                own.here(id).forEach((player, count) -> audience.sockets().merge(player, count, Integer::sum)));
        return found;
    }

    public Attendance attendance(String gameId) {
        return requireNonNull(template.execute(
                (ConnectionCallback<Attendance>) connection -> PresenceRows.attendance(connection, gameId)));
    }
}
