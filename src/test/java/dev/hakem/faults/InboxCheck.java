package dev.hakem.faults;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.features.notices.NoticeKind;
import dev.hakem.players.identity.Occupant;
import dev.hakem.testing.Postgres;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;

/** Holds every inbox against the stored causes: each cause has one notice, and each notice a cause. */
final class InboxCheck {
    /** Keeps what would be gone by the end: the notices that a full inbox drops, and the causes that are overwritten. */
    private static final String WITNESSES = """
            create table dropped_notices (like notices);
            create function keep_notice() returns trigger language plpgsql as
            $$ begin insert into dropped_notices select old.*; return null; end $$;
            create trigger keep_notice after delete on notices for each row execute function keep_notice();

            create table passing_causes (player_id text, kind text, about text);
            create function keep_friend() returns trigger language plpgsql as
            $$ begin insert into passing_causes values (new.other_id, 'friend', new.player_id); return null; end $$;
            create trigger keep_friend after insert on contacts for each row execute function keep_friend();
            create function keep_turn() returns trigger language plpgsql as $$ begin
                insert into passing_causes select player_id, 'your_turn', game_id || ' live' from seats
                where game_id = new.game_id and 1 << seat = coalesce((select to_act from events where game_id = new.game_id
                    and version > new.version and awaited_at = new.noticed_at order by version desc limit 1), new.to_act);
                return null; end $$;
            create trigger keep_turn after update of noticed_at on positions for each row
                when (new.noticed_at is distinct from old.noticed_at and new.noticed_at is not null) execute function keep_turn()""";

    private static final String CAUSES = """
            select * from passing_causes
            union all select target, 'moderation', 'renamed' from audit where action = 'rename'
            union all select player_id, 'moderation', game_id || ' annulled' from annulments join seats using (game_id)
            union all select unnest(m.players), 'tournament_round', t.id || ' ' || m.round
                from matches m join tournaments t on t.id = m.tournament_id where format <> 'arena'""";

    private static final String NOTICES = """
            select player_id, kind, case kind
                when 'friend' then from_id
                when 'your_turn' then game_id || ' ' || case details::json ->> 'slow' when 'true' then details::json ->> 'version' else 'live' end
                when 'moderation' then concat_ws(' ', game_id, details::json ->> 'action')
                when 'tournament_round' then (details::json ->> 'tournamentId') || ' ' || (details::json ->> 'round')
                else game_id end
            from (select * from notices union all select * from dropped_notices) ever""";

    private record Told(String playerId, String kind, String about) {}

    /** How many of each kind the inboxes have had. */
    final Map<String, Integer> kinds = new TreeMap<>();

    /** Causes less notices. */
    private final Map<Told, Integer> owed = new ConcurrentHashMap<>();

    /** Call it before play begins. */
    static void prepare(Postgres database) {
        database.execute(WITNESSES);
    }

    /** Call it for each event, with the game as that left it. */
    void stepped(Event event, Game game) {
        boolean givesTurn = event.kind() == Event.Kind.STARTED || event.kind() == Event.Kind.MOVE;
        if (givesTurn && game.status() == Status.ACTIVE && game.timing().isSlow()) {
            game.toAct().forEach(seat -> owe(game.occupant(seat).id(), "your_turn", game.id() + " " + game.version()));
        }
    }

    /** Call it for each finished game. */
    void finished(Game game) {
        Room room = game.room();
        List<String> seated = game.seats().people().stream().map(Occupant::id).toList();
        Long startedAt = game.timing().startedAt();
        boolean matched = !room.isUnasked() && !room.keptFor().isEmpty() && room.rematchOf() == null && room.isPublic();
        boolean offered = !room.isUnasked() && !room.keptFor().isEmpty() && !matched;
        String offer = room.rematchOf() == null ? "challenge" : "rematch";
        for (String invited : offered ? room.keptFor() : List.<String>of()) {
            owe(invited, offer, game.id());
            if (!seated.contains(invited)) {
                owe(invited, offer + "_ended", game.id());
            }
        }
        boolean played = startedAt != null && game.seats().size() > 1;
        for (String player : seated) {
            if (room.isUnasked()) {
                owe(player, "seated", game.id());
            }
            if (played && (!room.isUnasked() || startedAt > game.timing().createdAt())) {
                owe(player, matched ? "matched" : "started", game.id());
            }
            boolean turnedDown = offered && !game.result().reason().equals("cancelled");
            if (played
                    || turnedDown
                    || room.isUnasked()
                    || !player.equals(game.host().id())) {
                owe(player, "game_over", game.id());
            }
        }
    }

    void hold(Postgres database, History history) {
        // An erased account's inbox goes with it.
        Set<String> people = new HashSet<>();
        read(
                database,
                "select id, '', '' from players where role <> 'bot' and name is not null",
                row -> people.add(row.playerId));
        read(database, CAUSES, cause -> owed.merge(cause, 1, Integer::sum));
        read(database, NOTICES, notice -> {
            owed.merge(notice, -1, Integer::sum);
            kinds.merge(notice.kind, 1, Integer::sum);
        });
        owed.forEach((notice, count) -> {
            if (count != 0 && people.contains(notice.playerId)) {
                history.violations.add(
                        "an inbox has " + Math.abs(count) + (count > 0 ? " too few of " : " too many of ") + notice);
            }
        });
        long robbed = database.count("""
                select count(*) from players p where name is not null and id in (select player_id from dropped_notices)
                    and (select count(*) from notices where player_id = p.id) < 200""");
        if (robbed > 0) {
            history.violations.add(robbed + " inboxes dropped notices before they were full");
        }
        for (NoticeKind kind : NoticeKind.values()) {
            if (!kinds.containsKey(kind.name().toLowerCase(Locale.ROOT))) {
                history.violations.add("the run caused no notice of the kind " + kind);
            }
        }
    }

    private void owe(String playerId, String kind, String about) {
        owed.merge(new Told(playerId, kind, about), 1, Integer::sum);
    }

    private static void read(Postgres database, String sql, Consumer<Told> each) {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(sql)) {
            while (rows.next()) {
                each.accept(new Told(rows.getString(1), rows.getString(2), rows.getString(3)));
            }
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }
}
