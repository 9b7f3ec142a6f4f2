package dev.hakem.features.tournaments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Actor;
import java.security.MessageDigest;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Reads tournaments. */
@Component
public class TournamentReads {
    /** Which to list; a null matches all. {@code playerId} is an organiser's or an entrant's. */
    record Filter(
            @Nullable Set<Tournament.Stage> stages,
            @Nullable String lobby,
            @Nullable String playerId,
            boolean withPrivate) {}

    /** An entrant is playing until they withdraw or are removed. */
    record Entry(boolean playing, boolean disqualified) {}

    /** Of an arena's matches, as many as there are. */
    static final int ALL = Integer.MAX_VALUE;

    /** How many of an arena's latest matches are in a push, or in the reply to an action, beside those under way. */
    static final int RECENT = 500;

    private static final String GONE =
            "coalesce(e.gone, case when (p.banned or p.name is null) and t.status <> 'finished' then 'left' end)";

    /** Cheating is often found after the last round, so a ban counts then too, for as long as it lasts. */
    private static final String DISQUALIFIED = "e.disqualified or (p.banned and t.bans_count)";

    /** Whoever goes before the start was never in it. */
    private static final String ENTRANTS =
            "entrants e join players p on p.id = e.player_id where (e.seed is not null or " + GONE + " is null)";

    private static final String SELECT = """
            select t.*, (select name from players where id = organiser_id) as organiser_name, now() as read_at,
              (select count(*) from %s and e.tournament_id = t.id) as entrant_count
            from tournaments t\s""".formatted(ENTRANTS);

    private final JdbcClient jdbc;
    private final TransactionTemplate snapshot;

    TournamentReads(JdbcClient jdbc, TransactionTemplate transactions) {
        this.jdbc = jdbc;
        snapshot = new TransactionTemplate(requireNonNull(transactions.getTransactionManager()));
        snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
    }

    /** As of one moment. */
    Optional<TournamentState> state(String id, int latest) {
        return snapshot.execute(status -> find(id).map(tournament -> state(tournament, latest)));
    }

    public Optional<TournamentView> view(String id) {
        return state(id, ALL).map(TournamentView::of);
    }

    boolean isVisible(Tournament tournament, @Nullable Actor actor, @Nullable String invite) {
        String own = tournament.terms().invite();
        if (own == null || (invite != null && MessageDigest.isEqual(own.getBytes(UTF_8), invite.getBytes(UTF_8)))) {
            return true;
        }
        return actor != null && (tournament.isRunBy(actor) || isEntered(tournament.id(), actor.id()));
    }

    /** Also true of one who has withdrawn, or was removed. */
    boolean isEntered(String id, String playerId) {
        return entry(id, playerId).isPresent();
    }

    Optional<Entry> entry(String id, String playerId) {
        return jdbc.sql("""
                        select gone is null as playing, (disqualified or gone = 'removed') is true as disqualified
                        from entrants where tournament_id = ? and player_id = ?""").params(id, playerId).query(Entry.class).optional();
    }

    /** Within a transaction. Whoever changes a tournament locks it, and reads it afterwards. */
    Optional<Tournament> lock(String id) {
        if (Ids.plausible(id)) {
            jdbc.sql("select from tournaments where id = ? for no key update")
                    .param(id)
                    .query(row -> {});
        }
        return find(id);
    }

    Optional<Tournament> find(String id) {
        return Ids.plausible(id)
                ? jdbc.sql(SELECT + "where id = ?")
                        .param(id)
                        .query(TournamentRows::tournament)
                        .optional()
                : Optional.empty();
    }

    /** With all that its next step depends on. */
    TournamentState state(Tournament tournament) {
        return state(tournament, 1);
    }

    /**
     * Under the tournament's lock, or within a snapshot.
     *
     * @param latest how many of an arena's matches to read, beside those under way. Other formats are read whole
     */
    TournamentState state(Tournament tournament, int latest) {
        String id = tournament.id();
        boolean whole = !tournament.isArena() || latest == ALL;
        Map<List<Integer>, String> notes = new HashMap<>();
        List<Match> matches = jdbc.sql(
                        whole ? "select * from matches where tournament_id = :id order by round, board" : """
                        (select * from matches where tournament_id = :id and round = 1 order by board desc limit :latest)
                        union select * from matches where tournament_id = :id and outcome is null order by board""")
                .params(Map.of("id", id, "latest", latest))
                .query((row, number) -> {
                    Match match = TournamentRows.match(row, number);
                    if (row.getString("note") != null) {
                        notes.put(List.of(match.round(), match.board()), row.getString("note"));
                    }
                    return match;
                })
                .list();
        List<TournamentState.MatchGame> games = jdbc.sql(
                        """
                        select *, was_played or (select true from games where id = game_id) as opened
                        from (%s) wanted order by round, board, number""".formatted(whole ? "select * from match_games where tournament_id = :id" : """
                                select * from match_games where tournament_id = :id and round = 1 and board = any(:boards)
                                union select * from match_games where tournament_id = :id and not counted"""))
                .params(Map.of(
                        "id",
                        id,
                        "boards",
                        matches.stream().mapToInt(Match::board).toArray()))
                .query(TournamentRows::game)
                .list();
        List<TournamentState.Entrant> entrants = jdbc.sql(
                        "select p.id, p.name, e.seed, e.tally, e.final_rank, e.final_tiebreak, " + GONE + " as gone, "
                                + DISQUALIFIED + " as disqualified from tournaments t, " + ENTRANTS
                                + " and e.tournament_id = t.id and t.id = ? order by e.seed, e.seq")
                .param(id)
                .query(TournamentRows::entrant)
                .list();
        return new TournamentState(tournament, entrants, matches, games, notes);
    }

    Optional<Match> match(String id, int round, int board) {
        return jdbc.sql("select * from matches where tournament_id = ? and round = ? and board = ?")
                .params(id, round, board)
                .query(TournamentRows::match)
                .optional();
    }

    /** Those that are done, in order. */
    List<Match> matchesOf(String id, String playerId) {
        return jdbc.sql(
                        "select * from matches where tournament_id = ? and ? = any(players) and outcome is not null order by round, board")
                .params(id, playerId)
                .query(TournamentRows::match)
                .list();
    }

    /** Whether a game of the match has started, or is due to have. */
    boolean hasStarted(String id, int round, int board) {
        return jdbc.sql("""
                        select exists (select from match_games m left join games g on g.id = m.game_id
                          where m.tournament_id = ? and round = ? and board = ? and number is not null and (g.started_at is not null
                            or (m.starts_at <= clock_timestamp() and (m.outcome is null or g.id is null))))""").params(id, round, board).query(Boolean.class).single();
    }

    /** Newest first. */
    List<Tournament> list(Filter filter, Page.Request request) {
        return jdbc.sql(SELECT + """
                where seq < :before and (:private or invite is null) and (:lobby::text is null or lobby = :lobby)
                  and (:stages::text[] is null or status = any(:stages::text[]))
                  and (:player::text is null or organiser_id = :player
                    or id = any(array(select tournament_id from entrants where player_id = :player and gone is null)))
                order by seq desc limit :fetch""")
                .param("before", request.cursorOr(Long.MAX_VALUE))
                .param("private", filter.withPrivate())
                .param("lobby", filter.lobby())
                .param(
                        "stages",
                        filter.stages() == null
                                ? null
                                : filter.stages().stream().map(Words::of).toArray(String[]::new))
                .param("player", filter.playerId())
                .param("fetch", request.fetch())
                .query(TournamentRows::tournament)
                .list();
    }
}
