package dev.hakem.features.retention;

import static java.util.Objects.requireNonNull;

import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.platform.threads.Threads;
import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Deletes games and tournaments that finished longer ago than {@code hakem.retention}, a few at a time. */
@Component
class Retention extends BackgroundJob {
    /**
     * At most 200 games, and no more once their events reach 20,000. A game whose webhook is still owed stays. Records
     * and ratings are not touched.
     */
    private static final String DELETE = """
            with old as (
                select id, final_version as version, status_at from games g
                where status = 'finished' and status_at < now() - ? * interval '1 millisecond'
                    and not exists (select from webhook_outbox where game_id = g.id)
                order by status_at limit 200 for update skip locked),
            deleted as (
                delete from games where id = any(array(
                    select id from (select id, sum(version) over (order by status_at, id) - version as before from old) sized
                    where before < 20000))
                returning id),
            logs as (delete from events where game_id = any(array(select id from deleted)))
            insert into finished_counts (games) select -count(*) from deleted having count(*) > 0""";

    private static final String DELETE_TOURNAMENTS = """
            delete from tournaments where id = any(array(
              select id from tournaments t
              where finished_at < now() - ? * interval '1 millisecond' and wake_at is null
                and not exists (select from webhook_outbox where tournament_id = t.id)
                and not exists (select from match_games where tournament_id = t.id and not counted)
              limit 5 for update skip locked))""";

    private static final Duration BETWEEN_BATCHES = Duration.ofMillis(50);

    private final JdbcClient jdbc;
    private final @Nullable Duration keep;

    Retention(JdbcClient jdbc, Settings settings) {
        super("retention", Duration.ofSeconds(2));
        this.jdbc = jdbc;
        keep = settings.retention();
    }

    @Override
    public boolean isAutoStartup() {
        return keep != null;
    }

    @Override
    protected void round() {
        jdbc.sql(DELETE_TOURNAMENTS).param(requireNonNull(keep).toMillis()).update();
        if (jdbc.sql(DELETE).param(requireNonNull(keep).toMillis()).update() > 0) {
            Threads.pause(BETWEEN_BATCHES);
            nudge();
        }
    }
}
