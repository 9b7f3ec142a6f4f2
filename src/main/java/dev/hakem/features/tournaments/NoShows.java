package dev.hakem.features.tournaments;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.decisions.Attendance;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Claims against whoever is absent from a tournament's game, so that no round waits out their clock. */
@Component
class NoShows extends BackgroundJob {

    /** The games under way in which someone has no socket. {@link Attendance} says whether that makes them absent. */
    private static final String UNATTENDED = """
            select m.game_id from match_games m, lateral (select awaited_at from positions where game_id = m.game_id offset 0) p
            where not m.counted and p.awaited_at is not null and m.game_id <> all(?) and exists (
              select from seats s where s.game_id = m.game_id and not exists (
                select from presence where game_id = s.game_id and player_id = s.player_id and sockets > 0))
            limit 500""";

    private final JdbcClient jdbc;
    private final Referee referee;
    private final Cache<String, Boolean> justClaimed;

    NoShows(JdbcClient jdbc, Referee referee, Settings settings) {
        super("no-shows", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.referee = referee;
        justClaimed = Caffeine.newBuilder()
                .expireAfterWrite(settings.limits().absence().dividedBy(20))
                .build();
    }

    @Override
    protected void round() {
        List<String> games = jdbc.sql(UNATTENDED)
                .param(justClaimed.asMap().keySet().stream().toArray(String[]::new))
                .query((row, number) -> row.getString(1))
                .list();
        games.forEach(id -> justClaimed.put(id, true));
        CompletableFuture.allOf(games.stream()
                        .map(id -> referee.submit(id, new Command.Claim(null)).exceptionally(stillThere -> null))
                        .toArray(CompletableFuture[]::new))
                .join();
    }
}
