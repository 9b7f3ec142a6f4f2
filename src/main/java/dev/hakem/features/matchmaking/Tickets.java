package dev.hakem.features.matchmaking;

import dev.hakem.platform.json.RawJson;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.accounts.PlayerExpelled;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.annotation.JsonSerialize;

/** The queue. A statement that touches many tickets skips locked ones, so that it can't deadlock with pairing. */
@Component
record Tickets(JdbcClient jdbc, Settings settings) {
    /** What a player waits for. */
    record Sought(
            String gameType,
            String lobby,
            int players,
            @JsonSerialize(using = RawJson.class) @Nullable String options,
            Instant queuedAt) {}

    /** A ticket is paired before it has a game. One that was interrupted by another game no longer counts. */
    record Ticket(
            Sought sought,
            boolean paired,
            @Nullable String gameId,
            @Nullable String interruptedBy) {}

    /**
     * The live game that has started for the player since they took the ticket {@code t}, or null. A solo game keeps
     * nobody waiting, and neither does a slow one. It is worked out when a ticket is
     * looked at, so that starting a game takes no lock here and a crash forgets nothing.
     */
    private static final String INTERRUPTION = """
            (select g.id from games g
            where t.pairing is null and not g.solo
                and exists (select from seats where game_id = g.id and player_id = t.player_id offset 0)
                and g.started_at > t.queued_at and g.status_at > t.queued_at - interval '1 minute'
                and not exists (select from positions where game_id = g.id and g.status = 'active' and awaited_at is null)
            order by g.started_at desc limit 1)""";

    private static final String SAME_POOL =
            "((t.game_type, t.lobby, t.players, t.options) is not distinct from (:type, :lobby, :players, excluded.options))";

    private static final String LAPSED = "t.seen_at < now() - :ttl * interval '1 millisecond'";

    /** The ticket {@code t} waits for an opponent. */
    static final String WAITING = "t.pairing is null and not " + LAPSED + " and " + INTERRUPTION + " is null";

    /** The ticket {@code t} was abandoned, or its game is decided, deleted or going on without its player. */
    private static final String SPENT = "case when t.pairing is null then " + LAPSED + """
             else coalesce(
                (select status in ('finishing', 'finished') or exists (
                        select from seats where game_id = g.id and player_id = t.player_id and seat = any(g.dropped))
                    from games g where creation_key = t.pairing),
                not exists (select from pairings where key = t.pairing)) end""";

    /** A client that was asleep while its ticket lapsed can still learn that a game has started meanwhile. */
    private static final Duration KEEP_LAPSED = Duration.ofHours(1);

    /** Asking again keeps the player's place, asking for something else gives it up, and a paired ticket stays. */
    void enter(String playerId, Pool pool) {
        jdbc.sql("""
                        insert into tickets as t (player_id, game_type, lobby, players, options)
                        values (:player, :type, :lobby, :players, :options::text)
                        on conflict (player_id) do update set seq = default, game_type = :type, lobby = :lobby,
                            players = :players, options = excluded.options, queued_at = now(), seen_at = now() where t.pairing is null and (not %2$s or %1$s is not null)""".formatted(INTERRUPTION, SAME_POOL))
                .param("player", playerId)
                .param("type", pool.gameType())
                .param("lobby", pool.lobby())
                .param("players", pool.players())
                .param("options", pool.options())
                .update();
    }

    /**
     * The player's ticket, which is kept alive by being asked after. One that is spent goes. What the delete returns
     * can't tell whether it was: it returns nothing when another transaction deletes the row first.
     */
    Optional<Ticket> askAfter(String playerId) {
        return jdbc.sql("""
                        with spent as (delete from tickets t where player_id = :player and %1$s and %2$s is null),
                        seen as (
                            update tickets t set seen_at = now()
                            where player_id = :player and seen_at < now() - interval '100 milliseconds' and %3$s)
                        select game_type, lobby, players, options, to_millis(queued_at) as queued_at,
                            pairing is not null as paired,
                            (select id from games where creation_key = pairing) as game_id, %2$s as interrupted_by
                        from tickets t where player_id = :player and not (%1$s and %2$s is null)""".formatted(SPENT, INTERRUPTION, WAITING))
                .param("player", playerId)
                .param("ttl", ttlMillis())
                .query((row, number) -> new Ticket(
                        new Sought(
                                row.getString("game_type"),
                                row.getString("lobby"),
                                row.getInt("players"),
                                row.getString("options"),
                                Instant.ofEpochMilli(row.getLong("queued_at"))),
                        row.getBoolean("paired"),
                        row.getString("game_id"),
                        row.getString("interrupted_by")))
                .optional();
    }

    int openGames(String playerId) {
        return jdbc.sql("select open_games(?)")
                .param(playerId)
                .query(Integer.class)
                .single();
    }

    /** Too late once paired: the opponent is counting on the game. */
    void leave(String playerId) {
        jdbc.sql("delete from tickets where player_id = ? and pairing is null")
                .param(playerId)
                .update();
    }

    /** Keeps alive the waiting tickets of those who are present. */
    void renew(Predicate<String> present) {
        String[] players = jdbc
                .sql("select player_id from tickets where pairing is null")
                .query((row, number) -> row.getString(1))
                .list()
                .stream()
                .filter(present)
                .toArray(String[]::new);
        if (players.length > 0) {
            jdbc.sql("""
                            update tickets set seen_at = now()  where player_id in (
                                select player_id from tickets t where player_id = any(:players) and %s
                                for update skip locked)""".formatted(WAITING))
                    .param("players", players)
                    .param("ttl", ttlMillis())
                    .update();
        }
    }

    void dropSpent() {
        jdbc.sql("delete from tickets where player_id in (select player_id from tickets t where " + SPENT
                        + " for update skip locked)")
                .param("ttl", ttlMillis() + KEEP_LAPSED.toMillis())
                .update();
    }

    @EventListener
    void dropExpelled(PlayerExpelled expelled) {
        leave(expelled.playerId());
    }

    long ttlMillis() {
        return settings.matchmaking().ticketTtl().toMillis();
    }
}
