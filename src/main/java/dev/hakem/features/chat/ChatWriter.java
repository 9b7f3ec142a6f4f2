package dev.hakem.features.chat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.refusal.Refusal;
import dev.hakem.players.accounts.PlayerErased;
import dev.hakem.players.identity.Actor;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores messages, and deletes an erased player's. It takes no lock that a move needs. */
@Component
record ChatWriter(JdbcClient jdbc, TransactionTemplate transactions) {
    private static final int MOST_AT_A_TABLE = 1000;

    private static final String INSERT = """
            insert into chat_messages as m (game_id, player_id, room, text, emote, key, request_hash)
            select id, :player, :room, :text, :emote, :key, :hash from games where id = :game for key share
            returning\s""" + ChatLog.COLUMNS;

    record NewMessage(@Nullable String text, @Nullable String emote) {}

    record Stored(ChatMessage message, boolean replayed) {}

    /** The message that this idempotency key has made already. */
    Optional<Stored> earlier(String gameId, String playerId, @Nullable Receipt receipt) {
        if (receipt == null) {
            return Optional.empty();
        }
        return jdbc.sql("select " + ChatLog.COLUMNS
                        + " from chat_messages m where player_id = ? and game_id = ? and key = ?")
                .params(playerId, gameId, receipt.key())
                .query((row, number) -> {
                    if (row.getLong("request_hash") != receipt.requestHash()) {
                        throw new Refused(GameRefusals.KEY_REUSED);
                    }
                    return new Stored(ChatLog.message(row), true);
                })
                .optional();
    }

    Stored add(Game game, Actor author, NewMessage message, @Nullable Receipt receipt) {
        return transactions.execute(status -> {
            // So that an erasure leaves no message behind.
            boolean erased = jdbc.sql("select id from players where id = ? and name is not null for share")
                    .param(author.id())
                    .query(String.class)
                    .optional()
                    .isEmpty();
            if (erased) {
                throw Refused.unauthenticated();
            }
            // A table's messages take turns, so that a reader who has one has all those before it.
            jdbc.sql("select pg_advisory_xact_lock('chat_messages'::regclass::oid::int, ?)")
                    .param(game.id().hashCode())
                    .query()
                    .listOfRows();
            return earlier(game.id(), author.id(), receipt)
                    .orElseGet(() -> new Stored(insert(game, author, message, receipt), false));
        });
    }

    @EventListener
    void forget(PlayerErased erased) {
        jdbc.sql("delete from chat_messages where player_id = ?")
                .param(erased.playerId())
                .update();
    }

    private ChatMessage insert(Game game, Actor author, NewMessage message, @Nullable Receipt receipt) {
        int said = jdbc.sql("select count(*) from chat_messages where player_id = ? and game_id = ?")
                .params(author.id(), game.id())
                .query(Integer.class)
                .single();
        if (said >= MOST_AT_A_TABLE) {
            throw new Refused(Refusal.of(
                    413,
                    "too_large",
                    "A player may send %d messages at one table",
                    "Bir oyuncu bir masada en çok %d ileti gönderebilir",
                    MOST_AT_A_TABLE));
        }
        return jdbc.sql(INSERT)
                .param("game", game.id())
                .param("player", author.id())
                .param("room", Words.of(ChatRoom.of(game, author)))
                .param("text", message.text)
                .param("emote", message.emote)
                .param("key", receipt == null ? null : receipt.key())
                .param("hash", receipt == null ? null : receipt.requestHash())
                .query((row, number) -> ChatLog.message(row))
                .optional()
                .orElseThrow(() -> new Refused(GameRefusals.NO_SUCH_GAME));
    }
}
