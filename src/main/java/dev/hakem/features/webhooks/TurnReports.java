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
            with reported as (
              update positions set reported_version = version where game_id = any(array(
                select game_id from positions
                where to_act > 0 and reported_version < version and updated_at <= now() - ? * interval '1 millisecond'
                limit ? for no key update skip locked))
              returning game_id, version)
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
