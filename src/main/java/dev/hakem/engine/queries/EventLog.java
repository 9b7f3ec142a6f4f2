package dev.hakem.engine.queries;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.errors.Refused;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads games' logs, from rows or {@link PackedLog packed}, a page at a time, so that no log is too long to read. */
@Component
public class EventLog {
    /** A page ends with the event that takes it past this. */
    public static final int PAGE_BYTES = 1 << 20;

    private static final int PAGE_EVENTS = 1000;

    /** The bytes of the texts of the event {@code e} that may be long. */
    public static final String SIZE =
            "coalesce(octet_length(e.move), 0) + coalesce(octet_length(e.effect), 0) + coalesce(octet_length(e.dealt), 0)";

    /** Most watched games have none, and their positions say so for a fraction of what asking the log costs. */
    private static final String NEWS = withinPage("""
            (select * from unnest(?::text[], ?::int[]) as known (id, version)
                where version is distinct from (select version from latest_positions where game_id = known.id)) known
            cross join lateral events_after(known.id, known.version, ?) e""", "e.version - known.version, " + SIZE);

    /** What has followed in each game that has news. {@code more} says that the page was full. */
    public record News(Map<String, List<StoredEvent>> byGame, boolean more) {}

    private final JdbcClient jdbc;

    EventLog(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** The first page of the events after one version and up to another, which the game must have reached. */
    public List<StoredEvent> page(String gameId, long after, long upTo) {
        if (after >= upTo) {
            return List.of();
        }
        long last = Math.min(upTo, after + PAGE_EVENTS);
        List<StoredEvent> page = jdbc.sql(
                        withinPage("events e where game_id = ? and version > ? and version <= ?", "version"))
                .params(gameId, after, last)
                .query((row, number) -> GameRows.event(row))
                .list();
        return page.isEmpty() ? packed(gameId).between(after, last) : page;
    }

    /** The event with the state that play began from. */
    StoredEvent lastDeal(String gameId) {
        return jdbc.sql("select " + GameRows.EVENT
                        + " from events e where game_id = ? and dealt is not null order by version desc limit 1")
                .param(gameId)
                .query((row, number) -> GameRows.event(row))
                .optional()
                .or(() -> packed(gameId).last(row -> row.dealt() != null))
                .orElseThrow(() -> new Refused(GameRefusals.NO_SUCH_GAME));
    }

    /** Every page up to a version. No connection is held between them. */
    public void forEachPage(String gameId, int known, int upTo, Consumer<List<StoredEvent>> reader) {
        for (int after = known; after < upTo; ) {
            List<StoredEvent> page = page(gameId, after, upTo);
            reader.accept(page);
            after += page.size();
        }
    }

    /** Up to {@code each} events after each of these games' versions. Every game's first comes before any second. */
    public News after(Map<String, Integer> versions, int each) {
        Map<String, List<StoredEvent>> found = new HashMap<>();
        AtomicBoolean more = new AtomicBoolean();
        jdbc.sql(NEWS)
                .params(
                        versions.keySet().toArray(String[]::new),
                        versions.values().stream().mapToInt(Integer::intValue).toArray(),
                        each)
                .query(row -> {
                    List<StoredEvent> events = found.computeIfAbsent(row.getString("game_id"), id -> new ArrayList<>());
                    events.add(GameRows.event(row));
                    if (events.size() == each || row.getLong("before") + row.getLong("size") >= PAGE_BYTES) {
                        more.set(true);
                    }
                });
        Map<String, Integer> quiet = new HashMap<>(versions);
        quiet.keySet().removeAll(found.keySet());
        long bytes = 0;
        for (String id : packedPast(quiet)) {
            if (bytes >= PAGE_BYTES) {
                return new News(found, true);
            }
            long known = requireNonNull(versions.get(id));
            List<StoredEvent> events =
                    findPacked(id).map(log -> log.between(known, known + each)).orElse(List.of());
            if (!events.isEmpty()) {
                found.put(id, events);
            }
            bytes += events.stream().mapToLong(StoredEvent::length).sum();
            if (events.size() == each) {
                more.set(true);
            }
        }
        return new News(found, more.get());
    }

    /** The games whose packed logs go past these versions. */
    private List<String> packedPast(Map<String, Integer> versions) {
        if (versions.isEmpty()) {
            return List.of();
        }
        return jdbc.sql("""
                        select id from unnest(?::text[], ?::int[]) as known (id, version)
                        where version < (select events from packed_logs where game_id = known.id)""")
                .params(
                        versions.keySet().toArray(String[]::new),
                        versions.values().stream().mapToInt(Integer::intValue).toArray())
                .query((row, number) -> row.getString(1))
                .list();
    }

    /** A game with neither rows nor a packed log has been deleted by retention since it was read. */
    private PackedLog packed(String gameId) {
        return findPacked(gameId).orElseThrow(() -> new Refused(GameRefusals.NO_SUCH_GAME));
    }

    private Optional<PackedLog> findPacked(String gameId) {
        return jdbc.sql(PackedLog.SELECT)
                .param(gameId)
                .query((row, number) -> new PackedLog(row))
                .optional();
    }

    private static String withinPage(String from, String order) {
        return "select " + GameRows.EVENT + " from (select e.*, " + SIZE + " as size, "
                + GameRows.bytesBefore(SIZE, order) + " from " + from + ") e where before < " + PAGE_BYTES
                + " order by version";
    }
}
