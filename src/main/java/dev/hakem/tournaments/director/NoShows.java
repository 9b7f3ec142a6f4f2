package dev.hakem.tournaments.director;

import dev.hakem.lifecycle.decisions.Command;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.referee.commands.Referee;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Claims against whoever is absent from a tournament's game, so that no round waits out their clock. */
@Component
class NoShows extends BackgroundJob {

    /** Only a first sifting: the writer decides who is absent. */
    private static final String SUSPECTS = """
            select m.game_id from match_games m, lateral (select awaited_at, to_act, misses from positions where game_id = m.game_id offset 0) p
            where not m.counted and (p.misses is not null or p.awaited_at < now() - :absence * interval '1 millisecond') and exists (
              select from seats s where s.game_id = m.game_id and coalesce(p.to_act >> s.seat & 1, 1) = 1 and not exists (
                select from presence where game_id = s.game_id and player_id = s.player_id
                  and (sockets > 0 or seen_at > now() - :absence * interval '1 millisecond')))
            order by random() limit 500""";

    private final JdbcClient jdbc;
    private final Referee referee;
    private final Duration absence;

    NoShows(JdbcClient jdbc, Referee referee, Settings settings) {
        super("no-shows", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.referee = referee;
        absence = settings.limits().absence();
    }

    @Override
    protected void round() {
        CompletableFuture<?>[] claims = jdbc
                .sql(SUSPECTS)
                .param("absence", absence.toMillis())
                .query((row, number) -> row.getString(1))
                .list()
                .stream()
                .map(id -> referee.submit(id, new Command.Claim(null)).exceptionally(stillThere -> null))
                .toArray(CompletableFuture[]::new);
        CompletableFuture.allOf(claims).join();
    }
}
