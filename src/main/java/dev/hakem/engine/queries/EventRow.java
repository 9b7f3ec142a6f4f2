package dev.hakem.engine.queries;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The columns of one event, as {@code events} or a packed log holds them. */
public record EventRow(
        int version,
        long at,
        String kind,
        String status,
        @Nullable String seat,
        @Nullable String playerId,
        @Nullable String move,
        @Nullable String effect,
        @Nullable String dealt,
        @Nullable String detail,
        @Nullable String key,
        long requestHash) {
    public static EventRow of(ResultSet row) throws SQLException {
        String key = row.getString("key");
        return new EventRow(
                row.getInt("version"),
                row.getObject("at", OffsetDateTime.class).toInstant().toEpochMilli(),
                row.getString("kind"),
                row.getString("status"),
                row.getString("seat"),
                row.getString("player_id"),
                row.getString("move"),
                row.getString("effect"),
                row.getString("dealt"),
                row.getString("detail"),
                key,
                key == null ? 0 : row.getLong("request_hash"));
    }

    StoredEvent toEvent(@Nullable String playerName) {
        Event event = new Event(
                version,
                word(kind, Event.Kind.class),
                word(status, Status.class),
                at,
                seat == null ? null : word(seat, Chair.class),
                playerId == null ? null : new Occupant(playerId, playerName),
                null,
                null,
                null,
                detail == null ? Event.Detail.NONE : Json.read(detail, Event.Detail.class),
                key == null ? null : new Receipt(key, requestHash));
        return new StoredEvent(event, move, effect, dealt);
    }

    private static <T extends Enum<T>> T word(String word, Class<T> type) {
        return Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }
}
