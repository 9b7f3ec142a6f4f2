package dev.hakem.features.ratings;

import static org.assertj.core.api.SoftAssertions.assertSoftly;

import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.platform.http.Page;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Server;
import java.util.Set;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

/** A page costs about its own rows, however many games lie behind it. */
class LongHistoryTest {
    private static final Page.Request FIRST = Page.Request.of("10", null);

    private final Server server = Server.shared();
    private final JdbcClient jdbc = server.bean(JdbcClient.class);

    @Test
    void pagesOfRatingsAndOfRareGamesReadFewGames() {
        Duel model = Duel.finished(server);
        GameQueries games = server.bean(GameQueries.class);
        RatingHistory history = server.bean(RatingHistory.class);
        GameQueries.Filter expired =
                new GameQueries.Filter(Set.of(Status.FINISHED), null, null, null, false, false, 16, false);
        GameQueries.Filter solo = new GameQueries.Filter(null, null, null, null, null, false, 1, false);

        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            copy(model, 2000);

            assertSoftly(each -> {
                each.assertThat(gamesRead(() -> history.ofPlayer(model.host().id(), null, null, FIRST)))
                        .as("ratings")
                        .isLessThan(1000);
                each.assertThat(gamesRead(() -> games.list(expired, FIRST)))
                        .as("expired")
                        .isLessThan(1000);
                each.assertThat(gamesRead(() -> games.list(solo, FIRST)))
                        .as("solo")
                        .isLessThan(1000);
            });
        });
    }

    private void copy(Duel model, int times) {
        String columns = jdbc.sql("""
                        select string_agg(column_name, ', ') from information_schema.columns
                        where table_name = 'games' and table_schema = current_schema() and column_name not in ('id', 'seq')""").query(String.class).single();
        jdbc.sql(
                        "insert into games (id, %1$s) select 'copy' || n, %1$s from games, generate_series(1, ?) n where id = ?"
                                .formatted(columns))
                .params(times, model.id())
                .update();
        jdbc.sql("""
                        insert into record_changes (game_id, seat, player_id, result, rating_before, rating_after)
                        select 'copy' || n, 0, ?, 'win', 1500, 1510 from generate_series(1, ?) n""").params(model.host().id(), times).update();
        jdbc.sql("analyze games, record_changes").update();
    }

    private long gamesRead(Runnable read) {
        Supplier<Long> soFar = () -> jdbc.sql(
                        "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'games'")
                .query(Long.class)
                .single();
        long before = soFar.get();
        read.run();
        return soFar.get() - before;
    }
}
