package dev.hakem.features.ratings;

import dev.hakem.features.ratings.Leaderboard.Ranked;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Ranks players by one week's or one month's games. A row has that period's results, and today's rating. */
@Component
record PeriodLeaderboard(JdbcClient jdbc) {
    /** A week starts on Monday. */
    enum Period {
        WEEK,
        MONTH
    }

    /** The last row's rank, wins, losses and player. */
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,9})-(\\d{1,9})-(\\d{1,9})-(\\w{1,64})");

    /** The limits make it look up each row's player, so that a page costs the same at any size. */
    private static final String PAGE = """
            select player_id, name, role, p.wins, p.losses, p.draws, rating, deviation, is_rated(rating, deviation) as rated,
                rank_group(rating, deviation)
            from period_records p,
                lateral (select name, role from players where id = p.player_id
                    and not banned and is_member(name_key, external_id, external_anonymous) limit 1) player,
                lateral (select rating, deviation from records where player_id = p.player_id and game_type = p.game_type limit 1) record
            where game_type = :type and period = :period and starts = date_trunc(:period, :day::timestamp)::date
                and not p.of_guest and p.wins + p.losses + p.draws > 0
                and (-p.wins, p.losses, p.player_id) > (:wins, :losses, :player)
            order by -p.wins, p.losses, p.player_id limit :fetch""";

    Page<Ranked> page(String gameType, Period period, LocalDate day, @Nullable String limit, @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, null);
        Matcher after = CURSOR.matcher(cursor == null ? "0-999999999-0-0" : cursor);
        if (!after.matches()) {
            throw Page.unknownCursor();
        }
        int rank = Integer.parseInt(after.group(1));
        List<Ranked> rows = jdbc.sql(PAGE)
                .param("type", gameType)
                .param("period", Words.of(period))
                .param("day", day)
                .param("wins", -Integer.parseInt(after.group(2)))
                .param("losses", Integer.parseInt(after.group(3)))
                .param("player", after.group(4))
                .param("fetch", request.fetch())
                .query((row, number) -> Ranked.of(rank + number + 1, row))
                .list();
        return request.page(
                rows,
                row -> row.rank() + "-" + row.record().wins() + "-"
                        + row.record().losses() + "-" + row.player().id());
    }
}
