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

    /** It counts what the records count. */
    private static final String TABLE = """
            with tallied as (
              select player_id, count(*) filter (where result = 'win') as wins,
                count(*) filter (where result = 'draw') as draws, count(*) filter (where result = 'loss') as losses
              from (select * from games where lobby = :lobby order by seq desc limit :games) g
                join record_changes on game_id = g.id
              where finished_at >= from_millis(:since) and invite is null
                and not exists (select from annulments where game_id = g.id)
              group by player_id)
            select rank() over (order by wins desc, draws desc, losses), id, name, wins, draws, losses
            from tallied join players on id = player_id where name is not null and not banned
            order by rank, seq limit :rows""";

    record TableRow(int rank, Occupant player, int wins, int draws, int losses) {}

    private record TableQuery(String lobby, @Nullable String since) {}

    private final SharedReads<TableQuery, Page<TableRow>> reads = new SharedReads<>();
    private final JdbcClient jdbc;
    private final RateLimits rates;

    LobbyTableRoutes(JdbcClient jdbc, RateLimits rates) {
        this.jdbc = jdbc;
        this.rates = rates;
    }

    @GetMapping("/api/lobby-table")
    @OpenToKeys
    Page<TableRow> table(
            @Nullable Caller caller,
            @RequestParam(defaultValue = GameSetup.MAIN_LOBBY) String lobby,
            @RequestParam @Nullable String since,
            HttpServletRequest request) {
        Instant from = since == null ? Instant.now().minus(Duration.ofDays(1)) : UserText.time("since", since);
        UserText.lobby(lobby);
        return reads.read(new TableQuery(lobby, since), () -> {
            rates.replay(Caller.idOrAddress(caller, request), LATEST_GAMES);
            return read(lobby, from);
        });
    }

    private Page<TableRow> read(String lobby, Instant from) {
        List<TableRow> rows = jdbc.sql(TABLE)
                .param("lobby", lobby)
                .param("since", from.toEpochMilli())
                .param("games", LATEST_GAMES)
                .param("rows", ROWS)
                .query((row, number) -> new TableRow(
                        row.getInt("rank"),
                        new Occupant(row.getString("id"), row.getString("name")),
                        row.getInt("wins"),
                        row.getInt("draws"),
                        row.getInt("losses")))
                .list();
        return new Page<>(rows, null);
    }
}
