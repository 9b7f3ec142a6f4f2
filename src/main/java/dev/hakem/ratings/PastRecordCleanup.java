package dev.hakem.ratings;

import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes the past records that only a slow reader of a {@link Leaderboard} could still want. */
@Component
class PastRecordCleanup extends BackgroundJob {
    private static final int PAGE = 10_000;

    /** With a margin for the transactions that a first page overlapped. */
    private static final Duration KEPT = Leaderboard.CURSOR_LIFE.plusMinutes(1);

    private static final String DELETE = """
            delete from past_records where ctid = any(array(
                select ctid from past_records where replaced_at < now() - ? * interval '1 second'
                limit ? for update skip locked))""";

    private final JdbcClient jdbc;

    PastRecordCleanup(JdbcClient jdbc) {
        super("past-record-cleanup", Duration.ofMinutes(1));
        this.jdbc = jdbc;
    }

    @Override
    protected void round() {
        if (jdbc.sql(DELETE).params(KEPT.toSeconds(), PAGE).update() == PAGE) {
            nudge();
        }
    }
}
