package dev.hakem.features.moderation;

import dev.hakem.engine.queries.GameQueries;
import dev.hakem.engine.views.GameView;
import dev.hakem.engine.views.Views;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.auth.Caller;
import dev.hakem.players.identity.Occupant;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads reports for admins. */
@Component
record ReportQueue(JdbcClient jdbc, GameQueries games) {
    private static final int FILINGS_SHOWN = 20;

    enum State {
        OPEN,
        CLOSED
    }

    record Filing(Occupant by, @Nullable String note, Instant at) {}

    /**
     * @param reportedName in a report of a name, the name as it was then
     * @param finding null unless the server has filed it
     * @param reporters how many players have filed it; {@code filings} has the first of them
     */
    record Report(
            String id,
            State status,
            @Nullable Resolution resolution,
            Reason reason,
            String playerId,
            Occupant player,
            boolean banned,
            @Nullable String reportedName,
            @Nullable String gameId,
            @Nullable GameView game,
            @Nullable Finding finding,
            int reporters,
            List<Filing> filings,
            Instant createdAt,
            Instant updatedAt) {}

    private record Row(
            String id,
            long seq,
            @Nullable String resolution,
            String reason,
            String playerId,
            @Nullable String name,
            boolean banned,
            String topic,
            @Nullable String gameId,
            @Nullable String finding,
            int reporters,
            Instant createdAt,
            Instant updatedAt) {}

    private static final String ROWS = """
            select r.*, name, banned, (select count(*) from report_filings where report_id = r.id) as reporters
            from reports r join players p on p.id = r.player_id where\s""";

    private static final String FILINGS = """
            select f.*, to_millis(at) as millis, (select name from players where id = reporter_id)
            from unnest(?::text[]) wanted, lateral (select * from report_filings where report_id = wanted order by at limit ?) f
            order by at""";

    /** Newest first. */
    Page<Report> list(Caller admin, State state, @Nullable String playerId, Page.Request request) {
        List<Row> rows = jdbc.sql(ROWS + (state == State.OPEN ? "resolution is null" : "resolution is not null")
                        + (playerId == null ? "" : " and player_id = :player")
                        + " and r.seq < :before order by r.seq desc limit :fetch")
                .param("player", playerId)
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query(Row.class)
                .list();
        Page<Row> page = request.page(rows, Row::seq, Function.identity());
        return new Page<>(whole(page.items(), admin), page.next());
    }

    Report find(Caller admin, String id) {
        List<Row> rows = jdbc.sql(ROWS + "r.id = ?")
                .param(Ids.plausible(id) ? id : "")
                .query(Row.class)
                .list();
        return whole(rows, admin).stream()
                .findFirst()
                .orElseThrow(() -> Refused.notFound("There is no such report", "Böyle bir şikâyet yok"));
    }

    private List<Report> whole(List<Row> rows, Caller admin) {
        Map<String, List<Filing>> filings = new HashMap<>();
        jdbc.sql(FILINGS)
                .params(rows.stream().map(Row::id).toArray(String[]::new), FILINGS_SHOWN)
                .query(row -> {
                    filings.computeIfAbsent(row.getString("report_id"), id -> new ArrayList<>())
                            .add(new Filing(
                                    new Occupant(row.getString("reporter_id"), row.getString("name")),
                                    row.getString("note"),
                                    Instant.ofEpochMilli(row.getLong("millis"))));
                });
        List<String> gameIds =
                rows.stream().map(Row::gameId).filter(Objects::nonNull).toList();
        Map<String, GameView> summaries = new HashMap<>();
        Views.summaries(new Page<>(games.summaries(gameIds), null), admin.actor())
                .items()
                .forEach(game -> summaries.put(game.id(), game));
        return rows.stream()
                .map(row -> report(row, summaries.get(row.gameId), filings.getOrDefault(row.id, List.of())))
                .toList();
    }

    private static Report report(Row row, @Nullable GameView game, List<Filing> filings) {
        Reason reason = Words.parse("reason", row.reason, Reason.class);
        return new Report(
                row.id,
                row.resolution == null ? State.OPEN : State.CLOSED,
                row.resolution == null ? null : Words.parse("resolution", row.resolution, Resolution.class),
                reason,
                row.playerId,
                new Occupant(row.playerId, row.name),
                row.banned,
                reason == Reason.NAME ? row.topic : null,
                row.gameId,
                game,
                row.finding == null ? null : Json.read(row.finding, Finding.class),
                row.reporters,
                filings,
                row.createdAt,
                row.updatedAt);
    }
}
