package dev.hakem.features.notices;

import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.json.Json;
import dev.hakem.platform.json.Words;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Adds to players' inboxes. Call it in the transaction of the cause, so that both are stored or neither is. */
@Component
public class Notices {
    /** A push waits a moment, for a node that has one of the player's sockets to take it back. */
    private static final String ADD = """
            with added as (
                insert into notices (player_id, kind, game_id, from_id, details)
                select unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[]), unnest(?::text[])
                returning id, player_id, kind)
            insert into pushes (notice_id, subscription_id, due_at)
            select added.id, s.id, clock_timestamp() + interval '1.5 seconds'
            from added, lateral (select id from push_subscriptions where player_id = added.player_id offset 0) s
            where kind not in ('challenge_ended', 'rematch_ended')""";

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
            jdbc.sql(ADD).params(columns(notices)).update();
        }
    }

    /** In a writer's transaction, or any other that the caller holds. */
    public void add(Pipeline transaction, List<NewNotice> notices) {
        if (!notices.isEmpty()) {
            transaction.add(ADD, columns(notices));
        }
    }

    private static Object[] columns(List<NewNotice> notices) {
        return new Object[] {
            column(notices, NewNotice::playerId),
            column(notices, notice -> Words.of(notice.kind())),
            column(notices, NewNotice::gameId),
            column(notices, NewNotice::fromId),
            column(notices, notice -> notice.details().isEmpty() ? null : Json.write(notice.details()))
        };
    }

    private static Object column(List<NewNotice> notices, Function<NewNotice, @Nullable String> value) {
        return notices.stream().map(value).toArray(String[]::new);
    }
}
