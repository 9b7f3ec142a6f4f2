package dev.hakem.features.ratings;

import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.features.notices.NewNotice;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.features.notices.Notices;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.context.ApplicationEventPublisher;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Takes finished games out of records and ratings, by undoing what {@link Scorer} noted of each. */
@Component
public class Annulments {
    private static final int RECENT_DAYS = 30;

    /** In the scorer's order. */
    private static final String LOCK = """
            select from records
            where game_type = :type and player_id in (select player_id from record_changes where game_id = :game)
            order by player_id for no key update""";

    /**
     * Deviation and volatility are not sums, so they go back to before the annulled games that no standing one has built
     * on. Sums of doubles leave a remainder, which would count as a rating.
     */
    private static final String UNDO = """
            with undone as (
                select c.player_id, c.result, coalesce(c.rating_after - c.rating_before, 0) as gain,
                    back.deviation_before, back.volatility_before
                from record_changes c left join lateral (
                    with rated as (
                        select own.*, exists (select from annulments where game_id = g.id) as annulled
                        from record_changes own join games g on g.id = own.game_id
                        where own.player_id = c.player_id and own.rating_after is not null and game_type = :type)
                    select * from rated where seq > (select coalesce(max(seq), 0) from rated where not annulled)
                    order by seq limit 1) back on true
                where c.game_id = :game)
            update records r set
                wins = wins - (result = 'win')::int,
                losses = losses - (result = 'loss')::int,
                draws = draws - (result = 'draw')::int,
                rating = case when abs(rating - gain - 1500) < 1e-6 then 1500 else rating - gain end,
                deviation = coalesce(deviation_before, deviation),
                volatility = coalesce(volatility_before, volatility)
            from undone where r.player_id = undone.player_id and game_type = :type""";

    private static final String UNDO_IN_PERIODS = """
            update period_records p set
                wins = wins - (result = 'win')::int, losses = losses - (result = 'loss')::int, draws = draws - (result = 'draw')::int
            from record_changes c
            where c.game_id = :game and p.player_id = c.player_id and game_type = :type
                and starts = date_trunc(period, day::timestamp)::date""";

    /** The oldest games' changes of rating aren't there to be undone, and neither are those of deleted ones. */
    private static final String RESET_EMPTY = """
            update records set rating = 1500, deviation = 350, volatility = 0.06
            where game_type = :type and player_id in (select player_id from record_changes where game_id = :game)
                and wins + losses + draws = 0""";

    private static final String RECENT_WINS = """
            select g.id, g.seq from seats s join games g on g.id = s.game_id
            where s.player_id = :player and s.game_seq < :before and g.status = 'finished'
                and g.finished_at > now() - :days * interval '1 day'
                and not exists (select from annulments where game_id = g.id)
                and exists (select from record_changes where game_id = g.id and seat = s.seat and result = 'win')
            order by s.game_seq desc limit :fetch""";

    private record Win(String id, long seq) {}

    private record LockedGame(String gameType, String status) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final AuditLog audit;
    private final Notices notices;
    private final ApplicationEventPublisher events;

    Annulments(
            JdbcClient jdbc,
            TransactionTemplate transactions,
            AuditLog audit,
            Notices notices,
            ApplicationEventPublisher events) {
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.audit = audit;
        this.notices = notices;
        this.events = events;
    }

    public void annul(Caller admin, String gameId, @Nullable String note) {
        if (!Ids.plausible(gameId) || !annulIfStored(admin, gameId, note)) {
            throw new Refused(GameRefusals.NO_SUCH_GAME);
        }
    }

    /** The ids of the games, newest first, that the player's record has as wins. */
    public Page<String> recentWins(String playerId, Page.Request request) {
        List<Win> wins = jdbc.sql(RECENT_WINS)
                .param("player", playerId)
                .param("days", RECENT_DAYS)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query(Win.class)
                .list();
        return request.page(wins, Win::seq, Win::id);
    }

    /** Each is a transaction of its own, so that none holds many records. Another call goes on where one was cut off. */
    public void annulRecentWins(Caller admin, String playerId, @Nullable String note) {
        String cursor = null;
        do {
            Page<String> wins = recentWins(playerId, Page.Request.of(null, cursor));
            wins.items().forEach(gameId -> annulIfStored(admin, gameId, note));
            cursor = wins.next();
        } while (cursor != null);
    }

    private boolean annulIfStored(Caller admin, String gameId, @Nullable String note) {
        return transactions.execute(transaction -> {
            // The lock keeps retention off it.
            Optional<LockedGame> game = jdbc.sql("select game_type, status from games where id = ? for key share")
                    .param(gameId)
                    .query(LockedGame.class)
                    .optional();
            game.ifPresent(locked -> undoOnce(admin, gameId, locked, note));
            return game.isPresent();
        });
    }

    private void undoOnce(Caller admin, String gameId, LockedGame game, @Nullable String note) {
        Status status = Words.parse("status", game.status, Status.class);
        if (status != Status.FINISHED) {
            throw new Refused(GameRefusals.transition(
                    status,
                    Status.FINISHED,
                    new Text("only a finished game can be annulled", "yalnızca bitmiş bir oyun geçersiz sayılabilir")));
        }
        Map<String, String> named = Map.of("game", gameId, "type", game.gameType);
        if (jdbc.sql("insert into annulments values (:game) on conflict do nothing")
                        .params(named)
                        .update()
                == 1) {
            jdbc.sql(LOCK).params(named).query().listOfRows();
            jdbc.sql(UNDO).params(named).update();
            jdbc.sql(UNDO_IN_PERIODS).params(named).update();
            jdbc.sql(RESET_EMPTY).params(named).update();
            audit.record(admin, "annul", gameId, note);
            tellPlayers(gameId);
            events.publishEvent(new GameAnnulled(gameId));
        }
    }

    private void tellPlayers(String gameId) {
        notices.add(jdbc
                .sql("select player_id from seats where game_id = ?")
                .param(gameId)
                .query((row, number) -> row.getString(1))
                .list()
                .stream()
                .filter(Occupant::isPerson)
                .map(id -> NewNotice.to(id, NoticeKind.MODERATION).about(gameId).with("action", "annulled"))
                .toList());
    }
}
