package dev.hakem.features.notices;

import dev.hakem.platform.database.Database;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds each new notice once. Transactions commit out of the order of their ids, so it asks again for those it passed over. */
final class NoticeCursor {
    private static final int PAGE = 5000;
    private static final long PATIENCE_NANOS = TimeUnit.MILLISECONDS.toNanos(Database.OVERLAP_MILLIS);

    record Arrival(long id, String playerId) {}

    private final JdbcClient jdbc;

    /** By id, when it was first missed. */
    private final Map<Long, Long> gaps = new HashMap<>();

    private long highest;

    NoticeCursor(JdbcClient jdbc) {
        this.jdbc = jdbc;
        highest = newest();
    }

    List<Arrival> next() {
        long asked = System.nanoTime();
        List<Arrival> found = jdbc.sql("""
                        select id, player_id from notices where id = any(?)
                        union all (select id, player_id from notices where id >= ? order by id limit ?)
                        order by id""")
                .params(gaps.keySet().toArray(Long[]::new), highest, PAGE)
                .query((row, number) -> new Arrival(row.getLong(1), row.getString(2)))
                .list();
        if (found.isEmpty() && highest > 0) {
            // The last one was deleted, or a failover has lost it and its id will be used again.
            highest = Math.min(highest, newest());
        }
        List<Arrival> fresh = new ArrayList<>();
        for (Arrival arrival : found) {
            if (arrival.id > highest) {
                for (long id = Math.max(highest + 1, arrival.id - PAGE); id < arrival.id; id++) {
                    gaps.put(id, System.nanoTime());
                }
                highest = arrival.id;
                gaps.remove(arrival.id);
                fresh.add(arrival);
            } else if (gaps.remove(arrival.id) != null) {
                fresh.add(arrival);
            }
        }
        gaps.values().removeIf(missed -> asked - missed > PATIENCE_NANOS);
        return fresh;
    }

    private long newest() {
        return jdbc.sql("select coalesce(max(id), 0) from notices")
                .query(Long.class)
                .single();
    }
}
