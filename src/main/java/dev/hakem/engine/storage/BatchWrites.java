package dev.hakem.engine.storage;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Event;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Receipt;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.queries.GameRows;
import dev.hakem.platform.database.ArrayColumns;
import dev.hakem.platform.database.Pipeline;
import dev.hakem.platform.database.Statements;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The statements that store a batch. A batch of plain moves needs only {@link #append}.
 *
 * <p>They join by {@code = any(array[id])}, which only a lookup by key can serve. With a plain {@code =}, a plan made while
 * a table was empty goes on comparing all of its rows with all of the batch's.
 */
public final class BatchWrites {
    /** The last version of a game that a batch writes a position for, and its state if that changed. */
    private record Position(Game game, @Nullable String state) {
        boolean isFinished() {
            return game.status() == Status.FINISHED;
        }
    }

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

    private static final ArrayColumns<Position> STATUSES = statuses();

    private static final ArrayColumns<Position> ENDINGS = statuses()
            .integer("version", row -> row.game().version())
            .bigint("elapsed", row -> row.game().timing().elapsed())
            .bigint("outage", row -> row.game().timing().outage())
            .text("state", Position::state);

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
            .bigint("request_hash", row -> ofReceipt(row, Receipt::requestHash))
            .bigint("elapsed", row -> ofTail(row, game -> game.timing().elapsed()))
            .bigint("due", row -> ofTail(row, game -> game.timing().due()))
            .bigint("awaited_at", row -> ofTail(row, game -> game.timing().awaitedAt()))
            .bigint("to_act", row -> ofTail(row, game -> bits(game.toAct())))
            .array("moves", row -> ofTail(row, game -> game.seats().moves()));

    private static final String SET_STATUS = """
            status = n.status, rules_version = n.rules_version, outcome = n.outcome, winner = n.winner, reason = n.reason,
            teams = n.teams::int[], dropped = n.dropped::int[], ranks = n.ranks::int[], barred = n.barred::text[],
            started_at = from_millis(n.started_at), finished_at = from_millis(n.finished_at),
            status_at = case when g.status = 'active' and n.status = 'active' then g.status_at else now() end""";

    static final String CHANGE_STATUS =
            "update games g set %s from %s where g.id = any(array[n.id])".formatted(SET_STATUS, STATUSES.table("n"));

    /** It follows the game's row, and writes only the seats that have changed. */
    static final String SEAT = """
            with n as (select * from %s),
            freed as (delete from seats s using n where s.game_id = any(array[n.game_id]) and s.seat = n.seat and n.player_id is null)
            insert into seats as s (game_id, seat, player_id, game_seq, undecided)
            select g.id, n.seat, n.player_id, g.seq, g.outcome is null from n join games g on g.id = any(array[n.game_id])
            where n.player_id is not null
            on conflict (game_id, seat) do update set player_id = excluded.player_id, undecided = excluded.undecided
            where (s.player_id, s.undecided) <> (excluded.player_id, excluded.undecided)""".formatted(SEATS.table("n"));

    /** A finished game has no position. */
    static final String PUT_AWAY = """
            with n as (
                delete from positions p using %s where p.game_id = any(array[n.id])
                returning n.*, coalesce(n.state, p.state) as final_state, case when n.state is null then (
                    select nullif(%s, '{}') from (select p.game_id, coalesce(p.state_version, p.version) as state_version) p) end as tail)
            update games g set %s,
                final_version = n.version, final_state = n.final_state, final_tail = n.tail, final_elapsed = n.elapsed, final_outage = n.outage
            from n where g.id = any(array[n.id])""".formatted(ENDINGS.table("n"), GameRows.TAIL, SET_STATUS);

    /** The indexed wake time is only ever brought forward, so that a move updates its row in place. The sweeper puts it back. */
    static final String SAVE_POSITIONS = """
            update positions p set
                version = n.version, moves = n.moves::int[], to_act = n.to_act,
                updated_at = from_millis(n.updated_at), elapsed = n.elapsed, due = n.due, bot_dues = n.bot_dues::bigint[],
                outage = n.outage, awaited_at = from_millis(n.awaited_at), wake_at = least(p.wake_at, from_millis(n.wake_at)),
                misses = n.misses::bigint[], stalled = n.stalled is not null, draw_offer = n.draw_offer,
                state = coalesce(n.state, p.state), state_version = case when n.state is null then coalesce(p.state_version, p.version) end
            from %s where p.game_id = any(array[n.id])""".formatted(POSITIONS.table("n"));

    private static final String APPEND = """
            insert into events (
                game_id, version, at, kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash,
                elapsed, due, awaited_at, to_act, moves)
            select game_id, version, from_millis(at), kind, status, seat, player_id, move, effect, dealt, detail, key, request_hash,
                elapsed, due, from_millis(awaited_at), to_act, moves::int[]
            from %s""".formatted(EVENTS.table("e"));

    private final Pipeline transaction;
    private final List<EncodedChange> changes;
    private final Map<String, Position> positions = new LinkedHashMap<>();

    public BatchWrites(Pipeline transaction, List<EncodedChange> changes) {
        this.transaction = transaction;
        this.changes = changes;
        for (EncodedChange change : changes) {
            if (!change.onlyAppends()) {
                positions.merge(
                        change.game().id(),
                        new Position(change.game(), change.state()),
                        (before, after) -> after.state() == null ? new Position(after.game(), before.state()) : after);
            }
        }
    }

    /** Stores new rooms, statuses and seats. */
    public void changeStatuses(List<OpenedRoom> opened) {
        if (!opened.isEmpty()) {
            OpenedRoom.insert(transaction, opened);
        }
        add(CHANGE_STATUS, STATUSES, positionsOf(BatchWrites::changesRow).filter(row -> !row.isFinished()));
        add(PUT_AWAY, ENDINGS, positions.values().stream().filter(Position::isFinished));
        add(
                SEAT,
                SEATS,
                positionsOf(BatchWrites::changesSeats)
                        .map(Position::game)
                        .flatMap(game ->
                                Chair.first(game.room().maxPlayers()).stream().map(seat -> new SeatRow(game, seat))));
    }

    /** Stores every event, and the positions of unfinished games that need one. */
    public void append() {
        add(SAVE_POSITIONS, POSITIONS, positions.values().stream().filter(row -> !row.isFinished()));
        add(APPEND, EVENTS, changes.stream());
    }

    public List<Game> started() {
        return changes.stream()
                .filter(change -> change.event().kind() == Event.Kind.STARTED)
                .map(EncodedChange::game)
                .toList();
    }

    public List<Game> finished() {
        return positions.values().stream()
                .filter(Position::isFinished)
                .map(Position::game)
                .toList();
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

    private <T> void add(String sql, ArrayColumns<T> columns, Stream<T> rows) {
        List<T> all = rows.toList();
        if (!all.isEmpty()) {
            transaction.add(sql, columns.of(all));
        }
    }

    private Stream<Position> positionsOf(Predicate<EncodedChange> wanted) {
        return changes.stream()
                .filter(wanted)
                .map(change -> change.game().id())
                .distinct()
                .map(id -> requireNonNull(positions.get(id)));
    }

    private static boolean changesRow(EncodedChange change) {
        Event event = change.event();
        return event.kind() == Event.Kind.CREATED
                ? change.game().isScheduled()
                : event.changesStatus() || event.detail().out() != null || event.kind() == Event.Kind.UPGRADED;
    }

    private static boolean changesSeats(EncodedChange change) {
        return change.event().changesStatus() && change.event().kind() != Event.Kind.FINISHED;
    }

    private static ArrayColumns<Position> statuses() {
        return new ArrayColumns<Position>()
                .text("id", row -> row.game().id())
                .word("status", row -> row.game().status())
                .integer("rules_version", row -> row.game().room().rulesVersion())
                .array("teams", row -> row.game().seats().teams())
                .array(
                        "dropped",
                        row -> row.game().seats().out().stream()
                                .map(Chair::index)
                                .toList())
                .array("ranks", row -> ofResult(row.game(), GameResult::ranks))
                .array("barred", row -> row.game().seats().barred())
                .word("outcome", row -> ofResult(row.game(), GameResult::outcome))
                .word("winner", row -> ofResult(row.game(), GameResult::winner))
                .text("reason", row -> ofResult(row.game(), GameResult::reason))
                .bigint("started_at", row -> row.game().timing().startedAt())
                .bigint("finished_at", row -> row.game().timing().finishedAt());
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

    private static <T> @Nullable T ofTail(EncodedChange change, Function<Game, @Nullable T> part) {
        return change.onlyAppends() ? part.apply(change.game()) : null;
    }

    private static <T> @Nullable T ofReceipt(EncodedChange change, Function<Receipt, T> part) {
        Receipt receipt = change.event().receipt();
        return receipt == null ? null : part.apply(receipt);
    }

    private static @Nullable String id(@Nullable Occupant occupant) {
        return occupant == null ? null : occupant.id();
    }
}
