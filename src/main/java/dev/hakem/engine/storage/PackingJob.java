package dev.hakem.engine.storage;

import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Has games packed in the order that they finished. One node at a time works on each of {@code packing_ranges}. */
@Component
class PackingJob extends BackgroundJob {
    private static final int BATCH_GAMES = 200;

    /** The backlog gets a fifth of this thread's time, so that it slows down when the database does. */
    private static final int REST_PER_WORK = 4;

    /** The wait outlasts any transaction, so no game can turn up behind the range's start. */
    private static final String NEXT = """
            select g.id, g.status_at::text
            from (select * from packing_ranges where name = ? for update skip locked) r cross join lateral (
                select id, status_at from games
                where status = 'finished' and status_at between r.after_at and least(r.until, now() - interval '20 seconds')
                    and (status_at, id) > (r.after_at, r.after_id)
                order by status_at, id limit %d) g
            order by g.status_at, g.id""".formatted(BATCH_GAMES);

    private record Finished(String id, String at) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final LogPacker packer;

    PackingJob(JdbcClient jdbc, TransactionTemplate transactions, LogPacker packer) {
        super("packing", Duration.ofSeconds(2));
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.packer = packer;
    }

    @Override
    protected void round() {
        if (packNext("recent")) {
            nudge();
            return;
        }
        long start = System.nanoTime();
        if (packNext("backlog")) {
            Threads.pause(Duration.ofNanos(REST_PER_WORK * (System.nanoTime() - start)));
            nudge();
        }
    }

    /** Returns whether more games are due. */
    private boolean packNext(String range) {
        return transactions.execute(transaction -> {
            List<Finished> games = jdbc.sql(NEXT)
                    .param(range)
                    .query((row, number) -> new Finished(row.getString(1), row.getString(2)))
                    .list();
            if (games.isEmpty()) {
                return false;
            }
            int done = packer.pack(games.stream().map(Finished::id).toList());
            Finished last = games.get(done - 1);
            jdbc.sql("update packing_ranges set after_at = ?::timestamptz, after_id = ? where name = ?")
                    .params(last.at(), last.id(), range)
                    .update();
            return done < games.size() || done == BATCH_GAMES;
        });
    }
}
