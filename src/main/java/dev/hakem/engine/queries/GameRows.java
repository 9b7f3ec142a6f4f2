package dev.hakem.engine.queries;

import static java.util.Objects.requireNonNull;

import dev.hakem.engine.lifecycle.Arrangement;
import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.GameResult;
import dev.hakem.engine.lifecycle.Room;
import dev.hakem.engine.lifecycle.Seats;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.Timing;
import dev.hakem.engine.types.GameTypes;
import dev.hakem.engine.types.StoredEvent;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.engine.types.TailMove;
import dev.hakem.players.identity.Occupant;
import dev.hakem.rules.table.Chair;
import java.sql.Array;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Maps rows of {@code games} and {@code events}. */
@Component
public class GameRows {
    /** Columns for {@link #game}, with no state; the table is {@code g}, followed by {@link #POSITION}. */
    private static final String COMMON = """
            g.id, g.seq, g.game_type, g.rules_version, g.seed, g.lobby, g.invite, g.rated, g.metadata, g.rematch_of, g.kept_for, g.solo, g.min_players, g.max_players,
            g.teams, g.ranks, g.dropped, g.barred, g.options, g.creation_key, g.request_hash, g.status, g.outcome, g.winner,
            g.reason, g.created_at, g.started_at, g.finished_at,
            g.arranged, g.arranged_by, g.starts_at, g.tournament_id, g.organiser_id, g.compulsory, g.veiled, p.awaited_at, coalesce(p.version, g.final_version) as version,
            p.moves, p.to_act, p.misses, p.stalled,
            coalesce(p.updated_at, g.finished_at) as updated_at, coalesce(p.elapsed, g.final_elapsed) as elapsed,
            coalesce(p.outage, g.final_outage) as outage, p.due, p.bot_dues, p.draw_offer,
            array(select array[seat::text, player_id, (select name from players where id = player_id)]
                from seats where game_id = g.id) as seated""";

    public static final String SUMMARY = COMMON + ", null as state, null::text[] as tail";

    /** The moves that the state of the position {@code p} lacks. Its {@code state_version} must not be null. */
    public static final String TAIL = """
            array(select array[version::text, to_millis(at)::text, elapsed::text, seat, move] from events
                where game_id = p.game_id and version > p.state_version and elapsed is not null order by version)""";

    public static final String GAME = COMMON + ", coalesce(p.state, g.final_state) as state,"
            + " case when p.state_version < p.version then " + TAIL + " else g.final_tail end as tail";

    public static final String POSITION =
            " left join lateral (select * from latest_positions where game_id = g.id offset 0) p on true";

    /** Columns for {@link #event}; the table is {@code e}. */
    public static final String EVENT = "e.*, (select name from players where id = e.player_id) as player_name";

    private final GameTypes types;

    GameRows(GameTypes types) {
        this.types = types;
    }

    /** The column {@code before}: the bytes of the rows before this one. A limit on it always lets the first row pass. */
    public static String bytesBefore(String size, String order) {
        return "coalesce(sum(" + size + ") over (order by " + order
                + " rows between unbounded preceding and 1 preceding), 0) as before";
    }

