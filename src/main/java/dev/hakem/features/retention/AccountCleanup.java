package dev.hakem.features.retention;

import dev.hakem.platform.threads.Threads;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Deletes expired tokens, and accounts that nobody can sign in to and nothing refers to. */
@Component
record AccountCleanup(JdbcClient jdbc) {
    private static final int PAGE = 1000;
    private static final Duration BETWEEN_PAGES = Duration.ofMillis(50);

    /** Anonymous or erased, and untouched for as long as a token lasts. */
    private static final String DELETE_ACCOUNTS = """
            delete from players where id = any(array(
                select id from players p
                where seq > ? and seq <= ? and name_key is null and external_id is null
                    and greatest(created_at, changed_at) < now() - interval '30 days'
                    and not exists (select from tokens where player_id = p.id and expires_at > now() - interval '1 minute')
                    and not exists (select from seats where player_id = p.id)
                    and not exists (select from audit where admin_id = p.id)
                and not exists (select from entrants where player_id = p.id)
                and not exists (select from tournaments where organiser_id = p.id)
                for update skip locked))""";

    private static final String DELETE_TOKENS = """
            delete from tokens where hash = any(array(
                select hash from tokens where expires_at < now() limit ? for update skip locked))""";

    @Scheduled(initialDelayString = "1m", fixedDelayString = "1h")
    void round() {
        while (jdbc.sql(DELETE_TOKENS).param(PAGE).update() == PAGE) {
            Threads.pause(BETWEEN_PAGES);
        }
        jdbc.sql("delete from erased_subjects where at < now() - interval '30 days' and not banned")
                .update();
        jdbc.sql("delete from password_links where expires_at < now()").update();
        long last = jdbc.sql("select max(seq) from players").query(Long.class).single();
        for (long after = 0; after < last && !Thread.currentThread().isInterrupted(); after += PAGE) {
            jdbc.sql(DELETE_ACCOUNTS).params(after, after + PAGE).update();
            Threads.pause(BETWEEN_PAGES);
        }
    }
}
