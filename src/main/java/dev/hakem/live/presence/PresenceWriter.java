package dev.hakem.live.presence;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.storage.Heartbeat;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.ShutdownOrder;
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

    /**
     * After a split, a write that the node gave up on can still arrive, behind its newer ones. So one that is older than a lease
     * does nothing. Here and in {@link #TIDY}, {@code offset 0} keeps a lookup from being planned as a join of whole tables.
     */
    private static final String WRITE = """
            with timely as (select where from_millis(:asOf) > now() - interval '3 seconds'),
            written as (
              insert into presence as p (game_id, node, player_id, sockets, has_subscribed, seen_at)
              select n.game_id, :node, n.player_id, n.sockets, n.subscribed, from_millis(n.seen)
              from unnest(:games::text[], :players::text[], :sockets::int[], :subscribed::bool[], :seen::bigint[])
                as n (game_id, player_id, sockets, subscribed, seen)
              where exists (select from timely) and exists (select from positions where game_id = n.game_id offset 0)
                and (n.subscribed or exists (select from seats where game_id = n.game_id and player_id = n.player_id))
              on conflict (game_id, node, player_id) do update
              set sockets = excluded.sockets, has_subscribed = p.has_subscribed or excluded.has_subscribed,
                seen_at = greatest(p.seen_at, excluded.seen_at))
            update presence_leases set as_of = from_millis(:asOf) where node = :node and exists (select from timely)""";

    /** A node's players count as seen until its lease ends, since that it died is not their doing. */
    private static final String END_LEASES = """
            with lapsed as (delete from presence_leases where as_of < now() - interval '3 seconds' or node = ? returning node)
            update presence set sockets = 0, seen_at = now() where node in (select node from lapsed) and sockets > 0""";

    private static final String TIDY = """
            delete from presence where ctid = any(array(
              select ctid from presence p where not exists (select from positions where game_id = p.game_id offset 0)
              limit 20000 for update skip locked))""";

    private record Who(String gameId, String playerId) {}

    /** {@code subscribed} is true where a subscription began or ended, and false for a mere request. */
    private record Note(boolean subscribed, long seenAt) {
        Note with(Note other) {
            return new Note(subscribed || other.subscribed, Math.max(seenAt, other.seenAt));
        }
    }

    private final JdbcClient jdbc;
    private final Heartbeat heartbeat;

    /** By game, then by player. */
    private final Map<String, Map<String, Integer>> sockets = new ConcurrentHashMap<>();

    /** What is unwritten. */
    private final Map<Who, Note> notes = new ConcurrentHashMap<>();

    /** Requests that need no writing unless their player's socket turns out to have been dead. */
    private final Map<Who, Long> askedWhileHere = new ConcurrentHashMap<>();

    private long tidiedNanos = System.nanoTime();

    PresenceWriter(JdbcClient jdbc, Heartbeat heartbeat) {
        super("presence", Duration.ofMillis(250));
        this.jdbc = jdbc;
        this.heartbeat = heartbeat;
    }

    public void arrived(String gameId, String playerId) {
        count(gameId, playerId, 1);
        notes.merge(new Who(gameId, playerId), new Note(true, heartbeat.databaseMillis()), Note::with);
    }

    /** A socket that had been silent for a while was gone for that long, unless its player has made a request since. */
    public void left(String gameId, String playerId, long silentMillis) {
        count(gameId, playerId, -1);
        Who who = new Who(gameId, playerId);
        long asked = requireNonNullElse(askedWhileHere.remove(who), 0L);
        notes.merge(who, new Note(true, Math.max(asked, heartbeat.databaseMillis() - silentMillis)), Note::with);
    }

    /** Notes a signed-in request about a game. */
    public void asked(String gameId, String playerId) {
        Who who = new Who(gameId, playerId);
        long now = heartbeat.databaseMillis();
        if (here(gameId).containsKey(playerId)) {
            askedWhileHere.put(who, now);
            if (here(gameId).containsKey(playerId)) {
                return;
            }
            askedWhileHere.remove(who);
        }
        if (Ids.plausible(gameId) && notes.size() < MAX_NOTES) {
            notes.merge(who, new Note(false, now), Note::with);
        }
    }

    private void count(String gameId, String playerId, int change) {
        sockets.compute(gameId, (id, before) -> {
            Map<String, Integer> players = before == null ? new ConcurrentHashMap<>(2) : before;
            players.merge(playerId, change, (a, b) -> a + b == 0 ? null : a + b);
            return players.isEmpty() ? null : players;
        });
    }

    /** This node's subscriptions to a game, by player. */
    Map<String, Integer> here(String gameId) {
        return sockets.getOrDefault(gameId, Map.of());
    }

    @Override
    protected void round() {
        if (!write()) {
            // The write was late, the lease had lapsed, or the database has restarted and emptied these tables.
            sockets.forEach((gameId, players) -> players.keySet()
                    .forEach(player -> notes.put(new Who(gameId, player), new Note(true, heartbeat.databaseMillis()))));
            int leased = jdbc.sql(
                            "insert into presence_leases values (?, now() - interval '1 second') on conflict do nothing")
                    .param(heartbeat.node())
                    .update();
            if (leased > 0) {
                nudge();
            }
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

    /** False when this node has no lease, or the write was late. Its notes are then kept. */
    private synchronized boolean write() {
        long asOf = heartbeat.databaseMillis();
        Map<Who, Note> taken = new LinkedHashMap<>();
        notes.keySet().forEach(who -> taken.put(who, requireNonNull(notes.remove(who))));
        Set<Who> changed = taken.keySet();
        boolean written = false;
        try {
            written = jdbc.sql(WRITE)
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
                            .param(
                                    "subscribed",
                                    taken.values().stream()
                                            .map(Note::subscribed)
                                            .toArray(Boolean[]::new))
                            .param(
                                    "seen",
                                    taken.values().stream()
                                            .mapToLong(Note::seenAt)
                                            .toArray())
                            .update()
                    > 0;
            return written;
        } finally {
            if (!written) {
                taken.forEach((who, note) -> notes.merge(who, note, Note::with));
            }
        }
    }
}
