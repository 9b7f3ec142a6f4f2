package dev.hakem.features.ratings;

import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes the past records that only a slow reader of a {@link Leaderboard} could still want. */
@Component
record PastRecordCleanup(JdbcClient jdbc) {
    private static final int PAGE = 10_000;

    /** With a margin for the transactions that a first page overlapped. */
    private static final Duration KEPT = Leaderboard.CURSOR_LIFE.plusMinutes(1);

    private static final String DELETE = """
            delete from past_records where ctid = any(array(
                select ctid from past_records where replaced_at < now() - ? * interval '1 second'
                limit ? for update skip locked))""";

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1m")
    void round() {
        int deleted;
        do {
            deleted = jdbc.sql(DELETE).params(KEPT.toSeconds(), PAGE).update();
        } while (deleted == PAGE);
    }
}
