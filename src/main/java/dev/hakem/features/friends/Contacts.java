package dev.hakem.features.friends;

import dev.hakem.features.notices.NewNotice;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.features.notices.Notices;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.PlayerErased;
import dev.hakem.players.identity.Occupant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The rows of friends and blocks. Changes between two players take turns, under the locks of both their accounts. */
@Component
record Contacts(
        JdbcClient jdbc,
        TransactionTemplate transactions,
        Accounts accounts,
        Blocks blocks,
        Notices notices,
        RateLimits rates) {
    /** Of friends, and of blocks. */
    private static final int MOST = 1000;

    private static final String LIST = """
            select c.seq, id, name, exists (select from contacts where player_id = id and other_id = :player and not blocked)
            from contacts c join players on id = other_id
            where c.player_id = :player and c.blocked = :blocked and c.seq < :before and (:only::text is null or id = :only)
            order by c.seq desc limit :fetch""";

    record Contact(long seq, Occupant player, boolean mutual) {}

    /** Newest first. */
    List<Contact> list(String playerId, boolean blocked, @Nullable String only, Page.Request request) {
        return jdbc.sql(LIST)
                .param("player", playerId)
                .param("blocked", blocked)
                .param("only", only)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query((row, number) -> new Contact(
                        row.getLong(1),
                        new Occupant(row.getString(2), row.getString(3)),
                        !blocked && row.getBoolean(4)))
                .list();
    }

    /** It lifts the player's own block of them. */
    Contact befriend(String playerId, String otherId) {
        return transactions.execute(status -> {
            lock(playerId, otherId);
            blocks.checkMayReach(playerId, List.of(otherId));
            boolean added = put(playerId, otherId, false);
            Contact friend = one(playerId, otherId, false);
            if (added) {
                rates.invitation(playerId);
                notices.add(
                        NewNotice.to(otherId, NoticeKind.FRIEND).from(playerId).with("mutual", friend.mutual));
            }
            return friend;
        });
    }

    /** It ends a friendship both ways. */
    Contact block(String playerId, String otherId) {
        return transactions.execute(status -> {
            lock(playerId, otherId);
            put(playerId, otherId, true);
            remove(/* playerId= */ otherId, /* otherId= */ playerId, false);
            return one(playerId, otherId, true);
        });
    }

    void remove(String playerId, String otherId, boolean blocked) {
        jdbc.sql("delete from contacts where player_id = ? and other_id = ? and blocked = ?")
                .params(playerId, otherId, blocked)
                .update();
    }

    /** It takes them off others' lists too. */
    @EventListener
    void forget(PlayerErased erased) {
        jdbc.sql("delete from contacts where player_id = :id or other_id = :id")
                .param("id", erased.playerId())
                .update();
    }

    private void lock(String playerId, String otherId) {
        if (Stream.of(playerId, otherId).sorted().map(accounts::locked).toList().stream()
                .anyMatch(account -> account.isErased())) {
            throw Accounts.noSuchPlayer();
        }
    }

    /** False if it was so already. */
    private boolean put(String playerId, String otherId, boolean blocked) {
        int changed = jdbc.sql("""
                        insert into contacts as c values (?, ?, ?) on conflict (player_id, other_id)
                        do update set blocked = excluded.blocked, seq = excluded.seq where c.blocked <> excluded.blocked""").params(playerId, otherId, blocked).update();
        int count = jdbc.sql("select count(*) from contacts where player_id = ? and blocked = ?")
                .params(playerId, blocked)
                .query(Integer.class)
                .single();
        if (count > MOST) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "A player may have %1$d friends, and block %1$d players: remove one first",
                    "Bir oyuncu en çok %1$d arkadaş ekleyebilir ve %1$d kişiyi engelleyebilir: önce birini çıkarın",
                    MOST));
        }
        return changed > 0;
    }

    private Contact one(String playerId, String otherId, boolean blocked) {
        return list(playerId, blocked, otherId, Page.Request.of(null, null)).get(0);
    }
}
