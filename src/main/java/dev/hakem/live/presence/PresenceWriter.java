package dev.hakem.live.presence;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.ShutdownOrder;
import dev.hakem.referee.storage.Heartbeat;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Keeps this node's rows of the table {@code presence}, under a lease. Sockets and requests only leave a note in memory,
 * and a few times a second what has changed is written in one go.
 */
@Component
public class PresenceWriter extends BackgroundJob {

    /** Stands for everyone who has no seat. */
    public static final String WATCHER = "";

    private static final Duration TIDY_EVERY = Duration.ofSeconds(1);

    /** Requests may name any id, so while the database is away the notes must stop somewhere. */
    private static final int MAX_NOTES = 200_000;

    /** Here and in {@link #TIDY}, {@code offset 0} keeps a lookup from being planned as a join of whole tables. */
    private static final String WRITE = """
            with written as (
              insert into presence as p (game_id, node, player_id, sockets, has_subscribed, seen_at)
              select n.game_id, :node, n.player_id, n.sockets, n.subscribed, now()
              from unnest(:games::text[], :players::text[], :sockets::int[], :subscribed::bool[]) as n (game_id, player_id, sockets, subscribed)
              where exists (select from positions where game_id = n.game_id offset 0)
                and (n.subscribed or exists (select from seats where game_id = n.game_id and player_id = n.player_id))
              on conflict (game_id, node, player_id) do update
              set sockets = excluded.sockets, has_subscribed = p.has_subscribed or excluded.has_subscribed, seen_at = now())
            update presence_leases set as_of = from_millis(:asOf) where node = :node""";

    /** A node's players count as seen until its lease ends, since that it died is not their doing. */
    private static final String END_LEASES = """
            with lapsed as (delete from presence_leases where as_of < now() - interval '3 seconds' or node = ? returning node)
            update presence set sockets = 0, seen_at = now() where node in (select node from lapsed) and sockets > 0""";

    private static final String TIDY = """
            delete from presence where ctid = any(array(
              select ctid from presence p where not exists (select from positions where game_id = p.game_id offset 0)
              limit 20000 for update skip locked))""";

    private record Who(String gameId, String playerId) {}

    private final JdbcClient jdbc;
    private final Heartbeat heartbeat;

    /** By game, then by player. */
    private final Map<String, Map<String, Integer>> sockets = new ConcurrentHashMap<>();

    /** What is unwritten: true where a subscription began or ended, and false for a mere request. */
    private final Map<Who, Boolean> notes = new ConcurrentHashMap<>();

    private long tidiedNanos = System.nanoTime();

    PresenceWriter(JdbcClient jdbc, Heartbeat heartbeat) {
        super("presence", Duration.ofMillis(250));
        this.jdbc = jdbc;
        this.heartbeat = heartbeat;
    }

    /** Counts a subscription in (1) or out (-1). */
    public void count(String gameId, String playerId, int change) {
        sockets.compute(gameId, (id, before) -> {
            Map<String, Integer> players = before == null ? new ConcurrentHashMap<>(2) : before;
            players.merge(playerId, change, (a, b) -> a + b == 0 ? null : a + b);
            return players.isEmpty() ? null : players;
        });
        notes.put(new Who(gameId, playerId), true);
    }

    /** Notes a signed-in request about a game. */
    public void asked(String gameId, String playerId) {
        if (!here(gameId).containsKey(playerId) && Ids.plausible(gameId) && notes.size() < MAX_NOTES) {
            notes.putIfAbsent(new Who(gameId, playerId), false);
        }
    }

    /** This node's subscriptions to a game, by player. */
    Map<String, Integer> here(String gameId) {
        return sockets.getOrDefault(gameId, Map.of());
    }

    @Override
    protected void round() {
        if (!write()) {
            // The lease had lapsed, or the database has restarted and emptied these tables.
            sockets.forEach((gameId, players) ->
                    players.keySet().forEach(player -> notes.put(new Who(gameId, player), true)));
            jdbc.sql("insert into presence_leases values (?, now() - interval '1 second')")
                    .param(heartbeat.node())
                    .update();
            nudge();
        } else if (System.nanoTime() - tidiedNanos > TIDY_EVERY.toNanos()) {
            tidiedNanos = System.nanoTime();
            jdbc.sql(END_LEASES).param("").update();
            jdbc.sql(TIDY).update();
        }
    }

    @Override
    public void stop() {
        super.stop();
        try {
            write();
            jdbc.sql(END_LEASES).param(heartbeat.node()).update();
        } catch (DataAccessException e) {
            // The lease lapses by itself.
        }
    }

    /** After the sockets have closed. */
    @Override
    public int getPhase() {
        return ShutdownOrder.RELAY;
    }

    /** False when this node has no lease. */
    private synchronized boolean write() {
        long asOf = heartbeat.databaseMillis();
        Map<Who, Boolean> taken = new LinkedHashMap<>();
        notes.keySet().forEach(who -> taken.put(who, requireNonNull(notes.remove(who))));
        Set<Who> changed = taken.keySet();
        try {
            return jdbc.sql(WRITE)
                            .param("node", heartbeat.node())
                            .param("asOf", asOf)
                            .param("games", changed.stream().map(Who::gameId).toArray(String[]::new))
                            .param(
                                    "players",
                                    changed.stream().map(Who::playerId).toArray(String[]::new))
                            .param(
                                    "sockets",
                                    changed.stream()
                                            .mapToInt(who -> here(who.gameId()).getOrDefault(who.playerId(), 0))
                                            .toArray())
                            .param("subscribed", taken.values().toArray(Boolean[]::new))
                            .update()
                    > 0;
        } catch (RuntimeException unwritten) {
            taken.forEach((who, subscribed) -> notes.merge(who, subscribed, Boolean::logicalOr));
            throw unwritten;
        }
    }
}
