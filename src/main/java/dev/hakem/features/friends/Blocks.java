package dev.hakem.features.friends;

import dev.hakem.platform.errors.Refused;
import java.util.Collection;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** For the features by which one player can reach another. */
@Component
public class Blocks {
    private final JdbcClient jdbc;

    Blocks(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Those among these players who have blocked that one. */
    public Set<String> against(String playerId, Collection<String> among) {
        return Set.copyOf(
                jdbc.sql("select player_id from contacts where player_id = any(?) and other_id = ? and blocked")
                        .params(among.toArray(String[]::new), playerId)
                        .query((row, number) -> row.getString(1))
                        .list());
    }

    /** Throws a 403 if any of them has blocked the sender. */
    public void checkMayReach(String senderId, Collection<String> players) {
        if (!against(senderId, players).isEmpty()) {
            throw Refused.forbidden("That player takes no invitations from you", "Bu oyuncu sizden davet almıyor");
        }
    }
}