    public StoredGame game(ResultSet row) throws SQLException {
        boolean solo = row.getBoolean("solo");
        Room room = new Room(
                row.getString("id"),
                row.getString("game_type"),
                row.getInt("rules_version"),
                row.getString("seed"),
                row.getString("lobby"),
                row.getString("invite"),
                row.getBoolean("rated"),
                row.getString("metadata"),
                row.getString("rematch_of"),
                list(row, "kept_for"),
                solo ? 1 : row.getInt("min_players"),
                solo ? 1 : row.getInt("max_players"),
                row.getBoolean("arranged")
                        ? new Arrangement(
                                row.getString("arranged_by"),
                                millis(row, "starts_at"),
                                row.getString("tournament_id"),
                                row.getString("organiser_id"),
                                row.getBoolean("compulsory"),
                                row.getBoolean("veiled"))
                        : null);
        Status status = requireNonNull(word(row, "status", Status.class));
        List<Integer> ranks = list(row, "ranks");
        GameResult.Outcome outcome = word(row, "outcome", GameResult.Outcome.class);
        Game game = new Game(
                room,
                seats(row, room),
                row.getInt("version"),
                status,
                null,
                status == Status.ACTIVE ? toAct(row) : List.of(),
                word(row, "draw_offer", Chair.class),
                outcome == null
                        ? null
                        : new GameResult(
                                outcome,
                                word(row, "winner", Chair.class),
                                row.getString("reason"),
                                ranks.isEmpty() ? null : ranks),
                new Timing(
                        requireNonNull(millis(row, "created_at")),
                        millis(row, "started_at"),
                        requireNonNull(millis(row, "updated_at")),
                        millis(row, "finished_at"),
                        row.getLong("elapsed"),
                        row.getObject("due", Long.class),
                        list(row, "bot_dues"),
                        row.getLong("outage"),
                        millis(row, "awaited_at"),
                        misses(list(row, "misses")),
                        row.getBoolean("stalled")));
        return new StoredGame(
                game,
                types.of(room, row.getStatement().getConnection()),
                row.getString("options"),
                row.getString("state"),
                GameRows.<String[]>list(row, "tail").stream()
                        .map(GameRows::tailMove)
                        .toList());
    }

    private static TailMove tailMove(String[] parts) {
        return new TailMove(
                Integer.parseInt(parts[0]),
                Long.parseLong(parts[1]),
                Long.parseLong(parts[2]),
                Chair.valueOf(parts[3].toUpperCase(Locale.ROOT)),
                parts[4]);
    }

    public static StoredEvent event(ResultSet row) throws SQLException {
        return EventRow.of(row).toEvent(row.getString("player_name"));
    }

    private static Seats seats(ResultSet row, Room room) throws SQLException {
        List<@Nullable Occupant> players = new ArrayList<>(Collections.nCopies(room.maxPlayers(), null));
        for (String[] seat : GameRows.<String[]>list(row, "seated")) {
            players.set(Integer.parseInt(seat[0]), new Occupant(seat[1], seat[2]));
        }
        if (row.getString("started_at") != null) {
            players.removeIf(Objects::isNull);
        }
        return new Seats(
                Collections.unmodifiableList(players),
                list(row, "moves"),
                list(row, "teams"),
                GameRows.<Integer>list(row, "dropped").stream().map(Chair::at).toList(),
                list(row, "barred"));
    }

    private static List<Timing.Miss> misses(List<Long> pairs) {
        return IntStream.range(0, pairs.size() / 2)
                .mapToObj(seat -> new Timing.Miss(pairs.get(2 * seat).intValue(), pairs.get(2 * seat + 1)))
                .toList();
    }

    private static @Nullable List<Chair> toAct(ResultSet row) throws SQLException {
        Integer bits = row.getObject("to_act", Integer.class);
        return bits == null
                ? null
                : Chair.ALL.stream()
                        .filter(seat -> (bits >> seat.index() & 1) == 1)
                        .toList();
    }

    @SuppressWarnings("unchecked")
    private static <T extends @Nullable Object> List<T> list(ResultSet row, String column) throws SQLException {
        Array array = row.getArray(column);
        return array == null ? List.of() : Collections.unmodifiableList(Arrays.asList((T[]) array.getArray()));
    }

    public static <T extends Enum<T>> @Nullable T word(ResultSet row, String column, Class<T> type)
            throws SQLException {
        String word = row.getString(column);
        return word == null ? null : Enum.valueOf(type, word.toUpperCase(Locale.ROOT));
    }

    public static @Nullable Long millis(ResultSet row, String column) throws SQLException {
        OffsetDateTime time = row.getObject(column, OffsetDateTime.class);
        return time == null ? null : time.toInstant().toEpochMilli();
    }
}
