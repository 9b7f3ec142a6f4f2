package dev.hakem.features.webhooks;

import dev.hakem.platform.settings.Settings;
import dev.hakem.platform.settings.WebhookKind;
import dev.hakem.platform.threads.BackgroundJob;
import java.time.Duration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Queues a {@code game.turn} for each version that has waited long enough. It looks for them, so a move does nothing for it. */
@Component
class TurnReports extends BackgroundJob {
    private static final int PAGE = 500;

    private static final String QUEUE = """
            with due as (
              select p.game_id, l.version from positions p join latest_positions l using (game_id)
              where l.to_act > 0 and p.reported_version < l.version and l.updated_at <= now() - ? * interval '1 millisecond'
              limit ? for no key update of p skip locked),
            reported as (
              update positions p set reported_version = due.version from due where p.game_id = any(array[due.game_id])
              returning due.*)
            insert into webhook_outbox (id, kind, game_id, version)
            select 'msg_' || game_id || '_turn_' || version, 'game.turn', game_id, version from reported""";

    private final JdbcClient jdbc;
    private final Settings.Webhooks settings;

    TurnReports(JdbcClient jdbc, Settings settings) {
        super(
                "turn-reports",
                Duration.ofMillis(Math.max(
                        250, Math.min(5000, settings.webhooks().turnAfter().toMillis() / 12))));
        this.jdbc = jdbc;
        this.settings = settings.webhooks();
    }

    @Override
    public boolean isAutoStartup() {
        return settings.hasReceiver() && settings.kinds().contains(WebhookKind.GAME_TURN);
    }

    @Override
    protected void round() {
        if (jdbc.sql(QUEUE).params(settings.turnAfter().toMillis(), PAGE).update() == PAGE) {
            nudge();
        }
    }
}
