package dev.hakem.features.ratings;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game did to one seat's record: a row of {@code record_changes}.
 *
 * @param day that it counts on, in its week and its month
 * @param step null where the game was unrated
 */
record RecordChange(
        Game game, Chair seat, LocalDate day, @Nullable RatingStep step) {
    /** The player's record is locked, which keeps their periods' rows too. */
    private static final String INSERT = """
            with noted as (
                insert into record_changes
                    (game_id, seat, player_id, result, rating_before, rating_after, deviation_before, volatility_before, day)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?) returning *)
            insert into period_records as p
            select player_id, game_type, period, date_trunc(period, day::timestamp)::date,
                (result = 'win')::int, (result = 'loss')::int, (result = 'draw')::int, of_guest
            from noted join records using (player_id), unnest(array['week', 'month']) period where game_type = ?
            on conflict (player_id, game_type, period, starts) do update
            set wins = p.wins + excluded.wins, losses = p.losses + excluded.losses, draws = p.draws + excluded.draws""";

    record RatingStep(Rating before, Rating after) {}

    /** First place is a win, or a draw in a game that has no winner. Anything else is a loss. */
    static GameResult.Outcome resultOf(Game game, Chair seat) {
        GameResult result = requireNonNull(game.result());
        if (result.rankOf(game.seats(), seat) > 1) {
            return GameResult.Outcome.LOSS;
        }
        return result.winner() == null ? GameResult.Outcome.DRAW : GameResult.Outcome.WIN;
    }

    static void store(Connection transaction, List<RecordChange> changes) throws SQLException {
        Statements.executeEach(
                transaction, INSERT, changes.stream().map(RecordChange::values).toList());
    }

    private List<@Nullable Object> values() {
        return Arrays.asList(
                game.id(),
                seat.index(),
                requireNonNull(game.occupant(seat)).id(),
                Words.of(resultOf(game, seat)),
                step == null ? null : step.before.rating(),
                step == null ? null : step.after.rating(),
                step == null ? null : step.before.deviation(),
                step == null ? null : step.before.volatility(),
                day,
                game.room().gameType());
    }
}
