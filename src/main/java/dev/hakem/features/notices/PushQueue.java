package dev.hakem.features.notices;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The pushes that are owed. A subscription's go one at a time and in order, so a service that asks for a rest gets it. */
@Component
record PushQueue(JdbcClient jdbc) {

    /** A push that this node has taken. */
    @SuppressWarnings("ArrayRecordComponent")
    record Owed(
            long subscriptionId,
            long noticeId,
            String endpoint,
            byte[] p256dh,
            byte[] auth,
            String site,
            int failures) {}

    /** For notices that a socket has had. */
    void takeBack(List<Long> noticeIds) {
        jdbc.sql("delete from pushes where notice_id = any(?)")
                .param(noticeIds.toArray(Long[]::new))
                .update();
    }

    /** No other node sends to these subscriptions until the lease is over. */
    List<Owed> take(int most, Duration lease) {
        return jdbc.sql("""
                        with first as (
                            select subscription_id, min(notice_id) as notice_id from pushes where due_at <= now() group by 1),
                        free as (
                            select id, notice_id from first join push_subscriptions on id = any(array[subscription_id])
                            where free_at <= now() order by notice_id limit ? for no key update of push_subscriptions skip locked)
                        update push_subscriptions s set free_at = now() + ? * interval '1 millisecond'
                        from free where s.id = any(array[free.id])
                        returning s.id as subscription_id, notice_id, endpoint, p256dh, auth, site, failures""").params(most, lease.toMillis()).query(Owed.class).list();
    }

    /** It was sent, or never will be. */
    void done(Owed push) {
        jdbc.sql("""
                        with sent as (delete from pushes where notice_id = :notice and subscription_id = :id)
                        update push_subscriptions set free_at = clock_timestamp(), failures = 0 where id = :id""")
                .params(Map.of("notice", push.noticeId, "id", push.subscriptionId))
                .update();
    }

    void retry(Owed push, Duration after) {
        jdbc.sql(
                        "update push_subscriptions set free_at = now() + ? * interval '1 millisecond', failures = failures + 1 where id = ?")
                .params(after.toMillis(), push.subscriptionId)
                .update();
    }

    void gone(Owed push) {
        jdbc.sql("""
                        with dropped as (delete from pushes where subscription_id = :id)
                        delete from push_subscriptions where id = :id""").param("id", push.subscriptionId).update();
    }
}
