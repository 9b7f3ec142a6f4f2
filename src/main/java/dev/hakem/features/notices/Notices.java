package dev.hakem.features.notices;

import dev.hakem.platform.database.ArrayColumns;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.json.Json;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds to players' inboxes. Call it in the transaction of the cause, so that both are stored or neither is. */
@Component
public class Notices {
    private static final ArrayColumns<NewNotice> COLUMNS = new ArrayColumns<NewNotice>()
            .text("player_id", NewNotice::playerId)
            .word("kind", NewNotice::kind)
            .text("game_id", NewNotice::gameId)
            .text("from_id", NewNotice::fromId)
            .text("details", notice -> notice.details().isEmpty() ? null : Json.write(notice.details()));

    /** A push waits a moment, for a node that has one of the player's sockets to take it back. */
    private static final String ADD = """
            with added as (
                insert into notices (player_id, kind, game_id, from_id, details)
                select * from %s
                returning id, player_id, kind)
            insert into pushes (notice_id, subscription_id, due_at)
            select added.id, s.id, clock_timestamp() + interval '1.5 seconds'
            from added, lateral (select id from push_subscriptions where player_id = added.player_id offset 0) s
            where kind not in ('challenge_ended', 'rematch_ended')""".formatted(COLUMNS.table("n"));

    private final JdbcClient jdbc;

    Notices(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    public void add(NewNotice notice) {
        add(List.of(notice));
    }

    /** In the thread's own transaction. */
    public void add(List<NewNotice> notices) {
        if (!notices.isEmpty()) {
            jdbc.sql(ADD).params(COLUMNS.of(notices)).update();
        }
    }

    /** In a writer's transaction, or any other that the caller holds. */
    public void add(Pipeline transaction, List<NewNotice> notices) {
        if (!notices.isEmpty()) {
            transaction.add(ADD, COLUMNS.of(notices));
        }
    }
}
