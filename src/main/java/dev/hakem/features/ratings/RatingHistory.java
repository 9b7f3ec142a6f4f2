package dev.hakem.features.ratings;

import com.fasterxml.jackson.annotation.JsonIgnore;
import dev.hakem.platform.http.Page;
import dev.hakem.players.auth.Caller;
import dev.hakem.rules.table.Chair;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads what games did to ratings. */
@Component
public class RatingHistory {
    public record RatingChange(double before, double after) {
        public RatingChange {
            before = PlayerRecord.toTwoPlaces(before);
            after = PlayerRecord.toTwoPlaces(after);
        }
    }

    /** {@code changes} is null where the game changed no rating. They stay on show once it is annulled. */
    public record OfGame(boolean annulled, @Nullable Map<Chair, RatingChange> changes) {}

    /** @param gameId null for a private game that the viewer may not see */
    record RatedGame(
            @JsonIgnore long seq,
            @Nullable String gameId,
            String gameType,
            Instant at,
            double before,
            double after,
            boolean annulled) {
        RatedGame {
            before = PlayerRecord.toTwoPlaces(before);
            after = PlayerRecord.toTwoPlaces(after);
        }
    }

    private static final String OF_PLAYER = """
            select c.seq, game_type, date_trunc('milliseconds', finished_at) as at, rating_before as before, rating_after as after,
                exists (select from annulments where game_id = g.id) as annulled,
                case when invite is null or :admin or exists (select from seats where game_id = g.id and player_id = :viewer)
                    then g.id end as game_id
            from record_changes c join games g on g.id = c.game_id
            where c.player_id = :player and rating_after is not null and c.seq < :before
                and (:type::text is null or game_type = :type)
            order by c.seq desc limit :fetch""";

    private final JdbcClient jdbc;

    RatingHistory(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public OfGame ofGame(String gameId) {
        Map<Chair, RatingChange> changes = new EnumMap<>(Chair.class);
        jdbc.sql("select * from record_changes where game_id = ? and rating_after is not null")
                .param(gameId)
                .query(row -> {
                    changes.put(
                            Chair.at(row.getInt("seat")),
                            new RatingChange(row.getDouble("rating_before"), row.getDouble("rating_after")));
                });
        boolean annulled = jdbc.sql("select exists (select from annulments where game_id = ?)")
                .param(gameId)
                .query(Boolean.class)
                .single();
        return new OfGame(annulled, changes.isEmpty() ? null : changes);
    }

    /** Newest first. */
    Page<RatedGame> ofPlayer(
            String playerId, @Nullable String gameType, @Nullable Caller viewer, Page.Request request) {
        List<RatedGame> found = jdbc.sql(OF_PLAYER)
                .param("player", playerId)
                .param("type", gameType)
                .param("admin", viewer != null && viewer.isAdmin())
                .param("viewer", viewer == null ? "" : viewer.id())
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("fetch", request.fetch())
                .query(RatedGame.class)
                .list();
        return request.page(found, RatedGame::seq);
    }
}
