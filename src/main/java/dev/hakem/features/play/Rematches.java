package dev.hakem.features.play;

import dev.hakem.platform.http.Page;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Finds rematches by their creation keys. Each of a game's rematches is keyed by the one before it, so that all who ask
 * for the next at once get the same game, and the latest has the highest key.
 */
@Component
record Rematches(JdbcClient jdbc) {
    /** A game's latest rematch. */
    record LatestRematch(String key, String nextKey, boolean decided, boolean offered) {}

    /** The rematch that an idempotency key stands for, and whether the key was used before. */
    record Pinned(String creationKey, boolean retried) {}

    private record Offer(String id, long seq) {}

    static String firstKey(String gameId) {
        return "rematch of " + gameId;
    }

    Optional<LatestRematch> latest(String gameId) {
        // Later keys go on with a space, and "!" is the character after it.
        return jdbc.sql("""
                        select creation_key as key, :first || ' ' || lpad(seq::text, 19, '0') as next_key,
                            outcome is not null as decided, kept_for is not null as offered
                        from games where creation_key >= :first and creation_key < :first || '!'
                        order by creation_key desc limit 1""")
                .param("first", firstKey(gameId))
                .query(LatestRematch.class)
                .optional();
    }

    /** A new idempotency key comes to stand for {@code creationKey}, before that game is made. */
    Pinned pin(String gameId, String playerId, String idempotencyKey, String creationKey) {
        return jdbc.sql("""
                        insert into rematch_requests (game_id, player_id, key, creation_key) values (?, ?, ?, ?)
                        on conflict (game_id, player_id, key) do update set retried = true returning creation_key, retried""")
                .params(gameId, playerId, idempotencyKey, creationKey)
                .query(Pinned.class)
                .single();
    }

    /** The ids of the offers that wait for a player's answer, newest first. */
    Page<String> offeredTo(String playerId, Page.Request request) {
        List<Offer> offers = jdbc.sql("""
                        select id, seq from games
                        where kept_for @> array[:player]::text[] and status = 'waiting'
                            and rematch_of is not null and seq < :before and (:player = any(barred)) is not true
                            and not exists (select from seats where game_id = id and player_id = :player)
                        order by seq desc limit :fetch""")
                .param("player", playerId)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query(Offer.class)
                .list();
        return request.page(offers, Offer::seq, Offer::id);
    }
}
