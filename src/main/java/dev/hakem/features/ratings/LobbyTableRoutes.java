package dev.hakem.features.ratings;

import dev.hakem.engine.creation.GameSetup;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.limits.RateLimits;
import dev.hakem.platform.limits.SharedReads;
import dev.hakem.platform.text.UserText;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.auth.OpenToKeys;
import dev.hakem.players.identity.Occupant;
import jakarta.servlet.http.HttpServletRequest;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The route that ranks an evening in one lobby, guests included. */
@RestController
class LobbyTableRoutes {

    /** More than a venue plays in a day. */
    private static final int LATEST_GAMES = 2000;

    private static final int ROWS = 50;

    /** Games between people only. First place is a win or a draw, as the game's outcome is, and anything else a loss. */
    private static final String TABLE = """
            with played as (
              select g.*, array(select player_id from seats where game_id = g.id order by seat) as players
              from (select * from games where lobby = :lobby order by seq desc limit :games) g
              where status = 'finished' and finished_at >= from_millis(:since) and invite is null and outcome in ('win', 'draw')
                and not exists (select from annulments where game_id = g.id)),
            placed as (
              select player_id, outcome, coalesce(ranks[seat], case
                when winner is null then 1
                when teams is not null then (teams[seat] <> teams[winning])::int + 1
                else (seat <> winning)::int + 1 end) as rank
              from played, unnest(players) with ordinality as s (player_id, seat),
                lateral (select case winner when 'host' then 1 when 'guest' then 2 else substr(winner, 5)::int end as winning) w
              where (select count(*) from unnest(players) id where id not like 'bot-%') > 1)
            select p.id, p.name, count(*) filter (where rank = 1 and outcome = 'win') as wins,
              count(*) filter (where rank = 1 and outcome = 'draw') as draws, count(*) filter (where rank > 1) as losses
            from placed join players p on p.id = player_id where p.role <> 'bot' and p.name is not null and not p.banned
            group by p.id order by wins desc, draws desc, losses, p.seq limit :rows""";

    record Row(int rank, Occupant player, int wins, int draws, int losses) {}

    private record Question(String lobby, @Nullable String since) {}

    private final SharedReads<Question, Page<Row>> reads = new SharedReads<>();
    private final JdbcClient jdbc;
    private final RateLimits rates;

    LobbyTableRoutes(JdbcClient jdbc, RateLimits rates) {
        this.jdbc = jdbc;
        this.rates = rates;
    }

    @GetMapping("/api/lobby-table")
    @OpenToKeys
    Page<Row> table(
            @Nullable Caller caller,
            @RequestParam(defaultValue = GameSetup.MAIN_LOBBY) String lobby,
            @RequestParam @Nullable String since,
            HttpServletRequest request) {
        Instant from = since == null ? Instant.now().minus(Duration.ofDays(1)) : UserText.time("since", since);
        UserText.lobby(lobby);
        return reads.read(new Question(lobby, since), () -> {
            rates.replay(Caller.idOrAddress(caller, request), LATEST_GAMES);
            return read(lobby, from);
        });
    }

    private Page<Row> read(String lobby, Instant from) {
        List<Row> rows = new ArrayList<>();
        jdbc.sql(TABLE)
                .param("lobby", lobby)
                .param("since", from.toEpochMilli())
                .param("games", LATEST_GAMES)
                .param("rows", ROWS)
                .query(row -> {
                    Row above = rows.isEmpty() ? null : rows.get(rows.size() - 1);
                    boolean level = above != null
                            && List.of(above.wins, above.draws, above.losses)
                                    .equals(List.of(row.getInt(3), row.getInt(4), row.getInt(5)));
                    rows.add(new Row(
                            above != null && level ? above.rank : rows.size() + 1,
                            new Occupant(row.getString(1), row.getString(2)),
                            row.getInt(3),
                            row.getInt(4),
                            row.getInt(5)));
                });
        return new Page<>(rows, null);
    }
}
