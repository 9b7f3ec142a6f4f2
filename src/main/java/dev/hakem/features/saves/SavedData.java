package dev.hakem.features.saves;

import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Accounts;
import dev.hakem.players.accounts.PlayerErased;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** The rows of saved data. One player's writes take turns, under the lock of their account. */
@Component
record SavedData(JdbcClient jdbc, TransactionTemplate transactions, Accounts accounts) {
    private static final int MOST_KEYS = 100;

    record Saved(String value, String tag, boolean readOnly) {}

    record Listed(String key, String etag, boolean readOnly, int bytes, Instant updatedAt) {}

    /**
     * A write or a deletion.
     *
     * @param expected is given the present tag, or null where there is no such key
     */
    record Target(String playerId, String key, boolean byBackEnd, Predicate<@Nullable String> expected) {}

    Optional<Saved> find(String playerId, String key) {
        return jdbc.sql("select value, tag, read_only from saved_data where player_id = ? and key = ?")
                .params(playerId, key)
                .query(Saved.class)
                .optional();
    }

    List<Listed> after(String playerId, String key, int most) {
        return jdbc.sql("""
                        select key, '"' || tag || '"' as etag, read_only, octet_length(value) as bytes, updated_at
                        from saved_data where player_id = ? and key > ? order by key limit ?""").params(playerId, key, most).query(Listed.class).list();
    }

    /** With a null {@code readOnly}, the key stays as it was. */
    Saved put(Target target, String value, @Nullable Boolean readOnly) {
        return transactions.execute(status -> {
            Saved before = lock(target);
            Saved next = new Saved(value, Ids.id(), readOnly != null ? readOnly : before != null && before.readOnly);
            if (before == null) {
                checkRoom(target.playerId, next.readOnly);
            }
            jdbc.sql("""
                            insert into saved_data values (?, ?, ?, ?, ?) on conflict (player_id, key) do update
                            set value = excluded.value, tag = excluded.tag, read_only = excluded.read_only, updated_at = now()""")
                    .params(target.playerId, target.key, value, next.tag, next.readOnly)
                    .update();
            return next;
        });
    }

    void delete(Target target) {
        transactions.executeWithoutResult(status -> {
            lock(target);
            jdbc.sql("delete from saved_data where player_id = ? and key = ?")
                    .params(target.playerId, target.key)
                    .update();
        });
    }

    @EventListener
    void forget(PlayerErased erased) {
        jdbc.sql("delete from saved_data where player_id = ?")
                .param(erased.playerId())
                .update();
    }

    private @Nullable Saved lock(Target target) {
        if (accounts.locked(target.playerId).isErased()) {
            throw Accounts.noSuchPlayer();
        }
        Saved present = find(target.playerId, target.key).orElse(null);
        if (present != null && present.readOnly && !target.byBackEnd) {
            throw Refused.forbidden(
                    "Only the game's back end may change this key",
                    "Bu anahtarı yalnızca oyunun sunucusu değiştirebilir");
        }
        if (!target.expected.test(present == null ? null : present.tag)) {
            throw new Refused(Refusal.of(
                    412,
                    "precondition_failed",
                    "The data is not as If-Match or If-None-Match expects: read it again",
                    "Veri, If-Match ya da If-None-Match ile beklendiği gibi değil: yeniden okuyun"));
        }
        return present;
    }

    /** A player who has used up their keys must not be able to keep the back end's out. */
    private void checkRoom(String playerId, boolean readOnly) {
        int keys = jdbc.sql("select count(*) from saved_data where player_id = ? and (read_only or not ?)")
                .params(playerId, readOnly)
                .query(Integer.class)
                .single();
        if (keys >= MOST_KEYS) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "A player may have %d keys of saved data: delete one first",
                    "Bir oyuncunun en çok %d kayıt anahtarı olabilir: önce birini silin",
                    MOST_KEYS));
        }
    }
}
