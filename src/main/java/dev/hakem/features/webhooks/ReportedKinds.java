package dev.hakem.features.webhooks;

import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.settings.WebhookKind;
import jakarta.annotation.PostConstruct;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores which kinds are reported, so that a node with no URL queues them too, for the others to post. */
@Component
record ReportedKinds(JdbcClient jdbc, TransactionTemplate transactions, Settings settings) {
    private static final Logger LOG = LoggerFactory.getLogger(ReportedKinds.class);

    /** Before any job or request can end a game. */
    @PostConstruct
    void store() {
        Settings.Webhooks webhooks = settings.webhooks();
        if (webhooks.hasReceiver()) {
            replace(webhooks.kinds().stream().map(WebhookKind::word).toArray(String[]::new));
        } else if (webhooks.isTurnedOff()) {
            replace(new String[0]);
            discardOwed();
        } else if (jdbc.sql("select exists (select from webhook_kinds)")
                .query(Boolean.class)
                .single()) {
            LOG.warn("This node has no hakem.webhooks.url, so its reports wait for a node that has."
                    + " To stop reporting, start once with hakem.webhooks.url=none");
        }
    }

    private void replace(String[] kinds) {
        transactions.executeWithoutResult(status -> {
            // Only against another node that is starting: readers pass.
            jdbc.sql("lock table webhook_kinds in exclusive mode; delete from webhook_kinds")
                    .update();
            jdbc.sql("insert into webhook_kinds select distinct unnest(?::text[])")
                    .param(kinds)
                    .update();
        });
    }

    /** In parts, since a statement has a time limit. */
    private void discardOwed() {
        int discarded;
        do {
            discarded = jdbc.sql(
                            "delete from webhook_outbox where id = any(array(select id from webhook_outbox limit 10000))")
                    .update();
        } while (discarded > 0);
    }
}
