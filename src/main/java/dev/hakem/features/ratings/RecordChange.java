package dev.hakem.features.ratings;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.platform.database.ArrayColumns;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.rules.table.Chair;
import java.time.LocalDate;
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
    private static final ArrayColumns<RecordChange> CHANGES = new ArrayColumns<RecordChange>()
            .text("game_id", row -> row.game.id())
            .text("game_type", row -> row.game.room().gameType())
            .integer("seat", row -> row.seat.index())
            .text(
                    "player_id",
                    row -> requireNonNull(row.game.occupant(row.seat)).id())
            .word("result", row -> resultOf(row.game, row.seat))
            .decimal("rating_before", row -> row.step == null ? null : row.step.before.rating())
            .decimal("rating_after", row -> row.step == null ? null : row.step.after.rating())
            .decimal("deviation_before", row -> row.step == null ? null : row.step.before.deviation())
            .decimal("volatility_before", row -> row.step == null ? null : row.step.before.volatility())
            .text("day", row -> row.day.toString());

    /** The player's record is locked, which keeps their periods' rows too. */
    private static final String INSERT = """
            with n as (select * from %s),
            noted as (
                insert into record_changes
                    (game_id, seat, player_id, result, rating_before, rating_after, deviation_before, volatility_before, day)
                select game_id, seat, player_id, result, rating_before, rating_after, deviation_before, volatility_before, day::date
                from n)
            insert into period_records as p
            select player_id, game_type, period, date_trunc(period, day::timestamp)::date, count(*) filter (where result = 'win'),
                count(*) filter (where result = 'loss'), count(*) filter (where result = 'draw'),
                (select of_guest from records r where r.player_id = n.player_id and r.game_type = n.game_type)
            from n, unnest(array['week', 'month']) period group by 1, 2, 3, 4
            on conflict (player_id, game_type, period, starts) do update
            set wins = p.wins + excluded.wins, losses = p.losses + excluded.losses, draws = p.draws + excluded.draws""".formatted(CHANGES.table("n"));

    record RatingStep(Rating before, Rating after) {}

    /** First place is a win, or a draw in a game that has no winner. Anything else is a loss. */
    static GameResult.Outcome resultOf(Game game, Chair seat) {
        GameResult result = requireNonNull(game.result());
        if (result.rankOf(game.seats(), seat) > 1) {
            return GameResult.Outcome.LOSS;
        }
        return result.winner() == null ? GameResult.Outcome.DRAW : GameResult.Outcome.WIN;
    }

    static void store(Pipeline transaction, List<RecordChange> changes) {
        transaction.add(INSERT, CHANGES.of(changes));
    }
}
