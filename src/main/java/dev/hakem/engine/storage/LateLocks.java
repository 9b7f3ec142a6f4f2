package dev.hakem.engine.storage;

import dev.hakem.platform.database.Pipeline;
import java.util.List;
import java.util.Map;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;

/** Locks that a batch takes only as it writes, which saves it a round trip. If a game has moved on, the write fails. */
public final class LateLocks {
    /** As long as a node that held its locks could have stayed silent. */
    private static final long PATIENCE_MILLIS = 3000;

    private LateLocks() {}

    /**
     * Add it before the batch's writes.
     *
     * @param heardOf by game, a version that the writer has from the relay and not from the database
     * @param decidedAt the time that the changes were decided by
     */
    public static void take(
            Pipeline transaction,
            List<EncodedChange> changes,
            Map<String, Integer> heardOf,
            BatchReads.Reading decidedAt) {
        transaction.add(
                "select lock_late(?, ?, ?, ?, ?)",
                changes.stream().map(change -> change.game().id()).distinct().toArray(String[]::new),
                heardOf.keySet().toArray(String[]::new),
                heardOf.values().stream().mapToInt(Integer::intValue).toArray(),
                decidedAt.startedAt(),
                decidedAt.now() + PATIENCE_MILLIS);
    }

    /** Whether the database refused a batch for having come too late. It has then stored none of it. */
    public static boolean cameTooLate(Throwable failure) {
        ServerErrorMessage error = failure instanceof PSQLException refusal ? refusal.getServerErrorMessage() : null;
        return error != null && ("HK001".equals(error.getSQLState()) || "events_pkey".equals(error.getConstraint()));
    }
}
