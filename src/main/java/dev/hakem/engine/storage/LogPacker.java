package dev.hakem.engine.storage;

import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.EventRow;
import dev.hakem.engine.queries.LogFormat;
import dev.hakem.engine.queries.PackedLog;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.zip.Deflater;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Moves finished games' rows from {@code events} to {@code packed_logs}, a batch in a transaction. */
@Component
public class LogPacker {
    private static final int BATCH_BYTES = 2 << 20;

    /**
     * The lock keeps retention off the games. The sums stop at the batch's events, and the first game always passes.
     * One that is too long, unfinished or packed already has no size.
     */
    private static final String MEASURE = """
            with locked as (
                select id, place, case when final_version <= %1$d then final_version else 0 end as events
                from unnest(?::text[]) with ordinality as wanted (id, place) join games g using (id) for key share of g)
            select id, place, before < %1$d as fits, (
                select sum(octet_length(concat(key, detail)) + %2$s)
                from events_after(g.id, 0, case when before < %1$d then g.events else 0 end) e having count(*) = g.events) as bytes
            from (select *, sum(events) over (order by place) - events as before from locked) g
            order by place""".formatted(PackedLog.MAX_EVENTS, EventLog.SIZE);

    private record Measured(String id, int place, boolean fits, long bytes) {}

    private final JdbcClient jdbc;
    private final JdbcTemplate batches;
    private final TransactionTemplate transactions;

    LogPacker(JdbcClient jdbc, JdbcTemplate batches, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.batches = batches;
        this.transactions = transactions;
    }

    /** Returns how many of the games, from the first on, have been packed or passed over: at least one, if any. */
    public int pack(List<String> ids) {
        return transactions.execute(transaction -> {
            List<String> chosen = new ArrayList<>();
            int done = ids.size();
            long bytes = 0;
            for (Measured game : measure(ids)) {
                if (!game.fits() || bytes >= BATCH_BYTES) {
                    done = game.place() - 1;
                    break;
                }
                if (game.bytes() > 0 && game.bytes() <= PackedLog.MAX_BYTES) {
                    chosen.add(game.id());
                    bytes += game.bytes();
                }
            }
            if (!chosen.isEmpty()) {
                store(takeRows(chosen));
            }
            return done;
        });
    }

    private List<Measured> measure(List<String> ids) {
        return jdbc.sql(MEASURE)
                .param(ids.toArray(String[]::new))
                .query((row, number) -> new Measured(
                        row.getString("id"), row.getInt("place"), row.getBoolean("fits"), row.getLong("bytes")))
                .list();
    }

    private Map<String, List<EventRow>> takeRows(List<String> ids) {
        Map<String, List<EventRow>> logs = new HashMap<>();
        jdbc.sql("delete from events where game_id = any(?) returning *")
                .param(ids.toArray(String[]::new))
                .query(row -> {
                    logs.computeIfAbsent(row.getString("game_id"), id -> new ArrayList<>())
                            .add(EventRow.of(row));
                });
        return logs;
    }

    private void store(Map<String, List<EventRow>> logs) {
        List<Object[]> packed = new ArrayList<>();
        Deflater deflater = new Deflater();
        try {
            logs.forEach((id, rows) -> {
                rows.sort(Comparator.comparingInt(EventRow::version));
                byte[] log = LogFormat.write(rows, deflater);
                // The rows are the only other copy.
                if (!LogFormat.read(log).equals(rows)) {
                    throw new IllegalStateException("The log of game " + id + " would change if it were packed");
                }
                String[] players = rows.stream()
                        .map(EventRow::playerId)
                        .filter(Objects::nonNull)
                        .distinct()
                        .toArray(String[]::new);
                packed.add(new Object[] {id, rows.size(), players, log});
            });
        } finally {
            deflater.end();
        }
        batches.batchUpdate("insert into packed_logs (game_id, events, players, log) values (?, ?, ?, ?)", packed);
    }
}
