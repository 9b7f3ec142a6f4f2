package dev.hakem.engine.storage;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.queries.GameRows;
import dev.hakem.engine.queries.LogFormat;
import dev.hakem.engine.queries.PackedLog;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.limits.Heap;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A writer's own connection, and what a batch locks and reads through it. No lock is ever waited for. */
public final class BatchReads implements AutoCloseable {
    /**
     * The database's clocks, as it read them between two of this node's {@link System#nanoTime}s.
     *
     * @param startedAt when its server started, which tells it from one that has taken over
     */
    public record Reading(long now, long outage, long startedAt, long fromNanos, long toNanos) {
        /** The same, moved on to this moment. */
        public Reading carriedOn() {
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - toNanos);
            long nanos = TimeUnit.MILLISECONDS.toNanos(millis);
            return new Reading(now + millis, outage, startedAt, fromNanos + nanos, toNanos + nanos);
        }
    }

    /** The last versions of the games that could be locked. */
    public record Locks(Reading reading, Map<String, Integer> versions) {}

    /** A stored game, with the idempotency keys that its writer has not seen yet, each after its player's id. */
    public record Loaded(StoredGame game, List<String> keys) {}

    /** The text that one batch may load, at some 16 times that in heap. */
    private static final long LOAD_BYTES = Heap.BATCH / 16;

    private static final String LOAD_SIZE = "octet_length(g.options) + octet_length(coalesce(p.state, g.final_state))"
            + " + 8 * (coalesce(p.version, g.final_version) - known.version) + coalesce(octet_length(l.log), 0)";

    private static final String LOCK = """
            select to_millis(now()), (select outage_as_of(h, now()) from heartbeat h), ids, versions, to_millis(pg_postmaster_start_time())
            from lock_games(?)""";

    private static final String SINCE_LAST_MOVE =
            " and version > coalesce((select version from events where game_id = e.game_id and kind = 'move' order by version desc limit 1), 0)";

    /** Every statement here is a lookup by key. Plans made while the tables were small must say so too. */
    static final Map<String, String> PLANNER = Map.of(
            "enable_seqscan", "off",
            "enable_hashjoin", "off",
            "enable_mergejoin", "off",
            "enable_bitmapscan", "off",
            "plan_cache_mode", "force_generic_plan");

    /** What decides whether a locked player may take another seat. */
    public record Standing(boolean banned, boolean erased, int openGames) {}

    private final Connection connection;
    private final GameRows rows;
    private final String node;
    private @Nullable Reading lastReading;

    public BatchReads(Database database, GameRows rows, Heartbeat heartbeat, String name) throws SQLException {
        node = heartbeat.node();
        this.rows = rows;
        connection = database.connect(name, PLANNER);
        connection.setAutoCommit(false);
    }

    public Connection connection() {
        return connection;
    }

    public Locks lockGames(Collection<String> ids) throws SQLException {
        long asked = System.nanoTime();
        Locks locks = Statements.one(connection, LOCK, row -> locks(row, asked), texts(ids));
        lastReading = locks.reading();
        return locks;
    }

    /** Null before the first {@link #lockGames}. */
    public @Nullable Reading lastReading() {
        return lastReading;
    }

    private static Locks locks(ResultSet row, long asked) throws SQLException {
        Map<String, Integer> versions = new HashMap<>();
        if (row.getArray(3) != null) {
            String[] locked = (String[]) row.getArray(3).getArray();
            Integer[] at = (Integer[]) row.getArray(4).getArray();
            for (int i = 0; i < locked.length; i++) {
                versions.put(locked[i], at[i]);
            }
        }
        return new Locks(
                new Reading(row.getLong(1), row.getLong(2), row.getLong(5), asked, System.nanoTime()), versions);
    }

    /** Leaves out the ids that are no game's. */
    public Map<String, Boolean> areFinished(Collection<String> ids) throws SQLException {
        Map<String, Boolean> found = new HashMap<>();
        query(
                "select id, status = 'finished' from games where id = any(?)",
                row -> found.put(row.getString(1), row.getBoolean(2)),
                texts(ids));
        return found;
    }

    /** {@code known} gives each game's last version whose keys the writer has already. The largest games may be left out. */
    public List<Loaded> load(Map<String, Integer> known) throws SQLException {
        List<Loaded> loaded = new ArrayList<>();
        query(
                "select g.*, array(select player_id || key from events where game_id = g.id and version > g.known and key is not null) as keys"
                        + " from (select " + GameRows.GAME + ", known.version as known, l.log, "
                        + GameRows.bytesBefore(LOAD_SIZE, LOAD_SIZE)
                        + " from unnest(?::text[], ?::int[]) as known (id, version) join games g on g.id = known.id"
                        + GameRows.POSITION
                        + " left join lateral (select log from packed_logs where game_id = g.id and g.status = 'finished' offset 0) l on true"
                        + ") g where before < " + LOAD_BYTES,
                row -> loaded.add(new Loaded(rows.game(row), keys(row))),
                texts(known.keySet()),
                known.values().stream().mapToInt(Integer::intValue).toArray());
        return loaded;
    }

    @Nullable
    public StoredEvent eventWithKey(Game game, String playerId, String key) throws SQLException {
        List<StoredEvent> found = new ArrayList<>();
        query(
                "select " + GameRows.EVENT
                        + " from events e where e.game_id = ? and e.player_id = ? and e.key = ? order by e.version desc limit 1",
                row -> found.add(GameRows.event(row)),
                game.id(),
                playerId,
                key);
        if (found.isEmpty()) {
            query(
                    PackedLog.SELECT,
                    row -> new PackedLog(row)
                            .last(event -> playerId.equals(event.playerId()) && key.equals(event.key()))
                            .ifPresent(found::add),
                    game.id());
        }
        return found.isEmpty() ? null : found.get(0);
    }

    public NodeBacklogs otherNodes() throws SQLException {
        return new NodeBacklogs(connection, node);
    }

    /** A seat's stored offers of a draw: all of them, or those since the last move. */
    public int drawOffers(String gameId, Chair seat, boolean sinceLastMove) throws SQLException {
        String since = sinceLastMove ? SINCE_LAST_MOVE : "";
        return Statements.one(
                connection,
                "select count(*) from (select ?::text as game_id) e, lateral (select from events where game_id = e.game_id"
                        + " and kind = 'draw' and seat = ? and detail::json ->> 'action' = 'offer'" + since
                        + ") offers",
                row -> row.getInt(1),
                gameId,
                Words.of(seat));
    }

    /** A game's stored timeouts since its last move. */
    public int timeoutsInARow(String gameId) throws SQLException {
        return Statements.one(
                connection,
                "select count(*) from (select ?::text as game_id) e, lateral (select from events where game_id = e.game_id and kind = 'timeout'"
                        + SINCE_LAST_MOVE + ") timeouts",
                row -> row.getInt(1),
                gameId);
    }

    /** The players who could be locked, and those who don't exist as erased. */
    public Map<String, Standing> lockPlayers(Collection<String> ids) throws SQLException {
        Map<String, Standing> standings = new HashMap<>();
        query(
                "select * from lock_players(?)",
                row -> standings.put(
                        row.getString(1), new Standing(row.getBoolean(2), row.getBoolean(3), row.getInt(4))),
                texts(ids));
        return standings;
    }

    public int slowSoloGames(String playerId) throws SQLException {
        return Statements.one(connection, "select slow_solo_games(?)", row -> row.getInt(1), playerId);
    }

    public Map<String, GameQueries.Created> createdWith(Collection<String> creationKeys) throws SQLException {
        Map<String, GameQueries.Created> found = new HashMap<>();
        query(
                "select " + GameRows.SUMMARY + " from games g" + GameRows.POSITION
                        + " where g.creation_key = any(?) and g.creation_key is not null",
                row -> found.put(
                        row.getString("creation_key"),
                        new GameQueries.Created(rows.game(row), row.getLong("request_hash"))),
                texts(creationKeys));
        return found;
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private static List<String> keys(ResultSet row) throws SQLException {
        byte[] packed = row.getBytes("log");
        return packed == null
                ? List.of((String[]) row.getArray("keys").getArray())
                : LogFormat.read(packed).stream()
                        .filter(event -> event.key() != null)
                        .map(event -> event.playerId() + event.key())
                        .toList();
    }

    private static Object texts(Collection<String> values) {
        return values.toArray(String[]::new);
    }

    private void query(String sql, Statements.RowReader reader, Object... values) throws SQLException {
        Statements.forEach(connection, sql, reader, values);
    }
}
