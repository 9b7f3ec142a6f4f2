package dev.hakem.features.ratings;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.platform.database.ArrayColumns;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.table.Chair;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Enters games in which people met in their records, and rated ones in their ratings. A game counts as its pairs of opponents,
 * all in one rating period. */
@Component
record Scorer(Settings settings) implements Settlement {
    /** Makes the missing rows and locks all of them, in one order on every node. */
    private static final String LOCK = """
            insert into records as r (player_id, game_type, rating, deviation, volatility)
            select player_id, game_type, ?, ?, ? from unnest(?::text[], ?::text[]) as wanted (player_id, game_type)
            order by player_id collate "C", game_type collate "C"
            on conflict (player_id, game_type) do update set wins = r.wins
            returning *, case when is_rated(rating, deviation) then extract(day from now() - rated_at) end as days_away""";

    private static final ArrayColumns<Map.Entry<RecordKey, Tally>> TALLIES = new ArrayColumns<
                    Map.Entry<RecordKey, Tally>>()
            .text("player_id", row -> row.getKey().playerId)
            .text("game_type", row -> row.getKey().gameType)
            .integer("wins", row -> row.getValue().wins)
            .integer("losses", row -> row.getValue().losses)
            .integer("draws", row -> row.getValue().draws)
            .decimal("rating", row -> row.getValue().rating.rating())
            .decimal("deviation", row -> row.getValue().rating.deviation())
            .decimal("volatility", row -> row.getValue().rating.volatility())
            .flag("just_rated", row -> row.getValue().justRated);

    private static final String STORE = """
            update records r set wins = n.wins, losses = n.losses, draws = n.draws, rating = n.rating, deviation = n.deviation,
                volatility = n.volatility, rated_at = case when n.just_rated then now() else r.rated_at end
            from %s where r.player_id = any(array[n.player_id]) and r.game_type = n.game_type""".formatted(TALLIES.table("n"));

    private record RecordKey(String playerId, String gameType) {
        static RecordKey of(Game game, Chair seat) {
            return new RecordKey(
                    requireNonNull(game.occupant(seat)).id(), game.room().gameType());
        }
    }

    /** @param daysAway whole days since the last rated game; each is a rating period with no game */
    private record Tally(int wins, int losses, int draws, Rating rating, int daysAway, boolean justRated) {
        /** {@code before} has the tallies of the game's people. */
        Tally after(Game game, Chair seat, Map<Chair, Tally> before) {
            GameResult result = requireNonNull(game.result());
            Seats seats = game.seats();
            int rank = result.rankOf(seats, seat);
            GameResult.Outcome outcome = RecordChange.resultOf(game, seat);
            int won = outcome == GameResult.Outcome.WIN ? 1 : 0;
            int drawn = outcome == GameResult.Outcome.DRAW ? 1 : 0;
            int lost = 1 - won - drawn;
            if (!game.room().rated()) {
                return new Tally(wins + won, losses + lost, draws + drawn, rating, daysAway, justRated);
            }
            Rating next = today().after(before.entrySet().stream()
                    .filter(other -> seats.sideOf(other.getKey()) != seats.sideOf(seat))
                    .map(other -> new Rating.Score(
                            other.getValue().today(),
                            (Integer.signum(result.rankOf(seats, other.getKey()) - rank) + 1) / 2.0))
                    .toList());
            return new Tally(wins + won, losses + lost, draws + drawn, next, 0, true);
        }

        Rating today() {
            return rating.afterIdle(daysAway);
        }
    }

    @Override
    public void settle(Pipeline transaction, List<Game> finished) throws SQLException {
        List<Game> games = finished.stream().filter(Scorer::counts).toList();
        if (games.isEmpty()) {
            return;
        }
        Map<RecordKey, Tally> tallies = lock(transaction, games);
        List<RecordChange> changes = new ArrayList<>();
        for (Game game : games) {
            Map<Chair, Tally> before = new EnumMap<>(Chair.class);
            people(game).forEach(seat -> before.put(seat, requireNonNull(tallies.get(RecordKey.of(game, seat)))));
            before.forEach((seat, tally) -> {
                Tally after = tally.after(game, seat, before);
                tallies.put(RecordKey.of(game, seat), after);
                changes.add(new RecordChange(
                        game,
                        seat,
                        LocalDate.ofInstant(Instant.ofEpochMilli(game.timing().updatedAt()), settings.zone()),
                        game.room().rated() ? new RecordChange.RatingStep(tally.today(), after.rating) : null));
            });
        }
        transaction.add(STORE, TALLIES.of(List.copyOf(tallies.entrySet())));
        RecordChange.store(transaction, changes);
    }

    private static boolean counts(Game game) {
        GameResult.Outcome outcome = requireNonNull(game.result()).outcome();
        return (outcome == GameResult.Outcome.WIN || outcome == GameResult.Outcome.DRAW)
                && !game.result().reason().equals(GameResult.ORGANISER_CLOSED)
                && people(game).map(game.seats()::sideOf).distinct().count() > 1;
    }

    private static Stream<Chair> people(Game game) {
        return game.seats().people().stream().map(player -> requireNonNull(game.seatOf(player.id())));
    }

    private static Map<RecordKey, Tally> lock(Pipeline transaction, List<Game> games) throws SQLException {
        List<RecordKey> keys = games.stream()
                .flatMap(game -> people(game).map(seat -> RecordKey.of(game, seat)))
                .distinct()
                .toList();
        Map<RecordKey, Tally> tallies = new HashMap<>();
        Statements.forEach(
                transaction.sent(),
                LOCK,
                row -> tallies.put(
                        new RecordKey(row.getString("player_id"), row.getString("game_type")),
                        new Tally(
                                row.getInt("wins"),
                                row.getInt("losses"),
                                row.getInt("draws"),
                                new Rating(
                                        row.getDouble("rating"),
                                        row.getDouble("deviation"),
                                        row.getDouble("volatility")),
                                Math.max(0, row.getInt("days_away")),
                                false)),
                Rating.START.rating(),
                Rating.START.deviation(),
                Rating.START.volatility(),
                keys.stream().map(RecordKey::playerId).toArray(String[]::new),
                keys.stream().map(RecordKey::gameType).toArray(String[]::new));
        return tallies;
    }
}
