package dev.hakem.games.numbersort;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.games.numbersort.DailyAttempt.Status;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.List;
import org.springframework.stereotype.Component;

/** Records each attempt at a daily puzzle in the transactions that start and finish its game. */
@Component
class DailyResults implements Settlement {
    @Override
    public void started(Connection transaction, List<Game> games) throws SQLException {
        for (Game game : games) {
            DailyAttempt attempt = DailyAttempt.in(game);
            if (attempt != null) {
                Statements.execute(
                        transaction,
                        "insert into daily_attempts (player_id, day, game_id) values (?, ?, ?) on conflict do nothing",
                        attempt.playerId(),
                        attempt.day(),
                        game.id());
            }
        }
    }

    @Override
    public void settle(Connection transaction, List<Game> finished) throws SQLException {
        for (Game game : finished) {
            DailyAttempt attempt = DailyAttempt.in(game);
            if (attempt != null) {
                Status status = !attempt.race().hasSolved(Chair.HOST)
                        ? Status.UNSOLVED
                        : Pace.isTooQuick(game, attempt.race()) ? Status.TOO_QUICK : Status.SOLVED;
                Statements.execute(
                        transaction,
                        "update daily_attempts set status = ?, moves = ?, millis = ? where player_id = ? and day = ? and game_id = ?",
                        Words.of(status),
                        attempt.race().host().moves(),
                        game.timing().elapsed(),
                        attempt.playerId(),
                        attempt.day(),
                        game.id());
            }
        }
    }
}
