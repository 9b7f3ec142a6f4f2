package dev.hakem.features.moderation;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.accounts.Accounts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;

/** Files reports. Those on one player, for one reason, about one game, name or message, are one report while it is open. */
@Component
public class Reports {
    /** What a player asks for. {@code chat} has the ids of the message in question, and then of those around it. */
    record Complaint(
            String playerId,
            @Nullable String gameId,
            Reason reason,
            @Nullable String note,
            List<Long> chat) {}

    private record EarlierFiling(String reportId, long requestHash) {}

    /** A game that retention has just deleted is left out. */
    private static final String OPEN = """
            insert into reports as r (id, player_id, game_id, reason, topic, finding, chat)
            values (:id, :player, (select id from games where id = :game for key share), :reason, :topic, :finding, :chat::bigint[])
            on conflict (player_id, reason, topic) where resolution is null
            do update set updated_at = now(), finding = coalesce(excluded.finding, r.finding),
                chat = coalesce(excluded.chat, r.chat)
            returning id""";

    private static final String SIGN = """
            insert into report_filings as f (report_id, reporter_id, note, key, request_hash) values (?, ?, ?, ?, ?)
            on conflict (report_id, reporter_id) do update set note = coalesce(excluded.note, f.note), at = now(),
                key = excluded.key, request_hash = excluded.request_hash""";

    private final JdbcClient jdbc;
    private final TransactionTemplate transactions;

    Reports(JdbcClient jdbc, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        this.transactions = transactions;
    }

    /** The server's own report. It only ever waits for an admin. */
    public void file(String playerId, String gameId, Finding finding) {
        open(new Complaint(playerId, gameId, Reason.CHEATING, null, List.of()), gameId, finding);
    }

    /** Returns the report's id. */
    String file(String reporterId, Complaint complaint, @Nullable Receipt receipt) {
        return transactions.execute(status -> {
            String name = lockBoth(reporterId, complaint.playerId);
            String topic = switch (complaint.reason) {
                case NAME -> name;
                case CHAT -> complaint.gameId + ":" + complaint.chat.get(0);
                case CHEATING, OTHER -> requireNonNullElse(complaint.gameId, "");
            };
            String id = dismissed(reporterId, complaint, topic).orElseGet(() -> open(complaint, topic, null));
            jdbc.sql(SIGN)
                    .params(id, reporterId)
                    .param(complaint.note)
                    .param(receipt == null ? null : receipt.key())
                    .param(receipt == null ? null : receipt.requestHash())
                    .update();
            return id;
        });
    }

    /** The report that this idempotency key has made already. */
    Optional<String> filedWith(String reporterId, Receipt receipt) {
        Optional<EarlierFiling> earlier = jdbc.sql(
                        "select report_id, request_hash from report_filings where reporter_id = ? and key = ? limit 1")
                .params(reporterId, receipt.key())
                .query(EarlierFiling.class)
                .optional();
        if (earlier.isPresent() && earlier.get().requestHash != receipt.requestHash()) {
            throw new Refused(GameRefusals.KEY_REUSED);
        }
        return earlier.map(EarlierFiling::reportId);
    }

    /** So that an erasure of either leaves no note or name behind. Returns the name of the one who is reported. */
    private String lockBoth(String reporterId, String playerId) {
        Map<String, String> names = new HashMap<>();
        jdbc.sql("select id, name from players where id in (?, ?) and name is not null order by id for share")
                .params(reporterId, playerId)
                .query(row -> {
                    names.put(row.getString("id"), row.getString("name"));
                });
        if (!names.containsKey(reporterId)) {
            throw Refused.unauthenticated();
        }
        return Optional.ofNullable(names.get(playerId)).orElseThrow(Accounts::noSuchPlayer);
    }

    /** Saying the same again doesn't bring back what an admin has dismissed. Somebody else's word does. */
    private Optional<String> dismissed(String reporterId, Complaint complaint, String topic) {
        return jdbc.sql("""
                        select id from reports join report_filings on report_id = id
                        where reporter_id = ? and player_id = ? and reason = ? and topic = ? and topic <> ''
                            and resolution = 'dismissed' limit 1 for key share of reports""")
                .params(reporterId, complaint.playerId, Words.of(complaint.reason), topic)
                .query(String.class)
                .optional();
    }

    private String open(Complaint complaint, String topic, @Nullable Finding finding) {
        return jdbc.sql(OPEN)
                .param("id", Ids.id())
                .param("player", complaint.playerId)
                .param("game", complaint.gameId)
                .param("reason", Words.of(complaint.reason))
                .param("topic", topic)
                .param("chat", complaint.chat.isEmpty() ? null : complaint.chat.toArray(Long[]::new))
                .param("finding", finding == null ? null : Json.write(finding))
                .query(String.class)
                .single();
    }
}
