package dev.hakem.referee;

import dev.hakem.json.Json;
import dev.hakem.json.Words;
import dev.hakem.lifecycle.Command;
import dev.hakem.lifecycle.Event;
import dev.hakem.lifecycle.Game;
import dev.hakem.lifecycle.Occupant;
import dev.hakem.lifecycle.Receipt;
import dev.hakem.lifecycle.Room;
import dev.hakem.rules.Result;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The statements that store a batch. */
final class Writes {
    /** A game's last version in a batch, and its state if that changed. */
    private record Latest(Game game, @Nullable String state) {}

    private static final Columns<Latest> GAMES = new Columns<Latest>()
            .text("id", row -> row.game().id())
            .integer("version", row -> row.game().version())
            .word("status", row -> row.game().status())
            .text("state", Latest::state)
            .text("guest_id", row -> id(row.game().guest()))
            .word("draw_offer", row -> row.game().drawOffer())
            .word("outcome", row -> ofResult(row, Result::outcome))
            .word("winner", row -> ofResult(row, Result::winner))
            .text("reason", row -> ofResult(row, Result::reason))
            .integer("host_moves", row -> row.game().hostMoves())
            .integer("guest_moves", row -> row.game().guestMoves())
            .bigint("started_at", row -> row.game().timing().startedAt())
            .bigint("updated_at", row -> row.game().timing().updatedAt())
            .bigint("finished_at", row -> row.game().timing().finishedAt())
            .bigint("elapsed", row -> row.game().timing().elapsed())
            .bigint("due", row -> row.game().timing().due())
            .bigint("bot_due", row -> row.game().timing().botDue())
            .bigint("outage", row -> row.game().timing().outage())
            .bigint("wake_at", row -> row.game().wakeAt());

    private static final Columns<Entry> EVENTS = new Columns<Entry>()
            .text("game_id", row -> row.game().id())
            .integer("version", row -> row.event().version())
            .bigint("at", row -> row.event().at())
            .word("kind", row -> row.event().kind())
            .word("status", row -> row.event().status())
            .word("seat", row -> row.event().seat())
            .text("player_id", row -> id(row.event().player()))
            .text("move", Entry::move)
            .text("effect", Entry::effect)
            .text("dealt", Entry::dealt)
            .text(
                    "detail",
                    row -> row.event().detail().equals(Event.Detail.NONE)
                            ? null
                            : Json.writeTerse(row.event().detail()))
            .text(
                    "key",
                    row -> row.event().receipt() == null
                            ? null
                            : row.event().receipt().key())
            .bigint(
                    "request_hash",
                    row -> row.event().receipt() == null
                            ? null
                            : row.event().receipt().requestHash());

    private static final String APPEND = """
            with moved as (
                update games g set
                    version = n.version, status = n.status, state = coalesce(n.state, g.state), guest_id = n.guest_id,
                    draw_offer = n.draw_offer, outcome = n.outcome, winner = n.winner, reason = n.reason,
                    host_moves = n.host_moves, guest_moves = n.guest_moves, started_at = from_millis(n.started_at),
                    updated_at = from_millis(n.updated_at), finished_at = from_millis(n.finished_at),
                    elapsed = n.elapsed, due = n.due, bot_due = n.bot_due, outage = n.outage, wake_at = from_millis(n.wake_at),
                    status_at = case when n.status = g.status then g.status_at else now() end
                from %s where g.id = n.id)
            insert into events (game_id, version, at, kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash)
            select game_id, version, from_millis(at), kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash
            from %s""".formatted(GAMES.table("n"), EVENTS.table("e"));

    /** What never changes. {@link #append} fills in the rest, in the same transaction. */
    private static final String OPEN = """
            insert into games (
                id, game_type, rules_version, seed, lobby, invite, rated, metadata, rematch_of, kept_for, solo, bot, options,
                creation_key, request_hash, host_id, created_at,
                version, status, state, host_moves, guest_moves, updated_at, elapsed, outage)
            values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, from_millis(?), 0, 'waiting', '', 0, 0, now(), 0, 0)""";

    /** A room to insert, with its options as JSON. */
    record Opened(Command.Create command, String options, long createdAt) {}

    private Writes() {}

    static void open(Connection connection, List<Opened> rooms) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(OPEN)) {
            for (Opened opened : rooms) {
                Room room = opened.command().room();
                Receipt receipt = opened.command().receipt();
                List<@Nullable Object> values = Arrays.asList(
                        room.id(),
                        room.gameType(),
                        room.rulesVersion(),
                        room.seed(),
                        room.lobby(),
                        room.invite(),
                        room.rated(),
                        room.metadata(),
                        room.rematchOf(),
                        room.keptFor(),
                        room.solo(),
                        room.bot() == null ? null : Words.of(room.bot()),
                        opened.options(),
                        receipt == null ? null : receipt.key(),
                        receipt == null ? null : receipt.requestHash(),
                        opened.command().host().id(),
                        opened.createdAt());
                for (int i = 0; i < values.size(); i++) {
                    statement.setObject(i + 1, values.get(i));
                }
                statement.addBatch();
            }
            statement.executeBatch();
        }
    }

    /** Every event, and one row for each game, in one statement. */
    static void append(Connection connection, List<Entry> entries) throws SQLException {
        Map<String, Latest> latest = new HashMap<>();
        for (Entry entry : entries) {
            latest.merge(
                    entry.game().id(),
                    new Latest(entry.game(), entry.state()),
                    (before, after) -> after.state() == null ? new Latest(after.game(), before.state()) : after);
        }
        try (PreparedStatement statement = connection.prepareStatement(APPEND)) {
            EVENTS.bind(statement, GAMES.bind(statement, 1, List.copyOf(latest.values())), entries);
            statement.executeUpdate();
        }
    }

    static void auditForceClose(Connection connection, String gameId, Command.Finish command) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(
                "insert into audit (admin_id, action, target, note) values (?, 'force_close', ?, ?)")) {
            statement.setString(1, command.actor().id());
            statement.setString(2, gameId);
            statement.setString(3, command.note());
            statement.executeUpdate();
        }
    }

    private static <T> @Nullable T ofResult(Latest row, Function<Result, @Nullable T> part) {
        Result result = row.game().result();
        return result == null ? null : part.apply(result);
    }

    private static @Nullable String id(@Nullable Occupant occupant) {
        return occupant == null ? null : occupant.id();
    }
}
