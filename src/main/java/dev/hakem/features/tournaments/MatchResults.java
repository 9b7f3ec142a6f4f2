package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.settings.Settings;
import dev.hakem.rules.table.Chair;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Copies a tournament game's outcome in the transaction that finishes it. It takes no tournament's lock, so no writer waits. */
@Component
record MatchResults(Settings settings) implements Settlement {
    private static final Set<String> FORFEITS = Set.of(GameResult.ABANDONED, "forfeited");
    private static final Set<String> RULINGS = Set.of(GameResult.ORGANISER_CLOSED, "admin_closed");

    /** Who moved in each game, whether a deadline passed in it, and who of its players has withdrawn. */
    private static final String FACTS = """
            select distinct game_id, kind, player_id from events where game_id = any(?) and kind in ('move', 'timeout')
            union all
            select m.game_id, 'gone', e.player_id from match_games m join entrants e using (tournament_id)
            where m.game_id = any(?) and e.player_id = any(m.seats) and e.gone is not null""";

    private record Fact(
            String gameId, String kind, @Nullable String playerId) {}

    @Override
    public void settle(Pipeline transaction, List<Game> finished) throws SQLException {
        List<Game> games = finished.stream()
                .filter(game -> game.room().tournamentId() != null)
                .toList();
        if (games.isEmpty()) {
            return;
        }
        String[] ids = games.stream().map(Game::id).toArray(String[]::new);
        Set<Fact> facts = new HashSet<>();
        Statements.forEach(
                transaction.sent(),
                FACTS,
                row -> facts.add(new Fact(row.getString(1), row.getString(2), row.getString(3))),
                ids,
                ids);
        transaction.add(
                """
                update match_games m set was_played = true, outcome = coalesce(m.outcome, given.outcome)
                from unnest(?::text[], ?::text[]) given (id, outcome) where game_id = any(?) and game_id = given.id""",
                ids,
                games.stream().map(game -> Json.write(outcome(game, facts))).toArray(String[]::new),
                ids);
    }

    private Outcome outcome(Game game, Set<Fact> facts) {
        GameResult result = requireNonNull(game.result());
        Seats seats = game.seats();
        if (result.outcome() == GameResult.Outcome.VOID) {
            return result.reason().equals(GameResult.ABANDONED)
                    ? Outcome.walkover(seats.size(), seat -> true)
                    : Outcome.VOID;
        }
        List<Integer> ranks =
                seats.taken().stream().map(seat -> result.rankOf(seats, seat)).toList();
        if (RULINGS.contains(result.reason())) {
            return new Outcome(Outcome.How.RULED, ranks, seats.teams(), List.of());
        }
        boolean forfeit = FORFEITS.contains(result.reason()) && result.winner() != null;
        boolean lasted = game.timing().elapsed() >= settings.limits().absence().toMillis();
        boolean timedOut = facts.contains(new Fact(game.id(), "timeout", null));
        List<Integer> absent = new ArrayList<>();
        for (Chair seat : seats.taken()) {
            String player = requireNonNull(seats.at(seat)).id();
            boolean lost = ranks.get(seat.index()) > 1;
            boolean out = seats.out().contains(seat);
            // A race may be over before someone who is there has moved, so never having moved is not enough.
            boolean away = (forfeit && lost && !seats.outlastsAPlayer())
                    || (out && (lasted || facts.contains(new Fact(game.id(), "gone", player))))
                    || (lasted && timedOut && (lost || (seats.outlastsAPlayer() && !forfeit)));
            if (away && !facts.contains(new Fact(game.id(), "move", player))) {
                absent.add(seat.index());
            }
        }
        int present = seats.size() - absent.size();
        Outcome.How how = present == 0
                ? Outcome.How.DOUBLE_FORFEIT
                : present == 1 || (forfeit && !seats.outlastsAPlayer()) ? Outcome.How.FORFEIT : Outcome.How.PLAYED;
        return new Outcome(how, ranks, seats.teams(), absent);
    }
}
