package dev.hakem.features.moderation;

import dev.hakem.features.ratings.GameAnnulled;
import dev.hakem.platform.json.Words;
import dev.hakem.players.accounts.PlayerErased;
import dev.hakem.players.audit.AuditLog;
import dev.hakem.players.auth.Caller;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.context.event.EventListener;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Closes reports: when an admin dismisses one, and with the measure that answers it. */
@Component
record ReportClosing(JdbcClient jdbc, TransactionTemplate transactions, AuditLog audit) {
    /** One that is closed already stays as it is. */
    void dismiss(Caller admin, String id, @Nullable String note) {
        transactions.executeWithoutResult(status -> close(Resolution.DISMISSED, "id = ?", id)
                .forEach(playerId -> audit.record(admin, "dismiss_report", playerId, note)));
    }

    @EventListener
    void answer(GameAnnulled annulled) {
        close(Resolution.ANNULLED, "game_id = ? and reason = 'cheating'", annulled.gameId());
    }

    /** Within the transaction of the ban. */
    void banned(String playerId) {
        close(Resolution.BANNED, "player_id = ?", playerId);
    }

    /** Within the transaction in which an admin renames them. */
    void renamed(String playerId) {
        close(Resolution.RENAMED, "player_id = ? and reason = 'name'", playerId);
    }

    /** A report on a game stays, without anyone's words, or a cheat could keep it from being annulled by leaving. */
    @EventListener
    void forget(PlayerErased erased) {
        String playerId = erased.playerId();
        jdbc.sql("delete from reports where player_id = ? and (reason in ('name', 'chat') or game_id is null)")
                .param(playerId)
                .update();
        jdbc.sql("""
                        update report_filings set note = null, key = null, request_hash = null
                        where reporter_id = :id or report_id = any(array(select id from reports where player_id = :id))""").param("id", playerId).update();
    }

    /** Returns whom each was about. */
    private List<String> close(Resolution resolution, String which, String id) {
        return jdbc.sql("update reports set resolution = ?, updated_at = now() where resolution is null and " + which
                        + " returning player_id")
                .params(Words.of(resolution), id)
                .query((row, number) -> row.getString(1))
                .list();
    }
}
