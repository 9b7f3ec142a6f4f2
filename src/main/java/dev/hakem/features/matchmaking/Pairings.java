package dev.hakem.features.matchmaking;

import dev.hakem.engine.types.GameTypes;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Occupant;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Tables of tickets, from the transaction that pairs them until their game exists. */
@Component
record Pairings(
        JdbcClient jdbc, TransactionTemplate transactions, Tickets tickets, GameTypes types, Settings settings) {
    /** A pairing that this node has taken. A later taker has a higher {@code attempt}. */
    record Pairing(String key, Pool pool, List<Occupant> players, int attempt) {}

    /** One node at a time pairs all who can be paired. */
    void pairWaiting() {
        boolean worthALock = jdbc.sql("select exists (select from tickets t where " + Tickets.WAITING
                        + " group by game_type, lobby, players, options having count(*) >= players)")
                .param("ttl", tickets.ttlMillis())
                .query(Boolean.class)
                .single();
        if (worthALock) {
            transactions.executeWithoutResult(status -> {
                jdbc.sql("select pg_advisory_xact_lock('tickets'::regclass::oid::int, 0)")
                        .query()
                        .singleRow();
                Settings.Matchmaking matchmaking = settings.matchmaking();
                RatingWindow window = new RatingWindow(matchmaking.window(), matchmaking.windowPerSecond());
                store(lockWaiting().entrySet().stream()
                        .flatMap(queue ->
                                window.gather(queue.getValue(), queue.getKey().players()).stream())
                        .toList());
            });
        }
    }

    /** Takes pairings whose game is due to be created. They are this node's for longer than an attempt can take. */
    List<Pairing> take(int most) {
        return jdbc.sql("""
                        with due as (
                            select key from pairings p where next_attempt_at <= now()
                                and (game_type = any(?) or exists (select from package_types where game_type = p.game_type))
                            order by next_attempt_at limit ? for update skip locked)
                        update pairings p set attempts = attempts + 1, next_attempt_at = now() + interval '15 seconds'
                        from due where p.key = due.key
                        returning p.*, cardinality(player_ids) as players, array(
                            select (select name from players where id = seat.id)
                            from unnest(player_ids) with ordinality seat (id, place) order by place) as names""")
                .params(types.installed().toArray(String[]::new), most)
                .query((row, number) ->
                        new Pairing(row.getString("key"), Pool.of(row), players(row), row.getInt("attempts")))
                .list();
    }

    /** Its tickets now follow its game, or are spent if it has none. */
    void close(Pairing pairing) {
        jdbc.sql("delete from pairings where key = ?").param(pairing.key).update();
    }

    void postpone(Pairing pairing) {
        jdbc.sql("update pairings set next_attempt_at = now() + interval '1 second' where key = ? and attempts = ?")
                .params(pairing.key, pairing.attempt)
                .update();
    }

    /** One of them can't take a seat. Whoever can goes back to their place in the queue. */
    void dissolve(Pairing pairing) {
        jdbc.sql("""
                        with dissolved as (delete from pairings where key = ? and attempts = ? returning *)
                        update tickets t set pairing = null, seen_at = now() from dissolved d, players p
                        where t.player_id = any(d.player_ids) and t.pairing = d.key and p.id = t.player_id
                            and not p.banned and p.name is not null and open_games(p.id) < ?""")
                .params(pairing.key, pairing.attempt, settings.limits().openGames())
                .update();
    }

    /** A player with no record has the rating that everyone starts from. */
    private Map<Pool, List<RatingWindow.Seeker>> lockWaiting() {
        Map<Pool, List<RatingWindow.Seeker>> pools = new HashMap<>();
        jdbc.sql("""
                        select t.*, coalesce(r.rating, 1500) as rating,
                            greatest(extract(epoch from now() - t.queued_at), 0) as waited,
                            array(select other_id from contacts c join tickets o on o.player_id = other_id
                                where c.player_id = t.player_id and blocked) as blocked
                        from tickets t left join records r using (player_id, game_type)
                        where %s order by t.seq for update of t""".formatted(Tickets.WAITING))
                .param("ttl", tickets.ttlMillis())
                .query(row -> {
                    pools.computeIfAbsent(Pool.of(row), pool -> new ArrayList<>())
                            .add(new RatingWindow.Seeker(
                                    row.getString("player_id"),
                                    row.getLong("seq"),
                                    row.getDouble("rating"),
                                    row.getDouble("waited"),
                                    Set.of((String[]) row.getArray("blocked").getArray())));
                });
        return pools;
    }

    private static List<Occupant> players(ResultSet row) throws SQLException {
        String[] ids = (String[]) row.getArray("player_ids").getArray();
        String[] names = (String[]) row.getArray("names").getArray();
        return IntStream.range(0, ids.length)
                .mapToObj(seat -> new Occupant(ids[seat], names[seat]))
                .toList();
    }

    /** The seats are drawn here, so that a node that takes the pairing over seats them alike. */
    private void store(List<List<RatingWindow.Seeker>> tables) {
        if (tables.isEmpty()) {
            return;
        }
        jdbc.sql("""
                        with paired as (
                            update tickets t set pairing = seat.key from unnest(?::text[], ?::text[]) as seat (key, id)
                            where t.player_id = seat.id returning t.*)
                        insert into pairings (key, game_type, lobby, options, player_ids)
                        select pairing, game_type, lobby, options, array_agg(player_id order by random())
                        from paired group by pairing, game_type, lobby, options""")
                .param(tables.stream()
                        .flatMap(table -> Collections.nCopies(table.size(), "pairing " + Ids.id()).stream())
                        .toArray(String[]::new))
                .param(tables.stream()
                        .flatMap(List::stream)
                        .map(RatingWindow.Seeker::playerId)
                        .toArray(String[]::new))
                .update();
    }
}
