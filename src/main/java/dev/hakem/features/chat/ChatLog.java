package dev.hakem.features.chat;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.settings.Settings;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads stored messages. */
@Component
public class ChatLog {
    /** A table stays open for so long after its game's end. */
    static final long OPEN_MILLIS = 3_600_000;

    static final String COLUMNS = "m.*, to_millis(m.at) as millis, (select name from players where id = m.player_id)";

    /** On each side of a reported message. */
    private static final int CONTEXT = 10;

    /** A scalar lookup for each row shown, where a join might read all of a reader's blocks first. */
    private static final String UNBLOCKED =
            " and (select blocked from contacts where player_id = :reader and other_id = m.player_id) is not true";

    private final JdbcClient jdbc;
    private final Settings.Chat allowed;

    ChatLog(JdbcClient jdbc, Settings settings) {
        this.jdbc = jdbc;
        allowed = settings.chat();
    }

    /**
     * The ids of what a reader can see around one of a player's messages, which comes first. Empty if there is no such
     * message. A block hides nothing here, since people block first and report afterwards.
     *
     * @param messageId null for the player's last
     */
    public List<Long> around(Game game, Actor reader, String playerId, @Nullable Long messageId) {
        String readable = "select id from chat_messages m where " + inRooms(ChatRoom.readBy(game, reader));
        return jdbc.sql("""
                        with shown as (%1$s and player_id = :player and id = coalesce(:id::bigint, id) order by id desc limit 1)
                        select id from shown
                        union all (%1$s and id < (select id from shown) order by id desc limit %2$d)
                        union all (%1$s and id > (select id from shown) order by id limit %2$d)""".formatted(readable, CONTEXT))
                .param("game", game.id())
                .param("player", playerId)
                .param("id", messageId)
                .query((row, number) -> row.getLong(1))
                .list();
    }

    /** Those of the messages that are left, oldest first. An admin who is playing gets none of the watchers'. */
    public List<ChatMessage> forAdmin(Actor admin, String gameId, List<Long> ids) {
        return jdbc.sql("select " + COLUMNS + """
                         from chat_messages m where game_id = ? and id = any(?) and (room = 'players'
                            or not exists (select from seats s where s.game_id = m.game_id and s.player_id = ? and undecided))
                        order by id""")
                .params(gameId, ids.stream().mapToLong(Long::longValue).toArray(), admin.id())
                .query((row, number) -> message(row))
                .list();
    }

    /** What a reader is shown, newest first. */
    List<ChatMessage> before(Game game, @Nullable Actor reader, long before, int fetch) {
        return jdbc.sql("select " + COLUMNS + " from chat_messages m where " + inRooms(ChatRoom.readBy(game, reader))
                        + (reader == null ? "" : UNBLOCKED) + " and " + shown()
                        + " and id < :before order by id desc limit :fetch")
                .param("game", game.id())
                .param("reader", reader == null ? null : reader.id())
                .param("before", before)
                .param("fetch", fetch)
                .query((row, number) -> message(row))
                .list();
    }

    /** Of both rooms: up to {@code fetch} for each game, oldest first. */
    List<ChatMessage> after(Map<String, Long> lastByGame, int fetch) {
        return jdbc.sql("select " + COLUMNS + """
                         from unnest(?::text[], ?::bigint[]) known (game, last), lateral (
                            select * from chat_messages where game_id = game and id > last and %s order by id limit ?) m
                        order by id""".formatted(shown()))
                .params(
                        lastByGame.keySet().toArray(String[]::new),
                        lastByGame.values().stream().mapToLong(Long::longValue).toArray(),
                        fetch)
                .query((row, number) -> message(row))
                .list();
    }

    /** 0 where nothing has been said. */
    long lastId(String gameId) {
        return jdbc.sql("select id from chat_messages where game_id = ? order by id desc limit 1")
                .param(gameId)
                .query(Long.class)
                .optional()
                .orElse(0L);
    }

    /** Those of the games where nothing more can have been said for a minute. */
    List<String> closed(Set<String> gameIds) {
        return jdbc.sql("""
                        select wanted from unnest(?::text[]) wanted where not exists (select from games
                            where id = wanted and (finished_at > now() - ? * interval '1 millisecond') is not false)""")
                .params(gameIds.toArray(String[]::new), OPEN_MILLIS + 60_000)
                .query((row, number) -> row.getString(1))
                .list();
    }

    static ChatMessage message(ResultSet row) throws SQLException {
        return new ChatMessage(
                row.getString("game_id"),
                row.getLong("id"),
                new Occupant(row.getString("player_id"), row.getString("name")),
                Words.parse("room", row.getString("room"), ChatRoom.class),
                row.getString("text"),
                row.getString("emote"),
                Instant.ofEpochMilli(row.getLong("millis")));
    }

    /** What was said under another {@code hakem.chat} follows today's. */
    private String shown() {
        return switch (allowed) {
            case TEXT -> "true";
            case EMOTES -> "emote is not null";
            case OFF -> "false";
        };
    }

    /** The room is spelt out, so that the planner can choose its index. */
    private static String inRooms(Set<ChatRoom> rooms) {
        return switch (rooms.size()) {
            case 0 -> "false";
            case 1 -> "game_id = :game and room = '" + Words.of(rooms.iterator().next()) + "'";
            default -> "game_id = :game";
        };
    }
}
