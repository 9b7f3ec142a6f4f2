package dev.hakem.features.tournaments;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hakem.engine.creation.Deals;
import dev.hakem.engine.queries.GameRows;
import dev.hakem.features.tournaments.formats.Arena;
import dev.hakem.features.tournaments.formats.Format;
import dev.hakem.features.tournaments.formats.Match;
import dev.hakem.features.tournaments.formats.Outcome;
import dev.hakem.platform.json.Json;
import dev.hakem.players.identity.Occupant;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Maps the rows that {@link TournamentReads} selects. */
final class TournamentRows {
    private TournamentRows() {}

    static Tournament tournament(ResultSet row, int number) throws SQLException {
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
                requireNonNull(GameRows.word(row, "deals", Deals.class)),
                row.getBoolean("late_join"),
                List.of((Integer[]) row.getArray("table_sizes").getArray()),
                row.getObject("duration_seconds", Integer.class));
        return new Tournament(
                row.getString("id"),
                row.getLong("seq"),
                terms,
                requireNonNull(GameRows.word(row, "status", Tournament.Stage.class)),
                GameRows.word(row, "cancel_reason", Tournament.CancelReason.class),
                GameRows.word(row, "end_reason", Tournament.EndReason.class),
                row.getObject("rounds", Integer.class),
                row.getInt("round"),
                row.getBoolean("paused"),
                row.getInt("entrant_count"),
                row.getLong("version"),
                requireNonNull(GameRows.millis(row, "created_at")),
                GameRows.millis(row, "ends_at"),
                GameRows.millis(row, "finished_at"),
                requireNonNull(GameRows.millis(row, "read_at")));
    }

    static TournamentState.Entrant entrant(ResultSet row, int number) throws SQLException {
        String tally = row.getString("tally");
        Integer finalRank = row.getObject("final_rank", Integer.class);
        return new TournamentState.Entrant(
                new Occupant(row.getString("id"), row.getString("name")),
                row.getObject("seed", Integer.class),
                GameRows.word(row, "gone", TournamentState.Gone.class),
                row.getBoolean("disqualified"),
                tally == null ? Arena.Tally.NONE : Json.read(tally, Arena.Tally.class),
                finalRank == null ? null : new TournamentState.FinalPlace(finalRank, row.getDouble("final_tiebreak")));
    }

    static Match match(ResultSet row, int number) throws SQLException {
        return new Match(row.getInt("round"), row.getInt("board"), ids(row, "players"), outcome(row));
    }

    static TournamentState.MatchGame game(ResultSet row, int number) throws SQLException {
        return new TournamentState.MatchGame(
                row.getString("game_id"),
                row.getInt("round"),
                row.getInt("board"),
                requireNonNullElse(row.getObject("number", Integer.class), TournamentState.MatchGame.RECALLED),
                ids(row, "seats"),
                ids(row, "put_out"),
                requireNonNull(GameRows.millis(row, "starts_at")),
                row.getBoolean("opened"),
                outcome(row));
    }

    private static List<String> ids(ResultSet row, String column) throws SQLException {
        return List.of((String[]) row.getArray(column).getArray());
    }

    private static @Nullable Outcome outcome(ResultSet row) throws SQLException {
        String stored = row.getString("outcome");
        return stored == null ? null : Json.read(stored, Outcome.class);
    }
}
