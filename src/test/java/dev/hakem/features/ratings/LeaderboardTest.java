package dev.hakem.features.ratings;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hakem.platform.text.Ids;
import dev.hakem.testing.Duel;
import dev.hakem.testing.Match;
import dev.hakem.testing.Response;
import dev.hakem.testing.Server;
import dev.hakem.testing.User;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.transaction.support.TransactionTemplate;

class LeaderboardTest {
    private static final String BOARD = "/api/leaderboards/number-sort?limit=";

    private final Server server = Server.shared();
    private final List<User> entered = new ArrayList<>();

    /** Other tests read this board too. */
    @AfterEach
    void leaveTheBoard() {
        entered.forEach(player -> player.delete("/api/me").expect(204));
    }

    @Test
    void ratedPlayersRankAboveThoseWhoHaveOnlyPlayedFriendlies() {
        User friendly = entrant();
        User loser = entrant();
        String game = friendly.create(Duel.room());
        server.guest("Ece").join(game).expect(200);
        friendly.resign(game).expect(200);
        loseARatedGame(loser);

        Response board = page(200, null);

        List<String> ids = board.items("/player/id");
        assertThat(ids).containsSubsequence(loser.id(), friendly.id());
        assertThat(board.items("/rated").get(ids.indexOf(loser.id()))).isEqualTo("true");
        assertThat(board.items("/rated").get(ids.indexOf(friendly.id()))).isEqualTo("false");
    }

    @Test
    void laterPagesKeepTheOrderOfTheFirstWhoeverRisesFallsOrComes() {
        List<User> top = List.of(rated(3040), rated(3030), rated(3020), rated(3010));
        List<String> before = page(200, null).items("/player/id");
        Response first = page(2, null);

        loseARatedGame(top.get(0));
        loseARatedGame(top.get(0));
        server.database()
                .execute(
                        "update records set rating = 3100 where player_id = ?",
                        top.get(3).id());
        rated(3200);

        assertThat(walkOn(first)).isEqualTo(before);
        assertThat(page(200, null).items("/player/id"))
                .containsSubsequence(
                        top.get(3).id(), top.get(1).id(), top.get(0).id());
    }

    @Test
    void aResultThatCommitsJustAfterTheFirstPageRepeatsNobody() throws SQLException {
        User leader = rated(3040);
        rated(3030);
        List<String> before = page(200, null).items("/player/id");
        try (Connection settling = server.database().connect();
                Statement statement = settling.createStatement()) {
            settling.setAutoCommit(false);
            statement.execute("update records set rating = 3000 where player_id = '" + leader.id() + "'");
            // A later transaction commits first.
            server.guest("Ece");
            Response first = page(1, null);
            settling.commit();

            assertThat(walkOn(first)).isEqualTo(before);
        }
    }

    @Test
    void aNewcomerRanksAfterTheSettledAndBeforeTheUnrated() {
        User unrated = rated(1500, 350);
        User newcomer = rated(3000, 110.01);
        User settled = rated(900, 110);

        Response board = page(200, null);

        List<String> ids = board.items("/player/id");
        assertThat(ids).containsSubsequence(settled.id(), newcomer.id(), unrated.id());
        assertThat(List.of(settled, newcomer, unrated))
                .map(player -> board.text("/items/" + ids.indexOf(player.id()) + "/provisional"))
                .containsExactly("false", "true", "true");
        assertThat(walkOn(page(1, null))).isEqualTo(ids);
    }

