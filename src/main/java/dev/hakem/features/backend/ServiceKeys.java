package dev.hakem.features.backend;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Account;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.Tokens;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Makes, lists and revokes service keys. Each change is stored together with its line in the audit log. */
@Component
record ServiceKeys(
        Accounts accounts, Tokens tokens, AuditLog audit, JdbcClient jdbc, TransactionTemplate transactions) {
    record KeyView(@JsonIgnore long seq, String id, String name, Instant createdAt) {}

    /** The one time that {@code key} is known. */
    record NewKey(String id, String name, String key) {
        /** Spring logs replies when asked to. */
        @Override
        public String toString() {
            return "NewKey[" + id + "]";
        }
    }

    record Creation(NewKey key, boolean replayed) {}

    /** Only a hash of the first secret is kept, so a retry gets another for the same key. */
    Creation create(Caller admin, String name, @Nullable Receipt receipt) {
        return transactions.execute(status -> store(admin, name, receipt));
    }

    private Creation store(Caller admin, String name, @Nullable Receipt receipt) {
        // One admin's requests take turns, so a retry finds what the first made.
        accounts.locked(admin.id());
        String creationKey =
                receipt == null ? null : receipt.ofCaller(admin.id()).key();
        String before = jdbc.sql("select id from service_keys where creation_key = ?")
                .param(creationKey)
                .query(String.class)
                .optional()
                .orElse(null);
        if (before != null) {
            Account account = accounts.locked(before);
            if (account.isBanned() || !name.equals(account.name())) {
                throw new Refused(GameRefusals.KEY_REUSED);
            }
            return new Creation(new NewKey(before, name, tokens.issueKey(before)), true);
        }
        String id = Ids.id();
        jdbc.sql("""
                        with account as (insert into players (id, name, role) values (?, ?, 'key') returning id)
                        insert into service_keys (id, creation_key) select id, ? from account""").params(id, name).param(creationKey).update();
        audit.record(admin, "create_key", id, name);
        return new Creation(new NewKey(id, name, tokens.issueKey(id)), false);
    }

    /** Those in force, newest first. */
    Page<KeyView> list(Page.Request request) {
        List<KeyView> found = jdbc.sql("""
                        select k.seq, id, name, date_trunc('milliseconds', created_at) as created_at from service_keys k join players using (id)
                        where not banned and k.seq < ? order by k.seq desc limit ?""")
                .params(request.cursorOr(Long.MAX_VALUE), request.fetch())
                .query(KeyView.class)
                .list();
        return request.page(found, KeyView::seq);
    }

    void revoke(Caller admin, String id) {
        if (!Ids.plausible(id)
                || !jdbc.sql("select exists (select from service_keys where id = ?)")
                        .param(id)
                        .query(Boolean.class)
                        .single()) {
            throw noSuchKey();
        }
        accounts.change(id, key -> {
            if (key.isBanned()) {
                throw noSuchKey();
            }
            key.setBanned(true);
            tokens.revokeAll(id, null);
            audit.record(admin, "revoke_key", id, key.name());
        });
    }

    private static Refused noSuchKey() {
        return Refused.notFound("There is no such key", "Böyle bir anahtar yok");
    }
}
