package dev.hakem.features.notices;

import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.PlayerExpelled;
import dev.hakem.players.auth.Caller;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The browsers that take each player's pushes. */
@Component
record PushSubscriptions(JdbcClient jdbc, TransactionTemplate transactions, Accounts accounts) {
    /** One more ends the oldest. */
    private static final int MOST = 10;

    /** A browser is one player's at a time. Another's gets a new id, so that nothing that was owed to the last one reaches it. */
    void put(Caller caller, String endpoint, byte[] p256dh, byte[] auth, String site) {
        transactions.executeWithoutResult(status -> {
            if (accounts.locked(caller.id()).isErased()) {
                throw Accounts.noSuchPlayer();
            }
            jdbc.sql("""
                            insert into push_subscriptions as s (endpoint, player_id, token_hash, p256dh, auth, site)
                            values (?, ?, (select hash from tokens where hash = ? for key share), ?, ?, ?)
                            on conflict (endpoint) do update set
                                id = case when s.player_id = excluded.player_id then s.id else excluded.id end,
                                player_id = excluded.player_id, token_hash = excluded.token_hash,
                                p256dh = excluded.p256dh, auth = excluded.auth, site = excluded.site""")
                    .params(endpoint, caller.id(), caller.tokenHash(), p256dh, auth, site)
                    .update();
            jdbc.sql("""
                            delete from push_subscriptions
                            where id in (select id from push_subscriptions where player_id = ? order by id desc offset ?)""").params(caller.id(), MOST).update();
        });
    }

    /** Without an endpoint, all of the player's. */
    void delete(String playerId, @Nullable String endpoint) {
        jdbc.sql("delete from push_subscriptions where player_id = ? and endpoint = coalesce(?, endpoint)")
                .param(playerId)
                .param(endpoint)
                .update();
    }

    @EventListener
    void forget(PlayerExpelled expelled) {
        delete(expelled.playerId(), null);
    }
}
