package dev.hakem.features.notices;

import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.accounts.PlayerErased;
import java.time.Duration;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Keeps each inbox to its newest notices, and deletes what an erased player leaves. */
@Component
class NoticeCleanup extends BackgroundJob {
    static final int MOST = 200;
    private static final int DAYS = 30;
    private static final int PAGE = 5000;

    /** How many notices a node that starts looks back over, for inboxes that grew while none was running. */
    private static final int LOOK_BACK = 10 * PAGE;

    private static final String OLD =
            "select id from (select id, at from notices order by id limit ?) oldest where at < now() - ? * interval '1 day'";

    private static final String SURPLUS = """
            select surplus.id from (select distinct player_id from notices where id > ? and id <= ?) grown,
                lateral (select id from notices where player_id = grown.player_id order by id desc offset ?) surplus""";

    private final JdbcClient jdbc;
    private long checkedUpTo = -1;

    NoticeCleanup(JdbcClient jdbc) {
        super("notice-cleanup", Duration.ofMinutes(1));
        this.jdbc = jdbc;
    }

    @Override
    protected void round() {
        long newest = jdbc.sql("select coalesce(max(id), 0) from notices")
                .query(Long.class)
                .single();
        long from = checkedUpTo < 0 ? Math.max(0, newest - LOOK_BACK) : checkedUpTo;
        long to = Math.min(newest, from + PAGE);
        delete(jdbc.sql(SURPLUS).params(from, to, MOST));
        checkedUpTo = to;
        if (delete(jdbc.sql(OLD).params(PAGE, DAYS)) == PAGE || to < newest) {
            nudge();
        }
        jdbc.sql("""
                delete from pushes where due_at < now() - interval '1 day'
                    or not exists (select from push_subscriptions where id = subscription_id)""").update();
    }

    /** It waits for no lock, so that it can't deadlock with a reader or another node. */
    private int delete(JdbcClient.StatementSpec chosen) {
        List<Long> ids = chosen.query((row, number) -> row.getLong(1)).list();
        return ids.isEmpty()
                ? 0
                : jdbc.sql(
                                "delete from notices where id = any(array(select id from notices where id = any(?) for update skip locked))")
                        .param(ids.toArray(Long[]::new))
                        .update();
    }

    @EventListener
    void forget(PlayerErased erased) {
        jdbc.sql("delete from notices where player_id = ?")
                .param(erased.playerId())
                .update();
    }
}
