package dev.hakem.features.tournaments;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hakem.engine.creation.Deals;
import dev.hakem.engine.queries.GameRows;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.errors.Refused;
import dev.hakem.platform.http.Page;
import dev.hakem.platform.json.Words;
import dev.hakem.platform.text.Ids;
import dev.hakem.players.identity.Actor;
import dev.hakem.players.identity.Occupant;
import java.security.MessageDigest;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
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

    private static final String GONE = "coalesce(e.gone, case when p.banned or p.name is null then 'left' end)";

    /** Cheating is often found after the last round, so a ban counts then too, for as long as it lasts. */
    private static final String DISQUALIFIED =
            "e.disqualified or (p.banned and (select bans_count from tournaments where id = :id))";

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

    static Refused noSuchTournament() {
        return Refused.notFound("There is no such tournament", "Böyle bir turnuva yok");
    }

    /** As of one moment. */
    Optional<TournamentState> state(String id) {
        return snapshot.execute(status -> find(id).map(this::state));
    }

    public Optional<TournamentView> view(String id) {
        return state(id).map(TournamentView::of);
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
        return jdbc.sql("select exists (select from entrants where tournament_id = ? and player_id = ?)")
                .params(id, playerId)
                .query(Boolean.class)
                .single();
    }

    /** Whether they are entered, and have not gone. */
    boolean isPlaying(String id, String playerId) {
        return jdbc.sql(
                        "select exists (select from entrants where tournament_id = ? and player_id = ? and gone is null)")
                .params(id, playerId)
                .query(Boolean.class)
                .single();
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
                        .query(TournamentReads::tournament)
                        .optional()
                : Optional.empty();
    }

    /** Under the tournament's lock, or within a snapshot. */
    TournamentState state(Tournament tournament) {
        String id = tournament.id();
        return new TournamentState(
                tournament,
                jdbc.sql("select p.id, p.name, e.seed, " + GONE + " as gone, " + DISQUALIFIED + " as disqualified from "
                                + ENTRANTS + " and e.tournament_id = :id order by e.seed, e.seq")
                        .param("id", id)
                        .query((row, number) -> new TournamentState.Entrant(
                                new Occupant(row.getString("id"), row.getString("name")),
                                row.getObject("seed", Integer.class),
                                GameRows.word(row, "gone", TournamentState.Gone.class),
                                row.getBoolean("disqualified")))
                        .list(),
                jdbc.sql("select * from matches where tournament_id = ? order by round, board")
                        .param(id)
                        .query((row, number) -> new Match(
                                row.getInt("round"),
                                row.getInt("board"),
                                row.getString("first_id"),
                                row.getString("second_id"),
                                GameRows.word(row, "outcome", Outcome.class)))
                        .list(),
                jdbc.sql("""
                        select *, was_played or (select true from games where id = game_id) as opened
                        from match_games where tournament_id = ? order by round, board, number""")
                        .param(id)
                        .query((row, number) -> new TournamentState.MatchGame(
                                row.getString("game_id"),
                                row.getInt("round"),
                                row.getInt("board"),
                                row.getInt("number"),
                                row.getBoolean("first_hosts"),
                                requireNonNull(GameRows.millis(row, "starts_at")),
                                row.getBoolean("opened"),
                                GameRows.word(row, "outcome", Outcome.class)))
                        .list());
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
                .query(TournamentReads::tournament)
                .list();
    }

    private static Tournament tournament(ResultSet row, int number) throws SQLException {
        Terms terms = new Terms(
                row.getString("name"),
                row.getString("game_type"),
                row.getString("options"),
                row.getString("shown_options"),
                row.getString("lobby"),
                row.getString("invite"),
                requireNonNull(GameRows.word(row, "format", Format.class)),
                row.getInt("best_of"),
                row.getInt("max_entrants"),
                GameRows.millis(row, "starts_at"),
                row.getInt("break_seconds"),
                row.getBoolean("rated"),
                new Occupant(row.getString("organiser_id"), row.getString("organiser_name")),
                row.getBoolean("official"),
                requireNonNull(GameRows.word(row, "deals", Deals.class)));
        return new Tournament(
                row.getString("id"),
                row.getLong("seq"),
                terms,
                requireNonNull(GameRows.word(row, "status", Tournament.Stage.class)),
                GameRows.word(row, "cancel_reason", Tournament.CancelReason.class),
                row.getObject("rounds", Integer.class),
                row.getInt("round"),
                row.getBoolean("paused"),
                row.getInt("entrant_count"),
                row.getLong("version"),
                requireNonNull(GameRows.millis(row, "created_at")),
                GameRows.millis(row, "finished_at"),
                requireNonNull(GameRows.millis(row, "read_at")));
    }
}
