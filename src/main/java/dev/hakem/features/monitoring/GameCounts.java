package dev.hakem.features.monitoring;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.threads.BackgroundJob;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The figures that come from the database, and so are the same on every node. No finished game is read for them. */
@Component
class GameCounts extends BackgroundJob implements Settlement {
    /** Long enough for the gauges of one scrape to share a query. */
    private static final Duration SHARED_FOR = Duration.ofMillis(200);

    record ByStatus(long waiting, long active, long finishing, long finished) {}

    record Count(ByStatus games, double oldestFinishingSeconds, long webhookBacklog) {}

    private final JdbcClient jdbc;
    private final Cache<Boolean, Optional<Count>> latest =
            Caffeine.newBuilder().expireAfterWrite(SHARED_FOR).build();

    GameCounts(JdbcClient jdbc, MeterRegistry meters) {
        super("game-counts", Duration.ofSeconds(10));
        this.jdbc = jdbc;
        Map.<String, ToDoubleFunction<ByStatus>>of(
                        "waiting", ByStatus::waiting,
                        "active", ByStatus::active,
                        "finishing", ByStatus::finishing,
                        "finished", ByStatus::finished)
                .forEach((status, figure) -> gauge("hakem.games", count -> figure.applyAsDouble(count.games))
                        .description("Stored games")
                        .tag("status", status)
                        .register(meters));
        gauge("hakem.oldest.finishing", Count::oldestFinishingSeconds)
                .description("How long the oldest decided game has waited to be settled")
                .baseUnit("seconds")
                .register(meters);
        gauge("hakem.webhook.backlog", Count::webhookBacklog)
                .description("Reports that the webhook's receiver has not acknowledged")
                .register(meters);
    }

    Count count() {
        return jdbc.sql("""
                        select count(*) filter (where status = 'waiting'), count(*) filter (where status = 'active'),
                            count(*) filter (where status = 'finishing'), (select coalesce(sum(games), 0) from finished_counts),
                            greatest(extract(epoch from now() - min(status_at) filter (where status = 'finishing')), 0),
                            (select count(*) from webhook_outbox)
                        from games where status <> 'finished'""")
                .query((row, number) -> new Count(
                        new ByStatus(row.getLong(1), row.getLong(2), row.getLong(3), row.getLong(4)),
                        row.getDouble(5),
                        row.getLong(6)))
                .single();
    }

    @Override
    public void settle(Pipeline transaction, List<Game> finished) {
        transaction.add("insert into finished_counts (games) values (?)", finished.size());
    }

    /** Merges the rows that settlements have added. */
    @Override
    protected void round() {
        jdbc.sql("""
                        with merged as (
                            delete from finished_counts where (select count(*) from finished_counts) > 1
                                and id = any(array(select id from finished_counts for update skip locked))
                            returning games)
                        insert into finished_counts (games) select sum(games) from merged having count(*) > 0""").update();
    }

    /** NaN while the database is away, so that the node's other figures can still be scraped. */
    private Gauge.Builder<?> gauge(String name, ToDoubleFunction<Count> figure) {
        return Gauge.builder(
                name,
                () -> latest.get(true, unused -> tryCount())
                        .map(figure::applyAsDouble)
                        .orElse(Double.NaN));
    }

    private Optional<Count> tryCount() {
        try {
            return Optional.of(count());
        } catch (DataAccessException away) {
            return Optional.empty();
        }
    }
}
