package dev.hakem.features.monitoring;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.testing.AtOnce;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Eventually;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.Socket;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class MetricsTest {
    private final Server server = Server.shared();

    @Test
    void theFiguresFollowPlay() {
        Response before = figures();
        Duel duel = Duel.active(server);
        try (Socket socket = duel.host().socket()) {
            socket.move(duel.id(), Duel.THERE);
            duel.host().move(duel.id(), Duel.THERE).expect(422, "illegal_move");

            Response after = figures();
            assertThat(after.number("/moves")).isGreaterThan(before.number("/moves"));
            assertThat(after.number("/commands/ok")).isGreaterThanOrEqualTo(before.number("/commands/ok") + 3);
            assertThat(after.number("/commands/illegal_move"))
                    .isEqualTo(before.at("/commands/illegal_move").asInt(0) + 1);
            assertThat(Stream.of("/sockets", "/games/active", "/batchSize", "/moveLatencyMs/p50", "/moveLatencyMs/p99"))
                    .allSatisfy(path ->
                            assertThat(after.at(path).doubleValue()).as(path).isPositive());
        }
    }

    @Test
    void aStuckSettlementShowsWithItsAge() {
        Duel duel = Duel.active(server);
        duel.holdInFinishing(server.database());
        try {
            duel.host().move(duel.id(), Duel.WIN).expect(200);
            server.database().execute("update games set status_at = now() - interval '1 hour' where id = ?", duel.id());

            assertThat(figures().number("/games/finishing")).isPositive();
            Eventually.holds(
                    () -> assertThat(scraped("hakem_oldest_finishing_seconds")).isBetween(3600.0, 3700.0));
        } finally {
            duel.release(server.database());
        }
        Eventually.holds(
                () -> assertThat(figures().at("/oldestFinishingSeconds").doubleValue())
                        .isZero());
    }

    @Test
    void theCountOfFinishedGamesIsExactThroughMerges() {
        Duel.finished(server);
        Duel cancelled = Duel.waiting(server);
        cancelled.host().finish(cancelled.id(), Map.of("reason", "cancel")).expect(200);

        AtOnce.of(4, i -> {
            server.bean(GameCounts.class).round();
            return i;
        });

        Eventually.holds(() -> assertThat(scraped("hakem_games{status=\"finished\"}"))
                .isEqualTo((double) server.database().count("select count(*) from games where status = 'finished'")));
    }

    @Test
    void prometheusHasEveryFigure() {
        Duel.finished(server);

        assertThat(Stream.of(
                        "hakem_games{status=\"waiting\"}",
                        "hakem_games{status=\"active\"}",
                        "hakem_games{status=\"finishing\"}",
                        "hakem_commands_total{outcome=\"ok\"}",
                        "hakem_move_latency_seconds{quantile=\"0.99\"}",
                        "hakem_batch_size_count",
                        "hakem_queue_depth",
                        "hakem_sockets",
                        "hakem_subscriptions",
                        "hakem_dropped_readers_total",
                        "hakem_webhook_backlog"))
                .allSatisfy(
                        name -> assertThat(scraped(name)).as(name).isNotNaN().isNotNegative());
    }

    private Response figures() {
        return server.admin().get("/api/admin/metrics").expect(200);
    }

    private double scraped(String series) {
        return server.admin()
                .get("/actuator/prometheus")
                .expect(200)
                .body()
                .lines()
                .filter(line -> line.startsWith(series + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(series.length())))
                .findFirst()
                .orElse(Double.NaN);
    }
}
