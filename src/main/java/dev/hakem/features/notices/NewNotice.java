package dev.hakem.features.notices;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A notice for a player's inbox.
 *
 * @param fromId the other player, whose name is looked up whenever it is read
 * @param details the kind's own fields, which are shown beside the others
 */
public record NewNotice(
        String playerId,
        NoticeKind kind,
        @Nullable String gameId,
        @Nullable String fromId,
        Map<String, Object> details) {

    public static NewNotice to(String playerId, NoticeKind kind) {
        return new NewNotice(playerId, kind, null, null, Map.of());
    }

    public NewNotice about(@Nullable String game) {
        return new NewNotice(playerId, kind, game, fromId, details);
    }

    public NewNotice from(@Nullable String player) {
        return new NewNotice(playerId, kind, gameId, player, details);
    }

    /** A null value is left out. */
    public NewNotice with(String field, @Nullable Object value) {
        if (value == null) {
            return this;
        }
        Map<String, Object> more = new LinkedHashMap<>(details);
        more.put(field, value);
        return new NewNotice(playerId, kind, gameId, fromId, more);
    }
}
