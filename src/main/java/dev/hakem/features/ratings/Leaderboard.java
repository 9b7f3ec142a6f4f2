package dev.hakem.features.ratings;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.features.ratings.RankCursor.Snapshot;
import dev.hakem.features.ratings.RankCursor.SortKey;
import dev.hakem.platform.database.Database;
import dev.hakem.platform.http.Page;
import dev.hakem.players.accounts.Player;
import dev.hakem.players.accounts.Role;
import dev.hakem.rules.InvalidInput;
import dev.hakem.rules.Text;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Ranks players. Every page shows the records as they stood at the first: to go on from the last row shown would not be
 * enough, since a player who has been listed can fall below it.
 */
@Component
record Leaderboard(JdbcClient jdbc) {
    /** How long the pages after a first can be asked for. */
    static final Duration CURSOR_LIFE = Duration.ofMinutes(10);

    private static final int SETTLED = 0;
    private static final String ORDER = "rank_group(rating, deviation), -rating, -wins, losses, player_id";

    private static final String FROM_TABLE = """
            (select player_id, name, role, wins, losses, draws, rating, deviation, is_rated(rating, deviation) as rated,
                rank_group(rating, deviation)
            from %1$s r join players p on p.id = r.player_id
            where game_type = :type and wins + losses + draws > 0
                and not banned and is_member(name_key, external_id, external_anonymous)
                and (r.changed_at < from_millis(:settled) or (changed_in < :next and changed_in <> all(:running))) and %2$s
                and (%3$s) > (:group, :rating, :wins, :losses, :player)
            order by %3$s limit :fetch)""";

    private static final String REPLACED_SINCE =
            "replaced_at >= from_millis(:settled) and (replaced_in >= :next or replaced_in = any(:running))";

    private static final String PAGE = "select * from (" + FROM_TABLE.formatted("records", "not of_guest", ORDER)
            + " union all " + FROM_TABLE.formatted("past_records", REPLACED_SINCE, ORDER) + ") as_it_stood order by "
            + ORDER + "  limit :fetch";

    record Ranked(int rank, Player player, @JsonUnwrapped PlayerRecord record, boolean provisional) {
        static Ranked of(int rank, ResultSet row) throws SQLException {
            Player player = new Player(
                    row.getString("player_id"), row.getString("name"), Role.of(row.getString("role")), false);
            return new Ranked(rank, player, PlayerRecord.of(row), row.getInt("rank_group") != SETTLED);
        }
    }

    private record RankedWithKey(Ranked ranked, SortKey key) {}

    Page<Ranked> page(String gameType, @Nullable String limit, @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, null);
        Snapshot now = snapshot();
        RankCursor from = cursor == null ? new RankCursor(now, 0, SortKey.TOP) : RankCursor.parse(cursor);
        // Without the past records, whoever has played since would be missed.
        if (from.snapshot().settledBefore() < now.settledBefore() - CURSOR_LIFE.toMillis()) {
            throw new InvalidInput(
                    "cursor",
                    Text.of(
                            "lasts %d minutes from the first page: start from there again",
                            "ilk sayfadan sonra %d dakika geçerlidir: yeniden ilk sayfadan başlayın",
                            CURSOR_LIFE.toMinutes()));
        }
        Snapshot snapshot = from.snapshot();
        List<RankedWithKey> rows = jdbc.sql(PAGE)
                .param("type", gameType)
                .param("settled", snapshot.settledBefore())
                .param("next", snapshot.next())
                .param(
                        "running",
                        snapshot.running().stream().mapToLong(id -> id).toArray())
                .param("group", from.after().group())
                .param("rating", -from.after().rating())
                .param("wins", -from.after().wins())
                .param("losses", from.after().losses())
                .param("player", from.after().playerId())
                .param("fetch", request.fetch())
                .query((row, number) -> row(from.rank() + number + 1, row))
                .list();
        return request.page(
                rows, row -> new RankCursor(snapshot, row.ranked.rank, row.key).text(), RankedWithKey::ranked);
    }

    private Snapshot snapshot() {
        return jdbc.sql("""
                        select to_millis(now()), pg_snapshot_xmax(taken)::text::bigint,
                            array(select pg_snapshot_xip(taken)::text::bigint)
                        from pg_current_snapshot() taken""")
                .query((row, number) ->
                        new Snapshot(row.getLong(1) - Database.OVERLAP_MILLIS, row.getLong(2), List.of((Long[])
                                row.getArray(3).getArray())))
                .single();
    }

    private static RankedWithKey row(int rank, ResultSet row) throws SQLException {
        Ranked ranked = Ranked.of(rank, row);
        return new RankedWithKey(
                ranked,
                new SortKey(
                        row.getInt("rank_group"),
                        row.getDouble("rating"),
                        ranked.record.wins(),
                        ranked.record.losses(),
                        ranked.player.id()));
    }
}
