package dev.hakem.features.notices;

import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.identity.Occupant;
import java.time.Duration;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Gives a notice to a player who is away from a live game that waits for them alone. It looks for them, so a move does nothing for it. */
@Component
class AwayTurns extends BackgroundJob {
    private static final int PAGE = 500;

    /** A live game wakes within three hours, so the index leaves out the slow ones. */
    private static final String TAKE = """
            with due as (
                select p.game_id, l.version, l.to_act, l.awaited_at
                from positions p, lateral (select * from latest_positions where game_id = p.game_id offset 0) l
                where p.wake_at < now() + ? * interval '1 millisecond' and p.awaited_at < now() - interval '3 seconds'
                    and l.awaited_at < now() - interval '3 seconds' and p.noticed_at is distinct from l.awaited_at
                    and l.to_act > 0 and l.to_act & (l.to_act - 1) = 0 and cardinality(p.moves) > 1
                    and exists (
                        select from seats s where s.game_id = p.game_id and l.to_act = 1 << s.seat and not exists (
                            select from presence where game_id = s.game_id and player_id = s.player_id
                                and (sockets > 0 or seen_at > now() - interval '3 seconds') offset 0) offset 0)
                limit ? for no key update of p skip locked),
            away as (
                update positions p set noticed_at = due.awaited_at from due where p.game_id = any(array[due.game_id])
                returning due.*)
            select game_id, version,
                (select player_id from seats where game_id = away.game_id and to_act = 1 << seat) as player_id,
                (select player_id from seats where game_id = away.game_id and to_act <> 1 << seat order by seat limit 1) as other_id
            from away""";

    private record Turn(String gameId, int version, String playerId, String otherId) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final Notices notices;

    AwayTurns(JdbcClient jdbc, TransactionTemplate transactions, Notices notices) {
        super("away-turns", Duration.ofSeconds(2));
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.notices = notices;
    }

    @Override
    protected void round() {
        transactions.executeWithoutResult(status -> {
            List<Turn> turns = jdbc.sql(TAKE)
                    .params(Timing.SLOW_MILLIS, PAGE)
                    .query(Turn.class)
                    .list();
            notices.add(turns.stream()
                    .filter(turn -> Occupant.isPerson(turn.playerId))
                    .map(turn -> NewNotice.to(turn.playerId, NoticeKind.YOUR_TURN)
                            .about(turn.gameId)
                            .from(turn.otherId)
                            .with("version", turn.version)
                            .with("slow", false))
                    .toList());
            if (turns.size() == PAGE) {
                nudge();
            }
        });
    }
}
