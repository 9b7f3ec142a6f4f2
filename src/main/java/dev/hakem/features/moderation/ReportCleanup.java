package dev.hakem.features.moderation;

import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes reports that were closed a while ago, and open ones that nobody has dealt with or added to for longer. */
@Component
record ReportCleanup(JdbcClient jdbc) {
    private static final int PAGE = 1000;

    private static final String DELETE = """
            delete from reports where id = any(array(
                select id from reports
                where updated_at < now() - case when resolution is null then interval '90 days' else interval '30 days' end
                limit ? for update skip locked))""";

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    void round() {
        int deleted;
        do {
            deleted = jdbc.sql(DELETE).param(PAGE).update();
        } while (deleted == PAGE);
    }
}
