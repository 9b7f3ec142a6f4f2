package dev.hakem.games.numbersort;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.commands.Settlement;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.play.Play;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.features.moderation.Finding;
import dev.hakem.features.moderation.Reports;
import dev.hakem.games.numbersort.rules.NumberSort;
import dev.hakem.games.numbersort.rules.Options;
import dev.hakem.games.numbersort.rules.Race;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.threads.BackgroundJob;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.time.Duration;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Lists games as they finish, and has any node look at their times later, so that settlement waits for no log. */
@Component
class PaceChecks extends BackgroundJob implements Settlement {
    private static final int PAGE = 100;

    /** A duel ends with its solve, and one that took longer than this needn't be read. */
    private static final long LONGEST_SUSPECT_MILLIS = 60_000;

    /** A seat's moves so far, and when the last was stored. */
    private record MovesSoFar(int moves, long lastAt) {}

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;
    private final GameQueries games;
    private final EventLog log;
    private final Reports reports;

    PaceChecks(JdbcClient jdbc, TransactionTemplate transactions, GameQueries games, EventLog log, Reports reports) {
        super("pace-checks", Duration.ofSeconds(1));
        this.jdbc = jdbc;
        this.transactions = transactions;
        this.games = games;
        this.log = log;
        this.reports = reports;
    }

    @Override
    public void settle(Pipeline transaction, List<Game> finished) {
        String[] ids = finished.stream()
                .filter(PaceChecks::isWorthReading)
                .map(Game::id)
                .toArray(String[]::new);
        if (ids.length > 0) {
            list(transaction, ids);
        }
    }

    static void list(Pipeline transaction, String... gameIds) {
        transaction.add("insert into pace_checks select unnest(?::text[]) on conflict do nothing", (Object) gameIds);
    }

    private static boolean isWorthReading(Game game) {
        GameResult result = requireNonNull(game.result());
        return game.room().gameType().equals(NumberSort.ID)
                && game.seats().people().size() > 1
                && result.outcome() != GameResult.Outcome.VOID
                && (game.seats().size() > 2
                        || (result.reason().equals("solved") && game.timing().elapsed() < LONGEST_SUSPECT_MILLIS));
    }

    @Override
    protected void round() {
        List<String> ids = jdbc.sql("select game_id from pace_checks limit " + PAGE)
                .query((row, number) -> row.getString(1))
                .list();
        for (String id : ids) {
            Map<String, Finding> findings = games.find(id).map(this::judge).orElse(Map.of());
            transactions.executeWithoutResult(status -> {
                // Another node may have read it too. Whichever takes it off the list reports it.
                if (jdbc.sql("delete from pace_checks where game_id = ?")
                                .param(id)
                                .update()
                        == 1) {
                    findings.forEach((playerId, finding) -> reports.file(playerId, id, finding));
                }
            });
        }
        if (ids.size() == PAGE) {
            nudge();
        }
    }

    /** By player. The time is the wall's, not the time of play: people go on thinking through an outage. */
    private Map<String, Finding> judge(Game game) {
        Play<?, ?, ?, ?> play = game.play();
        if (play == null || !(play.state() instanceof Race race) || !(play.options() instanceof Options options)) {
            return Map.of();
        }
        long startedAt = requireNonNull(game.timing().startedAt());
        int par = race.course().solution().length();
        Map<String, Finding> findings = new HashMap<>();
        runs(game).forEach((seat, run) -> {
            String playerId = requireNonNull(game.occupant(seat)).id();
            if (Occupant.isPerson(playerId) && race.hasSolved(seat)) {
                Pace.judge(par, run.moves, run.lastAt - startedAt, options.difficulty() != null)
                        .ifPresent(finding -> findings.put(playerId, finding));
            }
        });
        return findings;
    }

    private Map<Chair, MovesSoFar> runs(Game game) {
        Map<Chair, MovesSoFar> runs = new EnumMap<>(Chair.class);
        log.forEachPage(
                game.id(),
                0,
                game.version(),
                page -> page.stream()
                        .map(StoredEvent::event)
                        .filter(event -> event.kind() == Event.Kind.MOVE)
                        .forEach(move -> runs.merge(
                                requireNonNull(move.seat()),
                                new MovesSoFar(1, move.at()),
                                (before, next) -> new MovesSoFar(before.moves + 1, next.lastAt))));
        return runs;
    }
}
