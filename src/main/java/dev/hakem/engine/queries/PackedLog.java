package dev.hakem.engine.queries;

import dev.hakem.engine.types.StoredEvent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code packed_logs}. A log moves there whole, in one transaction, and never back. So a reader that looks in
 * {@code events} first and here second can't miss it.
 */
public final class PackedLog {
    /** A longer log stays as rows, since a packed one is read whole. */
    public static final int MAX_EVENTS = 5000;

    /** The same for its text. It is less than a page, so no page of a packed log ends early. */
    public static final int MAX_BYTES = EventLog.PAGE_BYTES / 2;

    /** The query for the constructor. It takes the game's id. */
    public static final String SELECT = """
            select log, array(select array[id, name] from players where id = any(l.players)) as names
            from packed_logs l where game_id = ?""";

    private final List<EventRow> rows;
    private final Map<@Nullable String, @Nullable String> names = new HashMap<>();

    public PackedLog(ResultSet row) throws SQLException {
        rows = LogFormat.read(row.getBytes("log"));
        for (Object player : (Object[]) row.getArray("names").getArray()) {
            String[] idAndName = (String[]) player;
            names.put(idAndName[0], idAndName[1]);
        }
    }

    public Optional<StoredEvent> last(Predicate<EventRow> wanted) {
        return rows.stream().filter(wanted).reduce((earlier, later) -> later).map(this::event);
    }

    List<StoredEvent> between(long after, long upTo) {
        return rows.stream().skip(after).limit(upTo - after).map(this::event).toList();
    }

    private StoredEvent event(EventRow row) {
        return row.toEvent(names.get(row.playerId()));
    }
}
