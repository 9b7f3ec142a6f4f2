package dev.hakem.games.numbersort;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Occupant;
import java.time.LocalDate;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Who solved a day's puzzle, and for how many days running. */
@Component
record DailyTable(JdbcClient jdbc) {
    record Row(int rank, Occupant player, int moves, long millis) {}

    record Own(
            String gameId,
            DailyAttempts.Status status,
            @Nullable Integer moves,
            @Nullable Long millis) {}

    /** A private game, and what lets anyone watch it. */
    record Best(String id, String invite) {}

    /** The last row's rank, moves, time and player. */
    private static final Pattern CURSOR = Pattern.compile("(\\d{1,9})-(\\d{1,9})-(\\d{1,15})-(\\w{1,64})");

    private static final String SOLVES = """
            select player_id, name, game_id, moves, millis from daily_attempts join players on id = player_id
            where day = ? and status = 'solved' and name is not null and not banned
                and (moves, millis, player_id) > (?, ?, ?)
            order by moves, millis, player_id limit ?""";

    /** Counts back from today. Today's puzzle, or an attempt that is still on, breaks nothing yet. */
    private static final String STREAK = """
            with recursive run (day, solved) as (
                select :today::date, exists (select from daily_attempts where player_id = :player and day = :today and status in ('solved', 'too_quick'))
                union all
                select a.day, a.status <> 'playing' from run join daily_attempts a on a.player_id = :player and a.day = run.day - 1
                where a.status <> 'unsolved')
            select case when exists (select from daily_attempts where player_id = :player and day = :today and status = 'unsolved')
                then 0 else count(*) filter (where solved) end from run""";

    Page<Row> page(LocalDate day, @Nullable String limit, @Nullable String cursor) {
        Page.Request request = Page.Request.of(limit, null);
        Matcher after = CURSOR.matcher(cursor == null ? "0-0-0-0" : cursor);
        if (!after.matches()) {
            throw Page.unknownCursor();
        }
        int rank = Integer.parseInt(after.group(1));
        List<Row> rows = jdbc.sql(SOLVES)
                .params(
                        day,
                        Integer.parseInt(after.group(2)),
                        Long.parseLong(after.group(3)),
                        after.group(4),
                        request.fetch())
                .query((row, number) -> new Row(
                        rank + number + 1,
                        new Occupant(row.getString("player_id"), row.getString("name")),
                        row.getInt("moves"),
                        row.getLong("millis")))
                .list();
        return request.page(rows, row -> row.rank + "-" + row.moves + "-" + row.millis + "-" + row.player.id());
    }

    /** Null until the day's games are uncovered. */
    @Nullable
    Best best(LocalDate day) {
        return jdbc.sql("select id, invite from games where not veiled and id = (select game_id from (" + SOLVES
                        + ") first)")
                .params(day, 0, 0, "", 1)
                .query((row, number) -> new Best(row.getString("id"), row.getString("invite")))
                .optional()
                .orElse(null);
    }

    @Nullable
    Own attempt(String playerId, LocalDate day) {
        return jdbc.sql("select * from daily_attempts where player_id = ? and day = ?")
                .params(playerId, day)
                .query((row, number) -> new Own(
                        row.getString("game_id"),
                        Words.parse("status", row.getString("status"), DailyAttempts.Status.class),
                        row.getObject("moves", Integer.class),
                        row.getObject("millis", Long.class)))
                .optional()
                .orElse(null);
    }

    int streak(String playerId, LocalDate today) {
        return jdbc.sql(STREAK)
                .param("player", playerId)
                .param("today", today)
                .query(Integer.class)
                .single();
    }
}