    @Test
    void aCursorOlderThanTheKeptHistoryIsRefused() {
        User leader = rated(3040);
        rated(3030);
        RankCursor next = RankCursor.parse(page(1, null).text("/next"));
        RankCursor.Snapshot now = next.snapshot();
        RankCursor.Snapshot old = new RankCursor.Snapshot(now.settledBefore() - 601_000, now.next(), now.running());

        server.nobody()
                .get(BOARD + "1&cursor=" + new RankCursor(old, 1, next.after()).text())
                .expectInvalid("cursor");
        for (String damaged : List.of("", "-1", next.text() + "%00", "9".repeat(30) + next.text())) {
            server.nobody().get(BOARD + "1&cursor=" + damaged).expectInvalid("cursor");
        }

        loseARatedGame(leader);
        server.database()
                .execute(
                        "update past_records set replaced_at = now() - interval '1 day' where player_id = ?",
                        leader.id());
        server.bean(PastRecordCleanup.class).round();
        assertThat(server.database().count("select count(*) from past_records where player_id = ?", leader.id()))
                .isZero();
    }

    @Test
    void aPageReadsNoGuestsRecords() {
        rated(900);
        JdbcClient jdbc = server.bean(JdbcClient.class);
        Supplier<Long> rowsRead = () -> jdbc.sql(
                        "select seq_tup_read + idx_tup_fetch from pg_stat_xact_user_tables where relname = 'records'")
                .query(Long.class)
                .single();
        server.bean(TransactionTemplate.class).executeWithoutResult(transaction -> {
            transaction.setRollbackOnly();
            jdbc.sql(
                            "insert into players (id, name, role) select 'crowd' || n, 'Guest', 'player' from generate_series(1, 2000) n")
                    .update();
            jdbc.sql("""
                    insert into records (player_id, game_type, wins, rating, deviation, volatility)
                    select 'crowd' || n, 'number-sort', 1, 5000, 50, 0.06 from generate_series(1, 2000) n""").update();
            long before = rowsRead.get();

            assertThat(server.bean(Leaderboard.class)
                            .page("number-sort", "1", null)
                            .items())
                    .hasSize(1);

            assertThat(rowsRead.get() - before).isLessThan(500);
        });
    }

    @Test
    void aGuestWhoRegistersAsTheirFirstGameSettlesIsRanked() throws SQLException {
        User guest = server.guest("Ada");
        entered.add(guest);
        try (Connection registering = server.database().connect();
                Statement statement = registering.createStatement()) {
            registering.setAutoCommit(false);
            statement.execute("update players set name_key = id where id = '" + guest.id() + "'");
            record(guest, 3000, 200);
            registering.commit();
        }
        assertThat(page(200, null).items("/player/id")).contains(guest.id());
    }

    /** The players of this page and all after it. Their ranks must count on. */
    private List<String> walkOn(Response first) {
        List<String> ids = new ArrayList<>(first.items("/player/id"));
        for (Response page = first; page.text("/next") != null; ) {
            page = page(2, page.text("/next"));
            assertThat(page.number("/items/0/rank")).isEqualTo(ids.size() + 1);
            ids.addAll(page.items("/player/id"));
        }
        return ids;
    }

    private Response page(int limit, String cursor) {
        return server.nobody()
                .get(BOARD + limit + (cursor == null ? "" : "&cursor=" + cursor))
                .expect(200);
    }

    private void loseARatedGame(User player) {
        User opponent = server.guest("Ece");
        // Only near ratings are paired at once.
        server.database().execute("""
                insert into records (player_id, game_type, rating, deviation, volatility)
                select ?, game_type, rating, deviation, volatility from records where player_id = ?""", opponent.id(), player.id());
        player.resign(Match.of("number-sort", player, opponent).id()).expect(200);
    }

    private User rated(int rating) {
        return rated(rating, 200);
    }

    private User rated(int rating, double deviation) {
        User player = entrant();
        record(player, rating, deviation);
        return player;
    }

    private void record(User player, int rating, double deviation) {
        server.database().execute("""
                insert into records (player_id, game_type, wins, rating, deviation, volatility)
                values (?, 'number-sort', 1, ?, ?, 0.06)""", player.id(), rating, deviation);
    }

    /** An outside account is ranked like a registered one, and has no password to hash. */
    private User entrant() {
        User player = server.guest("Ada");
        server.database().execute("update players set external_id = ? where id = ?", Ids.id(), player.id());
        entered.add(player);
        return player;
    }
}
