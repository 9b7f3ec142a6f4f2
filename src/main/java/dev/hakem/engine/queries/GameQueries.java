package dev.hakem.engine.queries;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hakem.engine.lifecycle.Game;
import dev.hakem.engine.lifecycle.Status;
import dev.hakem.engine.lifecycle.decisions.GameRefusals;
import dev.hakem.engine.lifecycle.play.RuleRunner;
import dev.hakem.engine.types.StoredGame;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Actor;
import dev.hakem.rules.Text;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Reads games from the database, never from a cache, so that no read is older than a reply given on any node. */
@Component
public class GameQueries {
    /**
     * Which games to list; a null matches all.
     *
     * @param myTurn whether only the games that wait for the player are listed
     * @param withPrivate whether private games are listed too
     */
    public record Filter(
            @Nullable Set<Status> statuses,
            @Nullable String gameType,
            @Nullable String lobby,
            @Nullable String playerId,
            @Nullable Boolean started,
            boolean myTurn,
            int maxPlayers,
            boolean withPrivate) {}

    /** A game that a creation key has made, and the hash of the request that made it. */
    public record Created(StoredGame game, long requestHash) {}

    private record Listed(StoredGame game, long position) {}

    /** A page of a list ends early once its games' options come to this. */
    private static final int PAGE_BYTES = 1 << 20;

    /** Only a few games that take more heap than this are read at once. */
    private static final int LARGE = 128 * 1024;

    /** A bot may have several seats in a game. */
    private static final String NEWEST_OF_PLAYER = """
            select * from games where seq = any(array(
                select distinct game_seq from seats join games on id = game_id
                where :where and player_id = :player and game_seq < :before order by game_seq desc limit :fetch))""";

    private static final String AWAITING_PLAYER = """
            select * from games where :where and id = any(array(
              select game_id from seats s where player_id = :player and undecided
                and (select to_act from latest_positions where game_id = s.game_id) >> seat & 1 = 1))""";

    private final Semaphore largeReads = new Semaphore(2, true);

    private final JdbcClient jdbc;
    private final GameRows rows;

    GameQueries(JdbcClient jdbc, GameRows rows) {
        this.jdbc = jdbc;
        this.rows = rows;
    }

    public Optional<Game> find(String id) {
        return stored(id).map(GameQueries::read);
    }

    /** Without their states, in the order of their last change of status. */
    public List<StoredGame> summaries(Collection<String> ids) {
        return jdbc.sql("select " + GameRows.SUMMARY + " from games g" + GameRows.POSITION
                        + " where g.id = any(?) order by g.status_at")
                .param(ids.toArray(String[]::new))
                .query((row, number) -> rows.game(row))
                .list();
    }

    /** The game, or the same 404 whether it is missing or private. */
    public StoredGame visibleRow(String id, @Nullable Actor actor, @Nullable String invite) {
        return stored(id)
                .filter(stored -> stored.game().visibleTo(actor, invite))
                .orElseThrow(() -> new Refused(GameRefusals.NO_SUCH_GAME));
    }

    /** As {@link #visibleRow}, read. A route that needs no token goes through {@link #using} instead. */
    public Game visible(String id, Actor actor) {
        return read(visibleRow(id, actor, null));
    }

    /** Reads a game for as long as it is used, so that a crowd of readers can't fill the heap with copies of it. */
    public <T extends @Nullable Object> T using(StoredGame stored, Function<Game, T> use) {
        if (stored.footprint() < LARGE) {
            return use.apply(read(stored));
        }
        try {
            if (largeReads.tryAcquire(1, TimeUnit.SECONDS)) {
                try {
                    return use.apply(read(stored));
                } finally {
                    largeReads.release();
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        throw Refused.crowded(new Text(
                "Too many large games are being read at once: try again",
                "Aynı anda çok fazla büyük oyun okunuyor: yeniden deneyin"));
    }

    /** A game whose type takes too long over it has no play, like one that it can't read. */
    public static Game read(StoredGame stored) {
        try {
            return stored.runner()
                    .await(RuleRunner.Call.ahead(stored.game().id(), RuleRunner.Purpose.VIEW), stored::read);
        } catch (Refused refused) {
            if (Refused.isPassing(refused)) {
                throw refused;
            }
            return stored.game();
        }
    }

    public Optional<Created> createdWith(String creationKey) {
        return jdbc.sql("select " + GameRows.GAME + " from games g" + GameRows.POSITION + " where g.creation_key = ?")
                .param(creationKey)
                .query((row, number) -> new Created(rows.game(row), row.getLong("request_hash")))
                .optional();
    }

    /** Newest first, without their states. */
    public Page<StoredGame> list(Filter filter, Page.Request request) {
        // The size and the statuses are spelt out, so that the planner can choose a small index.
        StringBuilder where =
                new StringBuilder("seq < :before and (solo or max_players <= " + filter.maxPlayers() + ")");
        if (filter.statuses() != null) {
            where.append(filter.statuses().stream()
                    .map(Words::of)
                    .sorted()
                    .collect(Collectors.joining("', '", " and status in ('", "')")));
        }
        where.append(filter.gameType() == null ? "" : " and game_type = :gameType");
        where.append(filter.lobby() == null ? "" : " and lobby = :lobby");
        if (filter.started() != null) {
            where.append(filter.started() ? " and started_at is not null" : " and started_at is null");
        }
        where.append(filter.withPrivate() ? "" : " and invite is null");
        boolean undecided = filter.statuses() != null
                && Set.of(Status.WAITING, Status.ACTIVE).containsAll(filter.statuses());
        String ofPlayer = NEWEST_OF_PLAYER.replace(":where", where + (undecided ? " and undecided" : ""));
        String newest = filter.playerId() == null
                ? "select * from games where " + where + " order by seq desc limit :fetch"
                : filter.myTurn() ? AWAITING_PLAYER.replace(":where", where) : ofPlayer;
        List<Listed> listed = jdbc.sql("select * from (select " + GameRows.SUMMARY + ", "
                        + GameRows.bytesBefore("octet_length(g.options)", "g.seq desc") + " from (" + newest + ") g"
                        + GameRows.POSITION + ") page where before < " + PAGE_BYTES + " order by seq desc limit :fetch")
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("gameType", filter.gameType())
                .param("lobby", filter.lobby())
                .param("player", filter.playerId())
                .param("fetch", request.fetch())
                .query((row, number) -> new Listed(rows.game(row), row.getLong("seq")))
                .list();

        long bytes = listed.stream()
                .mapToLong(each -> each.game().options().getBytes(UTF_8).length)
                .sum();
        if (bytes >= PAGE_BYTES && listed.size() <= request.limit()) {
            return new Page<>(
                    listed.stream().map(Listed::game).toList(),
                    Long.toString(listed.get(listed.size() - 1).position()));
        }
        return request.page(listed, Listed::position, Listed::game);
    }

    public Optional<StoredGame> stored(String id) {
        return !Ids.plausible(id)
                ? Optional.empty()
                : jdbc.sql("select " + GameRows.GAME + " from games g" + GameRows.POSITION + " where g.id = ?")
                        .param(id)
                        .query((row, number) -> rows.game(row))
                        .optional();
    }
}
