package dev.hakem.features.notices;

import static java.util.Objects.requireNonNullElse;

import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import dev.hakem.players.identity.Occupant;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import tools.jackson.databind.node.ObjectNode;

/** Reads inboxes, and marks them read. */
@Component
record Inboxes(JdbcClient jdbc) {

    /** {@code offset 0} keeps each join a lookup by key. A game that retention has deleted takes its notices out of sight. */
    private static final String READ = """
            select n.*, to_millis(n.at) as millis, g.game_type,
                (select name from players where id = n.from_id) as from_name,
                case when n.kind = 'moderation' then (select name from players where id = n.player_id) end as own_name,
                case
                    when g.outcome is not null then false
                    when n.kind in ('challenge', 'rematch') then
                        g.status = 'waiting' and s.seat is null and n.player_id <> all(coalesce(g.barred, '{}'))
                    when n.kind in ('seated', 'matched', 'started') then s.seat <> all(coalesce(g.dropped, '{}'))
                    when n.kind = 'your_turn' then (select to_act >> s.seat & 1 = 1 from latest_positions where game_id = n.game_id)
                end as open
            from notices n
                left join lateral (select game_type, status, outcome, dropped, barred from games where id = n.game_id offset 0) g on true
                left join lateral (
                    select seat from (select seat, player_id from seats where game_id = n.game_id and g.outcome is null offset 0) seated
                    where player_id = n.player_id limit 1) s on true
            where (n.game_id is null or g.game_type is not null) and\s""";

    /** Newest first. */
    Page<ObjectNode> list(String playerId, Page.Request request) {
        List<Notice> found = jdbc.sql(
                        READ + "n.player_id = ? and n.id < ? order by n.player_id desc, n.id desc limit ?")
                .params(playerId, request.cursorOr(Long.MAX_VALUE), request.fetch())
                .query((row, number) -> notice(row))
                .list();
        return request.page(found, Notice::id, Notice::view);
    }

    /** Oldest first. */
    List<Notice> find(List<Long> ids) {
        return jdbc.sql(READ + "n.id = any(?) order by n.id")
                .param(ids.toArray(Long[]::new))
                .query((row, number) -> notice(row))
                .list();
    }

    /** With a game's id, only those about it. */
    void markRead(String playerId, long upTo, @Nullable String gameId) {
        jdbc.sql("""
                        update notices set read = true where player_id = :player and id = any(array(
                            select id from notices
                            where player_id = :player and id <= :upTo and not read and (:game::text is null or game_id = :game)
                            order by id for no key update))""")
                .param("player", playerId)
                .param("upTo", upTo)
                .param("game", gameId)
                .update();
    }

    private static Notice notice(ResultSet row) throws SQLException {
        ObjectNode details = Json.read(requireNonNullElse(row.getString("details"), "{}"), ObjectNode.class);
        if (details.path("action").asString("").equals("renamed")) {
            details.put("name", row.getString("own_name"));
        }
        String from = row.getString("from_id");
        return new Notice(
                row.getLong("id"),
                row.getString("player_id"),
                Words.parse("kind", row.getString("kind"), NoticeKind.class),
                Instant.ofEpochMilli(row.getLong("millis")),
                row.getBoolean("read"),
                row.getBoolean("open"),
                row.getString("game_id"),
                row.getString("game_type"),
                from == null ? null : new Occupant(from, row.getString("from_name")),
                details);
    }
}
