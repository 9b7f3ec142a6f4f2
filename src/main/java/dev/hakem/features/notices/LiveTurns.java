package dev.hakem.features.notices;

import dev.hakem.live.feeds.PlayerFeed;
import dev.hakem.live.frames.Frames;
import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/**
 * Tells sockets of their players' turns in live games. A notice for each would add a write to every move, so it asks the
 * database about those who are connected here.
 */
@Component
class LiveTurns extends BackgroundJob {

    /** It rests this many times as long as it worked, so a crowd makes it later and not dearer. */
    private static final int REST = 50;

    private static final int NOT_AWAITED = -1;
    private static final int WITH_OTHERS = -2;

    private static final String SEATS = """
            select s.player_id, s.game_id, p.version, p.to_act, s.seat, p.moves[s.seat + 1]
            from seats s, lateral (select version, to_act, moves from latest_positions where game_id = s.game_id and awaited_at is not null offset 0) p
            where s.player_id = any(?) and s.undecided and cardinality(p.moves) > 1""";

    private final JdbcClient jdbc;
    private final PlayerFeed players;

    /** By player and game: how many moves they had made when it was their turn alone, or else one of the two marks. */
    private Map<String, Integer> turns = Map.of();

    private long restUntil = System.nanoTime();

    LiveTurns(JdbcClient jdbc, PlayerFeed players) {
        super("live-turns", Duration.ofMillis(500));
        this.jdbc = jdbc;
        this.players = players;
    }

    @Override
    protected void round() {
        long start = System.nanoTime();
        if (start - restUntil < 0) {
            return;
        }
        Map<String, Integer> now = new HashMap<>();
        String[] connected = players.players().toArray(String[]::new);
        if (connected.length > 0) {
            jdbc.sql(SEATS).param(connected).query(row -> {
                int toAct = row.getInt(4);
                int own = 1 << row.getInt(5);
                int turn = toAct == own ? row.getInt(6) : (toAct & own) == 0 ? NOT_AWAITED : WITH_OTHERS;
                String key = row.getString(1) + " " + row.getString(2);
                now.put(key, turn);
                // Where all play at once, the start has said it already.
                if (turn != NOT_AWAITED && turn != turns.getOrDefault(key, WITH_OTHERS)) {
                    byte[] frame = Frames.turn(row.getString(2), row.getInt(3));
                    players.of(row.getString(1)).forEach(socket -> socket.send(frame));
                }
            });
        }
        turns = now;
        restUntil = start + Math.min(REST * (System.nanoTime() - start), TimeUnit.SECONDS.toNanos(5));
    }
}
