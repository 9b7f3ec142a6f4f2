package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.features.ratings.GameAnnulled;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.database.Statements;
import dev.hakem.platform.json.Words;
import dev.hakem.rules.table.Chair;
import java.sql.SQLException;
import java.util.List;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Records each attempt at a daily puzzle in the transactions that start, finish and annul its game. */
@Component
record DailyAttempts(JdbcClient jdbc) implements Settlement {
    enum Status {
        PLAYING,
        SOLVED,
        TOO_QUICK,
        UNSOLVED
    }

    /** One that was asked for just before midnight may find its day closed. */
    private static final String BEGIN = """
            with reopened as (update daily_levels set closed = false where day = ?::date and closed)
            insert into daily_attempts (day, player_id, game_id) values (?::date, ?, ?) on conflict do nothing""";

    /** By the wall, since people go on thinking through an outage, and to the last move, since settling may be late. */
    private static final String TIME_TAKEN = """
            select to_millis(max(at) filter (where kind = 'move')) - to_millis(min(at)) from events where game_id = ?""";

    private static final String END = "update daily_attempts set status = ?, moves = ?, millis = ? where game_id = ?";

    @Override
    public void started(Pipeline transaction, List<Game> games) throws SQLException {
        for (Game game : games) {
            if (isAttempt(game.room())) {
                String day = ((Options) game.playable().options()).daily();
                Statements.execute(
                        transaction.sent(),
                        BEGIN,
                        day,
                        day,
                        requireNonNull(game.occupant(Chair.HOST)).id(),
                        game.id());
            }
        }
    }

    @Override
    public void settle(Pipeline transaction, List<Game> finished) throws SQLException {
        for (Game game : finished) {
            if (isAttempt(game.room())) {
                end(transaction, game);
            }
        }
    }

    @EventListener
    void annul(GameAnnulled annulled) {
        jdbc.sql("update daily_attempts set status = 'unsolved' where game_id = ?")
                .param(annulled.gameId())
                .update();
    }

    private static void end(Pipeline transaction, Game game) throws SQLException {
        Play<?, ?, ?, ?> play = game.play();
        if (play == null || !(play.state() instanceof Race race) || !race.hasSolved(Chair.HOST)) {
            Statements.execute(transaction.sent(), END, Words.of(Status.UNSOLVED), null, null, game.id());
            return;
        }
        long millis = Statements.one(transaction.sent(), TIME_TAKEN, row -> row.getLong(1), game.id());
        int moves = race.host().moves();
        boolean tooQuick = Pace.judge(race.course().solution().length(), moves, millis, true)
                .isPresent();
        Statements.execute(
                transaction.sent(),
                END,
                Words.of(tooQuick ? Status.TOO_QUICK : Status.SOLVED),
                moves,
                millis,
                game.id());
        if (tooQuick) {
            PaceChecks.list(transaction, game.id());
        }
    }

    /** An admin may write any options, but only an attempt is both solo and veiled. */
    private static boolean isAttempt(Room room) {
        return room.isVeiled() && room.solo() && room.gameType().equals(NumberSort.ID);
    }
}
