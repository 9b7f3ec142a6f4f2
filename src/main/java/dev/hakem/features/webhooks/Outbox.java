package dev.hakem.features.webhooks;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.features.tournaments.TournamentFinished;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.posts.Poster;
import dev.hakem.platform.settings.WebhookKind;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The reports that are owed. Each enters in the transaction that stores what it tells of, and leaves with a 2xx. */
@Component
record Outbox(JdbcClient jdbc) implements Settlement {
    /**
     * A report that this node has taken, of a game or a tournament.
     *
     * @param gameType empty for a tournament
     * @param version null where it shows the finished game
     */
    record Attempt(
            String id,
            WebhookKind kind,
            String subjectId,
            String gameType,
            @Nullable Integer version,
            int number) {}

    @Override
    public void settle(Pipeline transaction, List<Game> finished) {
        transaction.add("""
                insert into webhook_outbox (id, kind, game_id)
                select 'msg_' || id, kind, id from unnest(?::text[]) id join webhook_kinds on kind = 'game.finished'""", (Object) finished.stream().map(Game::id).toArray(String[]::new));
    }

    @Override
    public void started(Pipeline transaction, List<Game> games) {
        transaction.add(
                """
                insert into webhook_outbox (id, kind, game_id, version)
                select 'msg_' || id || '_started', kind, id, version
                from unnest(?::text[], ?::int[]) as started (id, version) join webhook_kinds on kind = 'game.started'""",
                games.stream().map(Game::id).toArray(String[]::new),
                games.stream().mapToInt(Game::version).toArray());
    }

    @EventListener
    void finished(TournamentFinished tournament) {
        jdbc.sql("""
                        insert into webhook_outbox (id, kind, tournament_id)
                        select 'msg_' || :id, kind, :id from webhook_kinds where kind = 'tournament.finished'""").param("id", tournament.id()).update();
    }

    /** Takes reports that are due. No other node tries them until the lease is over. */
    List<Attempt> take(int most, Duration lease, Set<String> exceptTypes) {
        return jdbc.sql("""
                        with due as (
                            select id, %1$s as game_type from webhook_outbox where next_attempt_at <= now() and %1$s <> all(?::text[])
                            order by next_attempt_at limit ? for update skip locked)
                        update webhook_outbox r set attempts = attempts + 1, next_attempt_at = now() + ? * interval '1 millisecond'
                        from due where r.id = due.id returning r.*, game_type""".formatted("coalesce((select game_type from games where games.id = game_id), '')"))
                .params(exceptTypes.toArray(String[]::new), most, lease.toMillis())
                .query((row, number) -> new Attempt(
                        row.getString("id"),
                        WebhookKind.named(row.getString("kind")),
                        requireNonNullElse(row.getString("game_id"), row.getString("tournament_id")),
                        row.getString("game_type"),
                        row.getObject("version", Integer.class),
                        row.getInt("attempts")))
                .list();
    }

    void delivered(List<Attempt> attempts) {
        if (!attempts.isEmpty()) {
            jdbc.sql("delete from webhook_outbox where id = any(?)")
                    .param(attempts.stream().map(Attempt::id).toArray(String[]::new))
                    .update();
        }
    }

    /** Up to a fifth early, so that reports which failed together don't come back together, but never before the receiver asked. */
    void failed(Attempt attempt, Poster.Failure failure) {
        jdbc.sql("""
                        update webhook_outbox set last_error = ?,
                            next_attempt_at = now() + greatest(? * (1 - random() / 5), ?) * interval '1 millisecond'
                        where id = ? and attempts = ?""")
                .params(
                        failure.error(),
                        Poster.backoff(attempt.number).toMillis(),
                        failure.retryAfter().toMillis(),
                        attempt.id,
                        attempt.number)
                .update();
    }
}
