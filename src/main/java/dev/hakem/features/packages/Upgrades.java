package dev.hakem.features.packages;

import dev.hakem.engine.commands.Referee;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.engine.queries.EventLog;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.types.InstalledType;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.errors.Refused;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Moves a type's open games to another version, one at a time and while they are played. It may be repeated. */
@Component
record Upgrades(
        JdbcClient jdbc,
        TransactionTemplate transactions,
        AuditLog audit,
        GameQueries games,
        EventLog log,
        Referee referee) {
    private static final int ATTEMPTS = 5;

    /** Games that had that version already, or have ended meanwhile, are in neither. */
    record Counts(int upgraded, int kept) {}

    Counts to(InstalledType target, Caller admin) {
        transactions.executeWithoutResult(
                status -> audit.record(admin, "upgrade_games", target.id(), Integer.toString(target.rulesVersion())));
        List<String> open = jdbc.sql(
                        "select id from games where game_type = ? and status in ('waiting', 'active') and rules_version <> ? order by seq")
                .params(target.id(), target.rulesVersion())
                .query((row, n) -> row.getString(1))
                .list();
        int upgraded = 0;
        int kept = 0;
        for (String id : open) {
            StoredGame stored = games.stored(id).orElse(null);
            Game after = stored == null || stored.game().result() != null ? null : upgrade(stored.read(), target);
            if (after != null && after.room().rulesVersion() == target.rulesVersion()) {
                upgraded++;
            } else if (after != null && after.result() == null) {
                kept++;
            }
        }
        return new Counts(upgraded, kept);
    }

    /** The log is replayed here first, so that the game waits only for the moves that were made meanwhile. */
    @SuppressWarnings("FutureReturnValueIgnored")
    private Game upgrade(Game game, InstalledType target) {
        UpgradeCheck check = new UpgradeCheck(log, target);
        for (int attempt = 1; ; attempt++) {
            try {
                if (attempt == 1 && !check.test(game)) {
                    return game;
                }
                Game after = referee.ask(game.id(), new Command.Upgrade(target.rulesVersion(), check))
                        .game();
                // If it was waiting for this fix, its deadline can now pass.
                referee.submit(game.id(), new Command.Tick());
                return after;
            } catch (RuntimeException failure) {
                if (!Refused.isPassing(failure) || attempt == ATTEMPTS) {
                    throw failure;
                }
            }
        }
    }
}
