package dev.hakem.features.moderation;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.features.chat.ChatLog;
import dev.hakem.features.chat.ChatMessage;
import dev.hakem.features.play.RouteReplies;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.RawJson;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.annotation.JsonSerialize;

/** Reads reports for admins. */
@Component
record ReportQueue(JdbcClient jdbc, GameQueries games, ChatLog chat) {
    private static final int FILINGS_SHOWN = 20;

    enum State {
        OPEN,
        CLOSED
    }

    record Filing(Occupant by, @Nullable String note, Instant at) {}

    /**
     * @param reportedName in a report of a name, the name as it was then
     * @param finding a {@link Finding}, or null unless the server has filed it
     * @param reporters how many players have filed it
     */
    record StoredReport(
            @JsonIgnore long seq,
            String id,
            State status,
            @Nullable Resolution resolution,
            Reason reason,
            String playerId,
            @JsonIgnore @Nullable String playerName,
            boolean banned,
            @Nullable String reportedName,
            @Nullable String gameId,
            @JsonSerialize(using = RawJson.class) @Nullable String finding,
            @JsonIgnore @Nullable String chatIds,
            @Nullable Long messageId,
            int reporters,
            Instant createdAt,
            Instant updatedAt) {}

    /**
     * @param filings those of the first reporters
     * @param chat what was said around the reported message
     */
    record Report(
            @JsonUnwrapped StoredReport stored,
            Occupant player,
            @Nullable GameView game,
            List<Filing> filings,
            List<ChatMessage> chat) {}

    /** Enums are mapped by their names, which a Turkish database's own {@code upper} would misspell. */
    private static final String ROWS = """
            select r.seq, r.id, case when resolution is null then 'OPEN' else 'CLOSED' end as status,
                upper(resolution collate "C") as resolution, upper(reason collate "C") as reason,
                player_id, name as player_name, banned, case when reason = 'name' then topic end as reported_name,
                game_id, finding, array_to_string(chat, ',') as chat_ids, case when reason = 'chat' then chat[1] end as message_id,
                (select count(*) from report_filings where report_id = r.id) as reporters, r.created_at, updated_at
            from reports r join players p on p.id = r.player_id where\s""";

    private static final String FILINGS = """
            select f.*, to_millis(at) as millis, (select name from players where id = reporter_id)
            from unnest(?::text[]) wanted, lateral (select * from report_filings where report_id = wanted order by at limit ?) f
            order by at""";

    /** Newest first. */
    Page<Report> list(Caller admin, State state, @Nullable String playerId, Page.Request request) {
        List<StoredReport> rows = jdbc.sql(
                        ROWS + (state == State.OPEN ? "resolution is null" : "resolution is not null")
                                + (playerId == null ? "" : " and player_id = :player")
                                + " and r.seq < :before order by r.seq desc limit :fetch")
                .param("player", playerId)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query(StoredReport.class)
                .list();
        Page<StoredReport> page = request.page(rows, StoredReport::seq);
        return new Page<>(whole(page.items(), admin), page.next());
    }

    Report find(Caller admin, String id) {
        List<StoredReport> rows = jdbc.sql(ROWS + "r.id = ?")
                .param(Ids.plausible(id) ? id : "")
                .query(StoredReport.class)
                .list();
        return whole(rows, admin).stream()
                .findFirst()
                .orElseThrow(() -> Refused.notFound("There is no such report", "Böyle bir şikâyet yok"));
    }

    private List<Report> whole(List<StoredReport> rows, Caller admin) {
        Map<String, List<Filing>> filings = new HashMap<>();
        jdbc.sql(FILINGS)
                .params(rows.stream().map(StoredReport::id).toArray(String[]::new), FILINGS_SHOWN)
                .query(row -> {
                    filings.computeIfAbsent(row.getString("report_id"), id -> new ArrayList<>())
                            .add(new Filing(
                                    new Occupant(row.getString("reporter_id"), row.getString("name")),
                                    row.getString("note"),
                                    Instant.ofEpochMilli(row.getLong("millis"))));
                });
        List<String> gameIds =
                rows.stream().map(StoredReport::gameId).filter(Objects::nonNull).toList();
        Map<String, GameView> summaries = RouteReplies.summariesById(games, gameIds, admin);
        return rows.stream()
                .map(row -> new Report(
                        row,
                        new Occupant(row.playerId, row.playerName),
                        summaries.get(row.gameId),
                        filings.getOrDefault(row.id, List.of()),
                        context(row, admin)))
                .toList();
    }

    private List<ChatMessage> context(StoredReport report, Caller admin) {
        return report.gameId == null || report.chatIds == null
                ? List.of()
                : chat.forAdmin(
                        admin.actor(),
                        report.gameId,
                        Stream.of(report.chatIds.split(",", -1))
                                .map(Long::valueOf)
                                .toList());
    }
}
