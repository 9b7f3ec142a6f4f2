package dev.hakem.engine.storage;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.lifecycle.decisions.Command;
import dev.hakem.platform.database.Statements;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that store a batch. A batch of plain moves needs only {@link #appendAndCommit}.
 *
 * <p>They join by {@code = any(array[id])}, which only a lookup by key can serve. With a plain {@code =}, a plan made while
 * a table was empty goes on comparing all of its rows with all of the batch's.
 */
public final class BatchWrites {
    /** A game's last version in a batch, and its state if that changed. */
    private record Position(Game game, @Nullable String state) {}

    private record SeatRow(Game game, Chair seat) {}

    private static final ArrayColumns<Position> POSITIONS = new ArrayColumns<Position>()
            .text("id", row -> row.game().id())
            .integer("version", row -> row.game().version())
            .array("moves", row -> row.game().seats().moves())
            .bigint("to_act", row -> bits(row.game().toAct()))
            .bigint("updated_at", row -> row.game().timing().updatedAt())
            .bigint("elapsed", row -> row.game().timing().elapsed())
            .bigint("due", row -> row.game().timing().due())
            .array("bot_dues", row -> row.game().timing().botDues())
            .bigint("outage", row -> row.game().timing().outage())
            .bigint("awaited_at", row -> row.game().timing().awaitedAt())
            .array("misses", row -> pairs(row.game().timing().misses()))
            .bigint("stalled", row -> row.game().timing().stalled() ? Long.valueOf(1) : null)
            .bigint("wake_at", row -> row.game().wakeAt())
            .word("draw_offer", row -> row.game().drawOffer())
            .text("state", Position::state);

    private static final ArrayColumns<Game> STATUSES = new ArrayColumns<Game>()
            .text("id", Game::id)
            .word("status", Game::status)
            .integer("rules_version", game -> game.room().rulesVersion())
            .array("teams", game -> game.seats().teams())
            .array(
                    "dropped",
                    game -> game.seats().out().stream().map(Chair::index).toList())
            .array("ranks", game -> ofResult(game, GameResult::ranks))
            .array("barred", game -> game.seats().barred())
            .word("outcome", game -> ofResult(game, GameResult::outcome))
            .word("winner", game -> ofResult(game, GameResult::winner))
            .text("reason", game -> ofResult(game, GameResult::reason))
            .bigint("started_at", game -> game.timing().startedAt())
            .bigint("finished_at", game -> game.timing().finishedAt());

    private static final ArrayColumns<SeatRow> SEATS = new ArrayColumns<SeatRow>()
            .text("game_id", row -> row.game().id())
            .integer("seat", row -> row.seat().index())
            .text("player_id", row -> id(row.game().occupant(row.seat())));

    private static final ArrayColumns<EncodedChange> EVENTS = new ArrayColumns<EncodedChange>()
            .text("game_id", row -> row.game().id())
            .integer("version", row -> row.event().version())
            .bigint("at", row -> row.event().at())
            .word("kind", row -> row.event().kind())
            .word("status", row -> row.event().status())
            .word("seat", row -> row.event().seat())
            .text("player_id", row -> id(row.event().player()))
            .text("move", EncodedChange::move)
            .text("effect", EncodedChange::effect)
            .text("dealt", EncodedChange::dealt)
            .text("detail", EncodedChange::detail)
            .text("key", row -> ofReceipt(row, Receipt::key))
            .bigint("request_hash", row -> ofReceipt(row, Receipt::requestHash));

    /** What never changes. The other statements fill in the rest, in the same transaction. */
    private static final String OPEN = """
            with room as (
                insert into games (
                    id, game_type, rules_version, seed, lobby, invite, rated, metadata, rematch_of, kept_for,
                    solo, min_players, max_players, options, creation_key, request_hash, created_at, status,
                arranged, arranged_by, starts_at, tournament_id, organiser_id, compulsory, veiled)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, from_millis(?), 'waiting',
                ?, ?, from_millis(?), ?, ?, ?, ?) returning id, seq),
            host as (insert into seats (game_id, game_seq, seat, player_id, undecided) select id, seq, 0, ?, true from room)
            insert into positions (game_id, version, updated_at, elapsed, outage, state)
            select id, 0, now(), 0, 0, '' from room""";

    static final String CHANGE_STATUS = """
            update games g set
                status = n.status, rules_version = n.rules_version, outcome = n.outcome, winner = n.winner, reason = n.reason,
                teams = n.teams::int[], dropped = n.dropped::int[], ranks = n.ranks::int[], barred = n.barred::text[],
                started_at = from_millis(n.started_at), finished_at = from_millis(n.finished_at),
                status_at = case when g.status = 'active' and n.status = 'active' then g.status_at else now() end
            from %s where g.id = any(array[n.id])""".formatted(STATUSES.table("n"));

    /** It follows the game's row, and writes only the seats that have changed. */
    static final String SEAT = """
            with n as (select * from %s),
            freed as (delete from seats s using n where s.game_id = any(array[n.game_id]) and s.seat = n.seat and n.player_id is null)
            insert into seats as s (game_id, seat, player_id, game_seq, undecided)
            select g.id, n.seat, n.player_id, g.seq, g.outcome is null from n join games g on g.id = any(array[n.game_id])
            where n.player_id is not null
            on conflict (game_id, seat) do update set player_id = excluded.player_id, undecided = excluded.undecided
            where (s.player_id, s.undecided) <> (excluded.player_id, excluded.undecided)""".formatted(SEATS.table("n"));

    static final String PUT_AWAY = """
            with last as (
                delete from positions p using %s where p.game_id = any(array[n.id]) returning n.*, coalesce(n.state, p.state) as final_state)
            update games g set
                final_version = last.version, final_state = last.final_state, final_elapsed = last.elapsed, final_outage = last.outage
            from last where g.id = any(array[last.id])""".formatted(POSITIONS.table("n"));

    /** The indexed wake time is only ever brought forward, so that a move updates its row in place. The sweeper puts it back. */
    static final String APPEND = """
            with moved as (
                update positions p set
                    version = n.version, moves = n.moves::int[], to_act = n.to_act,
                    updated_at = from_millis(n.updated_at), elapsed = n.elapsed, due = n.due, bot_dues = n.bot_dues::bigint[],
                    outage = n.outage, awaited_at = from_millis(n.awaited_at), wake_at = least(p.wake_at, from_millis(n.wake_at)),
                    misses = n.misses::bigint[], stalled = n.stalled is not null, draw_offer = n.draw_offer, state = coalesce(n.state, p.state)
                from %s where p.game_id = any(array[n.id]))
            insert into events (game_id, version, at, kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash)
            select game_id, version, from_millis(at), kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash
            from %s""".formatted(POSITIONS.table("n"), EVENTS.table("e"));

    /** A room to insert, with its options as JSON. */
    public record Opened(Command.Create command, String options, long createdAt) {}

    private final Connection connection;
    private final List<EncodedChange> changes;
    private final List<Position> positions;

    public BatchWrites(Connection connection, List<EncodedChange> changes) {
        this.connection = connection;
        this.changes = changes;
        Map<String, Position> latest = new HashMap<>(2 * changes.size());
        for (EncodedChange change : changes) {
            latest.merge(
                    change.game().id(),
                    new Position(change.game(), change.state()),
                    (before, after) -> after.state() == null ? new Position(after.game(), before.state()) : after);
        }
        positions = List.copyOf(latest.values());
    }

    public void open(List<Opened> rooms) throws SQLException {
        Statements.executeEach(
                connection, OPEN, rooms.stream().map(BatchWrites::values).toList());
    }

    private static List<@Nullable Object> values(Opened opened) {
        Room room = opened.command().room();
        Receipt receipt = opened.command().receipt();
        Arrangement arranged = room.arrangement();
        return Arrays.asList(
                room.id(),
                room.gameType(),
                room.rulesVersion(),
                room.seed(),
                room.lobby(),
                room.invite(),
                room.rated(),
                room.metadata(),
                room.rematchOf(),
                room.keptFor().isEmpty() ? null : room.keptFor().toArray(String[]::new),
                room.solo(),
                room.minPlayers(),
                room.maxPlayers(),
                opened.options(),
                receipt == null ? null : receipt.key(),
                receipt == null ? null : receipt.requestHash(),
                opened.createdAt(),
                arranged != null,
                arranged == null ? null : arranged.by(),
                arranged == null ? null : arranged.startsAt(),
                room.tournamentId(),
                arranged == null ? null : arranged.organiserId(),
                room.isCompulsory(),
                room.isVeiled(),
                opened.command().host().id());
    }

    /** Stores new statuses and seats, in one round trip. Returns the games that are now finished. */
    public List<Game> changeStatuses() throws SQLException {
        Map<String, Game> changed = new HashMap<>();
        for (EncodedChange change : changes) {
            Event event = change.event();
            if (event.kind() == Event.Kind.CREATED
                    ? change.game().isScheduled()
                    : event.changesStatus() || event.detail().out() != null || event.kind() == Event.Kind.UPGRADED) {
                changed.put(change.game().id(), change.game());
            }
        }
        if (changed.isEmpty()) {
            return List.of();
        }
        List<Position> last = positions.stream()
                .filter(each -> each.game().status() == Status.FINISHED)
                .toList();
        // Settling, which is a batch of its own, moves nobody.
        List<SeatRow> seats = changes.stream().allMatch(change -> change.event().kind() == Event.Kind.FINISHED)
                ? List.of()
                : changed.values().stream()
                        .flatMap(game ->
                                Chair.first(game.room().maxPlayers()).stream().map(seat -> new SeatRow(game, seat)))
                        .toList();
        String sql = CHANGE_STATUS + (seats.isEmpty() ? "" : ";" + SEAT) + (last.isEmpty() ? "" : ";" + PUT_AWAY);
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            int next = STATUSES.bind(statement, 1, List.copyOf(changed.values()));
            next = seats.isEmpty() ? next : SEATS.bind(statement, next, seats);
            if (!last.isEmpty()) {
                POSITIONS.bind(statement, next, last);
            }
            statement.execute();
        }
        return last.stream().map(Position::game).toList();
    }

    public List<Game> started() {
        return changes.stream()
                .filter(change -> change.event().kind() == Event.Kind.STARTED)
                .map(EncodedChange::game)
                .toList();
    }

    /** Every event, each unfinished game's position and the commit, in one round trip. */
    public void appendAndCommit() throws SQLException {
        if (changes.isEmpty()) {
            connection.commit();
            return;
        }
        try (PreparedStatement statement = connection.prepareStatement(APPEND + ";\ncommit")) {
            EVENTS.bind(statement, POSITIONS.bind(statement, 1, positions), changes);
            statement.execute();
        }
    }

    public static void audit(Connection connection, String adminId, String action, String gameId, @Nullable String note)
            throws SQLException {
        Statements.execute(
                connection,
                "insert into audit (admin_id, action, target, note) values (?, ?, ?, ?)",
                adminId,
                action,
                gameId,
                note);
    }

    private static List<Long> pairs(List<Timing.Miss> misses) {
        return misses.isEmpty()
                ? List.of()
                : misses.stream()
                        .flatMap(miss -> Stream.of((long) miss.version(), miss.at()))
                        .toList();
    }

    private static @Nullable Long bits(@Nullable List<Chair> seats) {
        if (seats == null) {
            return null;
        }
        long bits = 0;
        for (Chair seat : seats) {
            bits |= 1L << seat.index();
        }
        return bits;
    }

    private static <T> @Nullable T ofResult(Game game, Function<GameResult, @Nullable T> part) {
        GameResult result = game.result();
        return result == null ? null : part.apply(result);
    }

    private static <T> @Nullable T ofReceipt(EncodedChange change, Function<Receipt, T> part) {
        Receipt receipt = change.event().receipt();
        return receipt == null ? null : part.apply(receipt);
    }

    private static @Nullable String id(@Nullable Occupant occupant) {
        return occupant == null ? null : occupant.id();
    }
}
