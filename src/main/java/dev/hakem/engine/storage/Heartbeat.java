package dev.hakem.engine.storage;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.database.Database;
import dev.hakem.platform.text.Ids;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.ShutdownOrder;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.boot.context.event.ApplicationReadyEvent;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.support.JdbcUtils;
import org.springframework.stereotype.Component;

/**
 * Proves twice a second that this node can store moves. That is what readiness reports, and a gap between the beats of
 * all nodes is the outage that games are credited.
 */
@Component("storage")
public class Heartbeat extends BackgroundJob implements HealthIndicator {
    private static final Logger LOG = LoggerFactory.getLogger(Heartbeat.class);
    private static final long STALE_NANOS = TimeUnit.SECONDS.toNanos(3);

    /** Long enough to replace one connection that died silently, and for a balancer to see readiness fall first. */
    private static final long CUT_OFF_NANOS = TimeUnit.SECONDS.toNanos(5);

    private static final String DISK_FULL = "53100";

    /** The two writes change nothing, but need the same rights and table locks as a move. */
    private static final String BEAT = """
            with a as (update positions set version = version where false), b as (insert into events select * from events where false)
            update heartbeat h set outage = outage_as_of(h, now()), beat_at = greatest(beat_at, now()),
              resumed_at = case when %s or outage_as_of(h, now()) > outage then now() else resumed_at end returning outage, to_millis(clock_timestamp())""";

    /** A full disk may still take a beat, which updates in place. It won't take a new row. */
    private static final String TRIAL = """
            begin; insert into events (game_id, version, at, kind, status, move)
            values (gen_random_uuid(), 0, now(), '', '', repeat('.', 1500)); rollback""";

    private final String node = Ids.id();
    private final Database database;
    private final AtomicBoolean opened = new AtomicBoolean();
    private volatile Supplier<Map<String, Long>> backlog = Map::of;
    private @Nullable Connection connection;
    private volatile boolean canStore = true;
    private volatile boolean doubted;
    private volatile long beatNanos = System.nanoTime();
    /** When the first beat began that the database has yet to answer. */
    private volatile @Nullable Long askedNanos;

    private volatile long outage;
    private volatile long clockOffset;

    Heartbeat(Database database) {
        super("heartbeat", Duration.ofMillis(500));
        this.database = database;
    }

    public String node() {
        return node;
    }

    /** Has each beat tell other nodes how long each game's oldest command has waited here. */
    public void reportBacklog(Supplier<Map<String, Long>> waits) {
        backlog = waits;
    }

    /** False from a failed beat until a good one. Commands are then refused at once, rather than left to time out. */
    public boolean canStore() {
        return canStore;
    }

    /**
     * Whether the database has long been out of this node's reach. Other nodes may have it, and then clocks run. It counts from a
     * beat's start, so a pause of this process between beats is not taken for it.
     */
    public boolean isCutOff() {
        Long since = askedNanos;
        return since != null && System.nanoTime() - since > CUT_OFF_NANOS;
    }

    /** The running total of outages, as of the last beat. */
    public long outage() {
        return outage;
    }

    public long databaseMillis() {
        return System.currentTimeMillis() + clockOffset;
    }

    /** A batch has failed, so the next beat must prove more. */
    public void doubt() {
        doubted = true;
        nudge();
    }

    @EventListener(ApplicationReadyEvent.class)
    void opened() {
        opened.set(true);
        nudge();
    }

    @Override
    public Health health() {
        return (canStore && System.nanoTime() - beatNanos < STALE_NANOS ? Health.up() : Health.down()).build();
    }

    @Override
    protected void round() throws SQLException {
        boolean fresh = connection == null;
        askedNanos = requireNonNullElse(askedNanos, System.nanoTime());
        try {
            beat();
            askedNanos = null;
        } catch (SQLException e) {
            if (DISK_FULL.equals(e.getSQLState())) {
                // That is an answer, and every node gets it.
                askedNanos = null;
            }
            disconnect();
            // One broken connection is no outage, unless it has hung for so long that commands are waiting.
            if (fresh || System.nanoTime() - beatNanos > STALE_NANOS) {
                canStore = false;
                throw e;
            }
            nudge();
        }
    }

    private void beat() throws SQLException {
        // A node that is new, or was cut off, may be why players are away.
        boolean resuming = opened.getAndSet(false) || connection == null;
        if (connection == null) {
            connection = database.connect("heartbeat");
        }
        try (Statement statement = connection.createStatement()) {
            if (doubted) {
                statement.execute(TRIAL);
                doubted = false;
            }
            try (ResultSet row = statement.executeQuery(BEAT.formatted(resuming))) {
                row.next();
                outage = row.getLong(1);
                clockOffset = row.getLong(2) - System.currentTimeMillis();
            }
        }
        NodeBacklogs.publish(connection, node, databaseMillis(), backlog.get());
        beatNanos = System.nanoTime();
        if (!canStore) {
            LOG.info("Moves can be stored again");
            canStore = true;
        }
    }

    @Override
    public void start() {
        // The gap that a restart left is closed before any command is taken.
        try {
            beat();
        } catch (SQLException e) {
            canStore = false;
        }
        super.start();
    }

    @Override
    public void stop() {
        super.stop();
        try {
            if (connection != null) {
                NodeBacklogs.withdraw(connection, node);
            }
        } catch (SQLException e) {
            LOG.debug("Other nodes will wait a moment for this one", e);
        }
        disconnect();
    }

    @Override
    public int getPhase() {
        return ShutdownOrder.RELAY;
    }

    private void disconnect() {
        JdbcUtils.closeConnection(connection);
        connection = null;
    }
}
