package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.springframework.stereotype.Component;

/** Copies a tournament game's outcome in the transaction that finishes it. It takes no tournament's lock, so no writer waits. */
@Component
class MatchResults implements Settlement {
    @Override
    public void settle(Connection transaction, List<Game> finished) throws SQLException {
        for (Game game : finished) {
            if (game.room().tournamentId() != null) {
                Outcome forHost = outcome(game);
                Outcome forGuest =
                        forHost == Outcome.FIRST ? Outcome.SECOND : forHost == Outcome.SECOND ? Outcome.FIRST : forHost;
                Statements.execute(
                        transaction,
                        "update match_games set was_played = true, outcome = coalesce(outcome, case when first_hosts then ? else ? end) where game_id = ?",
                        Words.of(forHost),
                        Words.of(forGuest),
                        game.id());
            }
        }
    }

    /** With the host as the first player. */
    private static Outcome outcome(Game game) {
        GameResult result = requireNonNull(game.result());
        if (result.outcome() != GameResult.Outcome.VOID) {
            return result.winner() == null
                    ? Outcome.DRAW
                    : result.winner() == Chair.HOST ? Outcome.FIRST : Outcome.SECOND;
        }
        return result.reason().equals(GameResult.ABANDONED) ? Outcome.NEITHER : Outcome.VOID;
    }
}
